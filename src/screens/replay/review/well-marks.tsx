import { cellsOf, type Point, VISIBLE_ROWS, WIDTH } from '../../../game/index.ts';
import { SIGNS } from './grade-mark.tsx';
import type { ReviewSession } from './review-session.ts';

/** The edges of some cells that no other of them shares, as a path whose y runs down from the well's top. */
function outlineOf(cells: readonly Point[]): string {
  const has = (x: number, y: number) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const edgesOf = ([x, y]: Point) => {
    const top = VISIBLE_ROWS - y - 1;
    return [
      has(x, y + 1) ? '' : `M${x} ${top}h1`,
      has(x, y - 1) ? '' : `M${x} ${top + 1}h1`,
      has(x - 1, y) ? '' : `M${x} ${top}v1`,
      has(x + 1, y) ? '' : `M${x + 1} ${top}v1`,
    ];
  };
  return cells.flatMap(edgesOf).join('');
}

const crossAt = ([x, y]: Point) => `M${x + 0.3} ${VISIBLE_ROWS - y - 0.7}l.4 .4m0 -.4l-.4 .4`;

/** Over the followed well: the outline and the grade of the piece that was played, and the cells that it spoiled. */
export function WellMarks({ session }: { session: ReviewSession }) {
  const [review, turn] = [session.followed.value, session.inspected.value];
  const verdict = turn === null ? undefined : review?.verdicts.value[turn];
  if (!review || turn === null || !verdict || session.lineShow.value) return null;
  const { played } = review.well.turns[turn];
  const cells = cellsOf(played.piece);
  const [right, top] = cells[cells.length - 1];
  const sign = { x: Math.min(WIDTH - 0.3, right + 1), y: VISIBLE_ROWS - top - 1.15 };
  return (
    <svg
      class="well-marks"
      viewBox={`0 0 ${WIDTH} ${VISIBLE_ROWS}`}
      data-grade={verdict.grade}
      aria-hidden="true"
    >
      <path class="edge" d={outlineOf(cells)} />
      <path d={outlineOf(cells)} />
      <path d={verdict.advice?.reason.cells?.map(crossAt).join('')} />
      <circle cx={sign.x} cy={sign.y} r={0.56} />
      <text {...sign}>{SIGNS[verdict.grade]}</text>
    </svg>
  );
}
