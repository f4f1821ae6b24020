import type { EventMatch } from '../../../net/events/index.ts';
import type { ClientRound } from '../../../net/index.ts';
import type { Labels } from '../../events/labels.ts';
import { t as events } from '../../events/text.ts';
import { t as online } from '../../online/text.ts';
import { RoundOnAir } from '../round-on-air.tsx';
import { Clock } from '../scoreboard.tsx';
import { t as watch } from '../text.ts';
import type { FollowedMatch } from './followed-match.ts';
import { matchPoints, playsForTitle } from './interest.ts';
import { t } from './text.ts';

interface MatchProps {
  followed: FollowedMatch;
  labels: Labels;
}

function ChanceBar({ followed }: Pick<MatchProps, 'followed'>) {
  const chance = followed.chance.value;
  return (
    <div class="chance" data-stat="chance" data-value={chance}>
      <b>{chance}%</b>
      <div>
        <i style={{ scale: `${chance / 100} 1` }} />
      </div>
      <b>{100 - chance}%</b>
      <small>{t('chance')}</small>
    </div>
  );
}

function MatchBoard({ followed, labels, round }: MatchProps & { round: ClientRound }) {
  const { match, room } = followed;
  const { header, wins, result } = round;
  const { firstTo, winByTwo } = header;
  const points = firstTo > 1 && !result ? matchPoints(firstTo, winByTwo, wins) : [];
  const side = (seat: number) => {
    const seed = labels.entrant(match.sides[seat])?.seed;
    return (
      <div class="match-player" data-side={seat === 0 ? 'left' : 'right'}>
        <p>
          <small data-stat="seed" data-value={seed}>
            <span>{t('seed')}</span>
            {seed}
          </small>
          <bdi>{labels.side(match, seat)}</bdi>
          <b key={wins[seat]} data-stat="series" data-value={wins[seat]}>
            {wins[seat]}
          </b>
        </p>
        {points[seat] && (
          <em data-stat="match-point">
            {t(playsForTitle(match, seat, labels) ? 'titlePoint' : 'matchPoint')}
          </em>
        )}
      </div>
    );
  };
  return (
    <header class="match-board pair">
      <p class="match-stage">
        <span>{watch(winByTwo ? 'firstToByTwo' : 'firstTo', { firstTo })}</span>
        <b data-stat="round-name">{labels.round(match)}</b>
        <span data-stat="head-to-head">{labels.headToHead(match)}</span>
      </p>
      {side(0)}
      <div class="match-clock">
        {room.timeline.segment === 'replay' ? (
          <span class="air-clock air-replay">{watch('replay')}</span>
        ) : (
          <Clock panels={room.presenter.seats.map(({ panel }) => panel)} />
        )}
        <small>
          {points[0] && points[1] ? t('decider') : online('roundNumber', { number: header.number })}
        </small>
      </div>
      {side(1)}
      <ChanceBar followed={followed} />
    </header>
  );
}

/** What winning a match means for a side. */
function prizeOf({ followed: { match }, labels }: MatchProps, side: number): string {
  if (match.group === 'final')
    return playsForTitle(match, side, labels) ? events('champion') : t('forcesReset');
  const isFed = ({ from }: EventMatch) =>
    from.some((source) => source?.match === match.id && source.as === 'winner');
  const next = match.group === 'pool' ? undefined : labels.view.matches.find(isFed);
  return next ? t('advances', { round: labels.round(next) }) : t('winsMatch');
}

/** One match: a room's own broadcast under the event's scoreboard. */
export function MatchOnAir(props: MatchProps) {
  const { room, match } = props.followed;
  void room.revision.value;
  const { round, segment } = room.timeline;
  if (!round) return null;
  const champion = round.result?.champion ?? null;
  return (
    <section class="match-on-air" data-match={match.id} data-segment={segment}>
      <RoundOnAir
        room={room}
        round={round}
        board={<MatchBoard {...props} round={round} />}
        championTitle={champion === null ? undefined : prizeOf(props, champion)}
      />
    </section>
  );
}
