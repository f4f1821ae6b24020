import type { Ranked } from '../../net/index.ts';
import { CubePicture } from '../../ui/cube-picture.tsx';

/** The steps of the first, the second and the third. */
const STEPS = ['OOOOO OOOOO OOOOO', 'WWWWW WWWWW', 'LLLLL'];

/** The leaders on steps of cubes. A screen reader gets them from the table. */
export function Podium<Row extends Ranked>({ rows, markOf }: { rows: Row[]; markOf(row: Row): string }) {
  return (
    <div class="leaders" aria-hidden="true">
      {STEPS.map((step, n) => (
        <div key={step} class={rows[n] ? undefined : 'vacant'}>
          <bdi>{rows[n]?.name}</bdi>
          <b>{rows[n] && markOf(rows[n])}</b>
          <CubePicture rows={step} />
        </div>
      ))}
    </div>
  );
}
