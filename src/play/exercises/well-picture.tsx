import './well-picture.css';
import { rowsOf } from '../../coach/exercises/drawing.ts';
import { WIDTH } from '../../game/index.ts';

/** The bottom rows of a drawing. Its pieces to come are bright, and its stack is dim. */
export function WellPicture({ drawing, rows = 6 }: { drawing: string; rows?: number }) {
  const cells = [
    ...rowsOf(drawing)
      .slice(-rows)
      .join('')
      .padStart(rows * WIDTH, '.'),
  ];
  return (
    <svg class="well-picture" viewBox={`0 0 ${WIDTH} ${rows}`} aria-hidden="true">
      {cells.map(
        (cell, n) =>
          cell !== '.' && (
            <rect
              key={n}
              class={cell === cell.toUpperCase() ? undefined : 'coming'}
              x={(n % WIDTH) + 0.06}
              y={Math.floor(n / WIDTH) + 0.06}
              width={0.88}
              height={0.88}
              rx={0.14}
              style={{ color: `var(--piece-${cell.toUpperCase()})` }}
            />
          ),
      )}
    </svg>
  );
}
