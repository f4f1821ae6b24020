import { useMemo } from 'preact/hooks';
import { GRADES, roomOverTime, turnAt } from '../../../coach/review/index.ts';
import { VISIBLE_ROWS } from '../../../game/index.ts';
import { clamp } from '../../../ui/clamp.ts';
import { Icon } from '../../../ui/icon.tsx';
import { SIGNS } from './grade-mark.tsx';
import type { ReviewSession } from './review-session.ts';
import { t } from './text.ts';
import type { WellReview } from './well-review.ts';

type Props = { session: ReviewSession };

/** The drawing's size, which is stretched to fit. The ribbon of grades lies under the curve. */
const SIZE = { width: 400, curve: 40, ribbon: 5 };
/** More mistakes than this would hide the curve, so only the costliest get a mark. The ribbon has them all. */
const MAX_MARKS = 40;

/** A lead of so many rows reaches the drawing's edge. */
const FULL_LEAD = 14;

/** From 0 at the bottom to 1 at the top, for each column: the well's room, or in a duel its lead in room. */
function curveOf(own: WellReview, rival: WellReview | undefined, length: number): number[] {
  const times = Array.from({ length: SIZE.width + 1 }, (_, x) => (x * length) / SIZE.width);
  const room = roomOverTime(own.well, times);
  const against = rival && roomOverTime(rival.well, times);
  const shares = room.map((rows, x) =>
    against ? 0.5 + (rows - against[x]) / (2 * FULL_LEAD) : rows / VISIBLE_ROWS,
  );
  return shares.map((share) => clamp(share, 0, 1));
}

function Playhead({ session }: Props) {
  return (
    <i class="playhead" style={{ left: `${(100 * session.time.value) / Math.max(1, session.length)}%` }} />
  );
}

/** The course of the followed well, above the seek bar. The panel's buttons reach the same turns by keys and pads. */
function Drawing({ session }: Props) {
  const [own, rival, turningPoint] = [
    session.followed.value,
    session.rival.value,
    session.turningPoint.value,
  ];
  const length = Math.max(1, session.length);
  const curve = useMemo(() => (own ? curveOf(own, rival, length) : []), [own, rival, length]);
  if (!own) return null;
  const { turns } = own.well;
  const verdicts = own.verdicts.value;
  const xOf = (time: number) => (SIZE.width * time) / length;
  const line = curve.map((share, x) => `${x} ${((1 - share) * SIZE.curve).toFixed(1)}`).join('L');
  const base = rival ? SIZE.curve / 2 : SIZE.curve;
  const ribbonOf = (grade: string) =>
    own
      .turnsWhere((verdict) => verdict.grade === grade)
      .map(
        (turn) =>
          `M${xOf(turns[turn].at).toFixed(2)} ${SIZE.curve + 1 + SIZE.ribbon / 2}H${xOf(turns[turn].lockedAt).toFixed(2)}`,
      )
      .join('');
  const at = (time: number) => ({ left: `${(100 * time) / length}%` });
  const onCurve = (time: number) => ({ ...at(time), '--share': curve[Math.round(xOf(time))] });
  const mark = (turn: number) => ({
    onClick: (event: MouseEvent) => {
      event.stopPropagation();
      session.inspect(turn);
    },
  });
  const inspectAt = (event: MouseEvent & { currentTarget: Element }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    session.inspect(turnAt(turns, ((event.clientX - left) / width) * length));
  };
  const spikesOf = (review: WellReview, side: string) =>
    review.spikes.map(({ turn, rows }) => {
      const time = review.well.turns[turn].lockedAt;
      const title = t(review === own ? 'spikeSent' : 'spikeTaken', { count: rows });
      return (
        <span
          key={`${side} ${turn}`}
          {...mark(turnAt(turns, time - 1))}
          class={`spike-mark ${side}`}
          data-mark="spike"
          style={at(time)}
          title={title}
        >
          {rows}
        </span>
      );
    });
  return (
    <div class={rival ? 'drawing duel' : 'drawing'} onClick={inspectAt} aria-hidden="true">
      <svg
        viewBox={`0 0 ${SIZE.width} ${SIZE.curve + 1 + SIZE.ribbon}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <clipPath id="review-behind">
          <rect y={base} width={SIZE.width} height={SIZE.curve} />
        </clipPath>
        <path class="area" d={`M0 ${base}L${line}V${base}z`} />
        <path class="area behind" d={`M0 ${base}L${line}V${base}z`} clip-path="url(#review-behind)" />
        <path class="base" d={`M0 ${base}H${SIZE.width}`} />
        <path class="curve" d={`M${line}`} />
        {GRADES.map((grade) => (
          <path
            key={grade}
            class="ribbon"
            data-grade={grade}
            stroke-width={SIZE.ribbon}
            d={ribbonOf(grade)}
          />
        ))}
      </svg>
      {spikesOf(own, 'sent')}
      {rival && spikesOf(rival, 'taken')}
      {turningPoint !== null && (
        <span
          {...mark(turningPoint)}
          class="turning-mark"
          data-mark="turning-point"
          style={at(turns[turningPoint].lockedAt)}
          title={t('turningPoint')}
        >
          <Icon name="flag" />
        </span>
      )}
      {own.costliest(MAX_MARKS).map((turn) => (
        <span
          key={turn}
          {...mark(turn)}
          class="grade-mark"
          data-mark="mistake"
          data-grade={verdicts[turn].grade}
          style={onCurve(turns[turn].lockedAt)}
          title={`${t('piece', { number: turn + 1 })} · ${t(verdicts[turn].grade)}`}
        >
          {SIGNS[verdicts[turn].grade]}
        </span>
      ))}
    </div>
  );
}

export function ReviewGraph({ session }: Props) {
  const label = t(session.rival.value ? 'leadGraph' : 'roomGraph');
  return (
    <div class="review-graph" role="img" aria-label={label} data-own-pointer>
      <small>{label}</small>
      <Drawing session={session} />
      <Playhead session={session} />
    </div>
  );
}
