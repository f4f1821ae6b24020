import './places.css';
import { cellsOf, type Piece, type PieceType, type Point, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';

/** A path across the gaps between the marks of neighbouring cells, by which they read as one piece. */
function linksOf(cells: Point[]): string {
  const has = (x: number, y: number) => cells.some((cell) => cell[0] === x && cell[1] === y);
  return cells
    .flatMap(([x, y]) => [
      has(x + 1, y) ? `M${x + 0.78} ${VISIBLE_ROWS - y - 0.5}h0.44` : '',
      has(x, y + 1) ? `M${x + 0.5} ${VISIBLE_ROWS - y - 0.78}v-0.44` : '',
    ])
    .join('');
}

/** Tints cells in the colours of pieces. It lies over a well's panel. */
export function CellMarks({ marks }: { marks: { type: PieceType; cells: Point[] }[] }) {
  return (
    <svg class="places" viewBox={`0 0 ${WIDTH} ${VISIBLE_ROWS}`} aria-hidden="true">
      {marks.map(({ type, cells }) => (
        <g key={cells.join()} style={{ color: `var(--piece-${type})` }} data-place={type}>
          <path d={linksOf(cells)} stroke-width={0.2} />
          {cells.map(([x, y]) => (
            <rect
              key={`${x} ${y}`}
              x={x + 0.22}
              y={VISIBLE_ROWS - y - 0.78}
              width={0.56}
              height={0.56}
              rx={0.12}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

/** Tints the cells on which pieces are wanted. */
export function Places({ pieces }: { pieces: readonly Piece[] }) {
  return <CellMarks marks={pieces.map((piece) => ({ type: piece.type, cells: cellsOf(piece) }))} />;
}
