import type { ComponentChildren } from 'preact';
import { MODES } from '../../game/index.ts';
import { Controls, Corner } from '../../play/chrome.tsx';
import { MatchBar, RoundBanner } from '../../play/match/match-bar.tsx';
import { MatchResults } from '../../play/match/match-results.tsx';
import { t as results } from '../../play/results/text.ts';
import { CountdownView, CountedWells } from '../../play/session-view.tsx';
import { Wells } from '../../play/wells/wells.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { BroadcastButton } from './broadcast-sheet.tsx';
import { nameAmong } from './names.ts';
import type { RoomSession } from './room-session.ts';
import { LeaveButton, StartButtons } from './start-buttons.tsx';
import { streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

function Bar({ session }: Props) {
  const { round } = session.client;
  // A knock-out can end the player's own well.
  void session.presenter.standing.value;
  if (!round || round.result || round.wells.length === 2 || !MODES[round.header.setup.mode].battle)
    return null;
  const aims = round.own && !round.own.game.end && round.header.setup.rules.sendTo === 'target';
  return (
    <MatchBar
      presenter={session.presenter}
      targeting={aims ? round.targeting : undefined}
      onAim={(targeting) => session.aim(targeting)}
    />
  );
}

interface RoundViewProps extends Props {
  /** Stands in for the buttons under the results, in a room that has no lobby to go back to. */
  afterwards?: ComponentChildren;
  children?: ComponentChildren;
}

function Outcome({ session, afterwards }: RoundViewProps) {
  const { client } = session;
  const { round, state } = client;
  if (!round?.result || !state) return null;
  const { places, standings, champion, continues } = round.result;
  const { players, firstTo } = round.header;
  const verdict = {
    names: players.map((player) => nameAmong(player, players)),
    places,
    self: round.seat ?? undefined,
    teams: round.header.setup.teams,
  };
  if (continues) return <RoundBanner {...verdict} />;
  const title = champion === null && firstTo > 1 ? t('endedEarly') : undefined;
  return (
    <MatchResults
      {...verdict}
      places={standings}
      title={title}
      mode={round.header.setup.mode}
      rounds={session.seriesFigures.rounds}
      series={{ firstTo, wins: round.wins }}
    >
      {afterwards ?? (
        <>
          <StartButtons session={session} rematch />
          <Button action="lobby" back onClick={() => session.backToLobby()}>
            {t('lobby')}
          </Button>
        </>
      )}
      <Button action="review" once onClick={() => session.askForReplay('review')}>
        {results('review')}
      </Button>
      <Button action="save-replay" once onClick={() => session.askForReplay('save')}>
        {results('saveReplay')}
      </Button>
    </MatchResults>
  );
}

function RoundMenu({ session }: Props) {
  const { client, menuOpen, shell } = session;
  const close = () => {
    menuOpen.value = false;
  };
  const openPlayers = () => {
    close();
    session.playersOpen.value = true;
  };
  return (
    <Overlay>
      <Sheet class="pause" title={common('menu')}>
        <p class="muted">{t('roundGoesOn')}</p>
        {session.isAtStake && client.round?.own && <p class="muted">{session.leavingCost}</p>}
        <div class="actions">
          <Button action="resume" primary back onClick={close}>
            {common('back')}
          </Button>
          {session.hosting && (
            <Button action="restart-round" onClick={() => client.request({ type: 'restart' })}>
              {t('restartRound')}
            </Button>
          )}
          {session.hasHost && (
            <>
              <Button action="players" onClick={openPlayers}>
                {t('members')}
              </Button>
              <BroadcastButton session={session} />
            </>
          )}
          <LeaveButton session={session} />
        </div>
        {client.round?.own && (
          <div class="scrolls">
            <Controls shell={shell} online />
          </div>
        )}
      </Sheet>
    </Overlay>
  );
}

/** Asks before Back or a link takes a player out of a match that counts. */
function LeaveQuestion({ session }: Props) {
  const stay = () => {
    session.leaveGuard.asking.value = false;
  };
  return (
    <Overlay>
      <Sheet class="pause" title={t('leaveQuestion')}>
        <p class="muted">
          {session.leavingCost} {t('roundGoesOn')}
        </p>
        <div class="actions">
          <Button action="stay" primary back onClick={stay}>
            {t('stay')}
          </Button>
          <LeaveButton session={session} />
        </div>
      </Sheet>
    </Overlay>
  );
}

/** A room's round, as a player or a latecomer sees it. */
export function RoundView({ session, afterwards, children }: RoundViewProps) {
  const { client, shell, menuOpen, presenter } = session;
  const { round, player, connection } = client;
  if (!round) return null;
  const openMenu = () => {
    menuOpen.value = true;
  };
  return (
    <div class={round.wells.length > 2 ? 'play room-round crowded' : 'play room-round'}>
      {round.own ? (
        <CountedWells shell={shell} presenter={presenter} />
      ) : (
        <Wells presenter={presenter}>
          <div class="shared-count">
            <CountdownView countdown={presenter.countdown} />
          </div>
        </Wells>
      )}
      <Bar session={session} />
      {player && (
        <Corner>
          <p class="room-tag">
            {round.header.firstTo > 1 && t('roundNumber', { number: round.header.number })}
          </p>
          {round.header.rated && (
            <p class="room-tag" data-stat="rated">
              {t('rated')}
            </p>
          )}
          {!streamerMode.value && session.hasHost && (
            <p class="room-tag">
              {t('room')}{' '}
              <span data-stat="room" data-value={player.code}>
                {player.code}
              </span>
            </p>
          )}
          {!round.result && (
            <button type="button" class="room-tag" tabIndex={-1} data-action="room-menu" onClick={openMenu}>
              {common('menu')}
            </button>
          )}
        </Corner>
      )}
      {player && !round.own && !round.result && connection.status === 'open' && (
        <p class="room-banner" role="status">
          {t(client.self?.sittingOut ? (session.hosting ? 'refereeing' : 'watching') : 'latecomer')}
        </p>
      )}
      {round.own && !round.result && client.stalled && (
        <p class="room-banner stalled" role="status">
          {t('connectionStalled')}
        </p>
      )}
      {children}
      {menuOpen.value && <RoundMenu session={session} />}
      <Outcome session={session} afterwards={afterwards} />
      {session.leaveGuard.asking.value && <LeaveQuestion session={session} />}
    </div>
  );
}
