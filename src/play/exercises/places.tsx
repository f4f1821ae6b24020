import { cellsOf, type Piece, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';

/** Tints the cells on which pieces are wanted. It lies over a well's panel. */
export function Places({ pieces }: { pieces: readonly Piece[] }) {
  return (
    <svg class="places" viewBox={`0 0 ${WIDTH} ${VISIBLE_ROWS}`} aria-hidden="true">
      {pieces.map((piece) => (
        <g
          key={cellsOf(piece).join()}
          style={{ color: `var(--piece-${piece.type})` }}
          data-place={piece.type}
        >
          {cellsOf(piece).map(([x, y]) => (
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
