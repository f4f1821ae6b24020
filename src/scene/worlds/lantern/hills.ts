import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { addMistyHills } from '../kit/misty-hills.ts';

/** The hills of the resting view: each one's bearing, distance, radius and height. */
const FRAMING = [
  [-33, 240, 33, 66],
  [-26.5, 400, 42, 78],
  [-14, 380, 40, 84],
  [-20.5, 800, 70, 100],
  [-5, 560, 70, 120],
  [8, 420, 55, 115],
  [18.5, 360, 38, 82],
  [33, 270, 36, 80],
  [27, 600, 70, 125],
  [-41, 112, 17, 15],
  [-5, 98, 10, 7],
  [33, 158, 20, 17],
  [18, 160, 15, 10],
];
const AROUND = 18;

/** Limestone towers ring the lake. */
export function addHills(kit: Kit): void {
  const around = Array.from({ length: AROUND }, (_, n) => {
    const distance = kit.random(250, 330) * (n % 4 < 2 ? 1 : 1.7);
    const bearing = (n % 2 ? 1 : -1) * (47 + n * 5.5);
    return [bearing, distance, distance * kit.random(0.14, 0.19), distance * kit.random(0.2, 0.38)];
  });
  const hills = [...FRAMING, ...around].map(([bearing, distance, radius, height]) => ({
    foot: atBearing(bearing, distance),
    radius,
    height,
  }));
  addMistyHills(kit, hills, (height) => 0.66 * (1 - height ** 2.6) ** 0.5 + 0.34 * (1 - height) ** 4);
}
