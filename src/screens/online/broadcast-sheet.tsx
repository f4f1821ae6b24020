import { winsToBeat } from '../../game/index.ts';
import { playersOf, type RoomState } from '../../net/index.ts';
import { teamName } from '../../play/match/teams.tsx';
import { linkTo } from '../../shell/router.ts';
import { Choice, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { isolated, nameAmong } from './names.ts';
import type { RoomSession } from './room-session.ts';
import { streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

const DELAYS = [0, 5, 10, 15, 30, 45, 60, 90, 120, 180, 300];

/** Hiding the code and delaying the spectators are of no use while anyone can join from the server's list. */
export function PublicWarning({ state: { settings, delay } }: { state: RoomState }) {
  if (!settings.listed || (!streamerMode.value && delay === 0)) return null;
  return (
    <small class="room-hint warning" role="alert" data-warning="public">
      {t('publicWarning')}
    </small>
  );
}

function RefereeRows({ session: { client } }: { session: RoomSession }) {
  const { state } = client;
  if (!state) return null;
  const { members, settings, delay, swapped } = state;
  // A team has one score, so one of its players stands for it.
  const scorers = playersOf(state).filter(
    ({ team }, n, players) => team === null || players.findIndex((player) => player.team === team) === n,
  );
  const scoresFor = (id: number) => {
    const others = scorers.filter((member) => member.id !== id).map(({ wins }) => wins);
    return Array.from({ length: winsToBeat(settings, others) }, (_, n) => n);
  };
  return (
    <>
      <Choice
        label={t('delay')}
        hint={t('delayHint')}
        value={delay}
        choices={DELAYS}
        nameOf={(seconds) => (seconds ? t('seconds', { seconds }) : common('off'))}
        onChange={(seconds) => client.request({ type: 'delay', seconds })}
      />
      <h2>{t('referee')}</h2>
      <Toggle label={t('swap')} value={swapped} onChange={() => client.request({ type: 'swap' })} />
      {settings.firstTo > 1 &&
        scorers.map((member) => (
          <Choice
            key={member.id}
            label={t('winsOf', {
              name: member.team === null ? isolated(nameAmong(member, members)) : teamName(member.team),
            })}
            value={member.wins}
            choices={scoresFor(member.id)}
            nameOf={String}
            onChange={(wins) => client.request({ type: 'score', member: member.id, wins })}
          />
        ))}
    </>
  );
}

/** Streamer mode for any player, and the delay and the referee's controls for the host. */
export function BroadcastSheet({ session }: { session: RoomSession }) {
  const { client, broadcastOpen } = session;
  const { state, player, watchKey } = client;
  const hosting = state?.host === player?.id;
  const close = () => {
    broadcastOpen.value = false;
  };
  const abort = () => {
    client.request({ type: 'abort' });
    close();
  };
  return (
    <Overlay>
      <Sheet class="broadcast-sheet" title={t('broadcast')} onClose={close}>
        <div class="scrolls">
          <Toggle
            label={t('streamer')}
            hint={t('streamerHint')}
            value={streamerMode.value}
            onChange={(on) => session.setStreamerMode(on)}
          />
          {state && <PublicWarning state={state} />}
          {hosting && <RefereeRows session={session} />}
        </div>
        <div class="actions">
          {/* Another tab, since leaving this page gives up the seat. */}
          <a
            class="button"
            data-action="link-builder"
            href={linkTo(`broadcast/${watchKey}`)}
            target="_blank"
            rel="noreferrer"
          >
            {t('builder')}
          </a>
          {hosting && state?.phase !== 'lobby' && (
            <Button action="abort-round" onClick={abort}>
              {t('abort')}
            </Button>
          )}
        </div>
      </Sheet>
    </Overlay>
  );
}

export function BroadcastButton({ session }: { session: RoomSession }) {
  const open = () => {
    session.broadcastOpen.value = true;
  };
  return (
    <Button action="broadcast" onClick={open}>
      {t('broadcast')}
    </Button>
  );
}
