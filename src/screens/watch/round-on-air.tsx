import './watch.css';
import type { ComponentChildren } from 'preact';
import { MODES } from '../../game/index.ts';
import type { ClientRound } from '../../net/index.ts';
import { CountdownView } from '../../play/session-view.tsx';
import { Wells } from '../../play/wells/wells.tsx';
import { writeOption } from '../../shell/kept-state.ts';
import { t as online } from '../online/text.ts';
import { Feed, WinnerCard } from './cards.tsx';
import type { RoomBroadcast } from './room-broadcast.ts';
import { Scoreboard } from './scoreboard.tsx';
import { t } from './text.ts';

interface RoundOnAirProps {
  room: RoomBroadcast;
  round: ClientRound;
  /** It takes the place of the usual scoreboard. */
  board?: ComponentChildren;
  /** What the card calls the winner of the series, once there is one. */
  championTitle?: string;
}

export function RoundOnAir({ room, round, board, championTitle }: RoundOnAirProps) {
  void room.revision.value;
  const { presenter, timeline, options } = room;
  const { header, result } = round;
  const contenders = presenter.seats.map(({ id: seat, panel }) => ({ seat, panel, wins: round.wins[seat] }));
  const { firstTo } = header;
  const replaying = timeline.segment === 'replay';
  const { pinnedSeats } = presenter;
  const crowded = contenders.length > 2;
  const pin = (seat: number) => {
    room.togglePin(seat);
    // A reload or a copied link then keeps the pins.
    writeOption('pin', presenter.pins.join() || null);
  };
  return (
    <>
      {board}
      {!board && options.layout !== 'single' && (
        <Scoreboard
          contenders={presenter.order.map((seat) => contenders[seat])}
          round={header.number}
          firstTo={firstTo}
          winByTwo={header.winByTwo}
          standing={presenter.standing}
          replaying={replaying}
          swapped={room.follower.client?.state?.swapped}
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
        <Feed knockOuts={room.feed} names={contenders.map(({ panel }) => panel.name)} />
      )}
      {result && timeline.segment === 'card' && (
        <WinnerCard
          contenders={contenders}
          places={result.champion === null ? result.places : result.standings}
          title={
            championTitle ??
            (firstTo === 1
              ? t('winner')
              : result.champion === null
                ? online('roundNumber', { number: header.number })
                : t('champion'))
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
