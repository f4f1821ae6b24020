import './cube-picture.css';

/** Cubes from rows of text, as in a board: a piece's letter, G for garbage, W for a clearing row, and + for a ghost. */
export function CubePicture({ rows }: { rows: string }) {
  const lines = rows.trim().split(/\s+/);
  const falling = /[IOTSZJL]/.exec(rows)?.[0];
  return (
    <span class="cube-picture" style={{ '--columns': lines[0].length }} aria-hidden="true">
      {[...lines.join('')].map((cell, n) => (
        <i key={n} data-cell={cell} style={{ '--tint': `var(--piece-${cell === '+' ? falling : cell})` }} />
      ))}
    </span>
  );
}
