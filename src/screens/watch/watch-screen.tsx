import './watch.css';
import { MODES } from '../../game/index.ts';
import type { ClientRound } from '../../net/index.ts';
import { CountdownView } from '../../play/session-view.tsx';
import { Wells } from '../../play/wells/wells.tsx';
import { useActivity } from '../../shell/activity.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { keyOf } from '../online/entry.ts';
import { nameAmong } from '../online/names.ts';
import { t as online } from '../online/text.ts';
import { Feed, WaitingCard, WinnerCard } from './cards.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { t } from './text.ts';
import { readWatchOptions } from './watch-options.ts';
import { WatchSession } from './watch-session.ts';

type Props = { session: WatchSession };

/** Writes the pins into the address, so that a reload or a copied link keeps them. */
function keepPins(pins: readonly string[]): void {
  const [path, search] = location.hash.split('?');
  const query = new URLSearchParams(search);
  if (pins.length > 0) query.set('pin', pins.join());
  else query.delete('pin');
  history.replaceState(history.state, '', `${path}?${query}`);
}

function OnAir({ session, round }: Props & { round: ClientRound }) {
  void session.revision.value;
  const { presenter, timeline, options } = session;
  const { header, result } = round;
  const contenders = presenter.seats.map(({ id: seat, panel }) => ({ seat, panel, wins: round.wins[seat] }));
  const { firstTo } = header;
  const replaying = timeline.segment === 'replay';
  const { pinnedSeats } = presenter;
  const crowded = contenders.length > 2;
  const pin = (seat: number) => {
    session.togglePin(seat);
    keepPins(presenter.pins);
  };
  return (
    <>
      {options.layout !== 'single' && (
        <Scoreboard
          contenders={presenter.order.map((seat) => contenders[seat])}
          round={header.number}
          firstTo={firstTo}
          winByTwo={header.winByTwo}
          standing={presenter.standing}
          replaying={replaying}
        />
      )}
      <Wells
        presenter={presenter}
        over={({ id, panel, near }) => (
          <>
            {near && !result && <CountdownView countdown={presenter.countdown} />}
            {crowded && !replaying && (
              <button
                type="button"
                class="pin"
                data-action="pin"
                aria-label={t('pinPlayer', { name: panel.name })}
                aria-pressed={pinnedSeats.includes(id)}
                onClick={() => pin(id)}
              />
            )}
          </>
        )}
      >
        {!result && !presenter.seats.some(({ near }) => near) && (
          <div class="air-count">
            <CountdownView countdown={presenter.countdown} />
          </div>
        )}
      </Wells>
      {crowded && options.layout !== 'single' && MODES[header.setup.mode].battle && (
        <Feed knockOuts={session.feed} names={contenders.map(({ panel }) => panel.name)} />
      )}
      {result && timeline.segment === 'card' && (
        <WinnerCard
          contenders={contenders}
          places={result.champion === null ? result.places : result.standings}
          title={
            firstTo === 1
              ? t('winner')
              : result.champion === null
                ? online('roundNumber', { number: header.number })
                : t('champion')
          }
          series={firstTo > 1}
        />
      )}
      {replaying &&
        options.layout === 'single' &&
        timeline.replay?.wells.some(({ seat }) => seat === presenter.order[0]) && (
          <p class="air-tag air-replay">{t('replay')}</p>
        )}
    </>
  );
}

function Waiting({ session, keyed, errors }: Props & { keyed: boolean; errors: string[] }) {
  void session.revision.value;
  const { client, fault } = session.follower;
  const members = client?.state?.members;
  let status = keyed ? online('connecting') : t('noPublicRoom');
  if (members) status = t('waiting');
  else if (fault === 'noRoom' || fault === 'closed') status = t(keyed ? 'noRoom' : 'noPublicRoom');
  else if (fault) status = online(`fault_${fault}`);
  const named = session.options.hide.includes('names') ? [] : (members ?? []);
  const names = named.map((member) => nameAmong(member, named));
  return <WaitingCard status={status} names={names} errors={errors} />;
}

/** `#/watch/KEY`, or `#/watch` for the busiest public room. */
export function WatchScreen({ shell, route }: ScreenProps) {
  const key = keyOf(route);
  const { errors, ...options } = readWatchOptions(route.query);
  const session = useActivity(shell, () => new WatchSession(shell, key, options));
  void session.revision.value;
  const { round, segment } = session.timeline;
  const told = [...route.options.errors, ...errors].map((error) => error());
  return (
    <div class="air" data-layout={options.layout} data-segment={segment} data-hide={options.hide.join(' ')}>
      {round ? (
        <OnAir session={session} round={round} />
      ) : (
        <Waiting session={session} keyed={key !== ''} errors={told} />
      )}
      {round && session.follower.client?.connection.status === 'reconnecting' && (
        <p class="air-tag air-status" role="status">
          {t('reconnecting')}
        </p>
      )}
    </div>
  );
}
