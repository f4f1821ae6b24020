import { SHAPE } from '../../scene/index.ts';
import type { Boost } from '../sim/rules.ts';
import { type Brush, wobble } from './brush.ts';
import { COLORS } from './colors.ts';

const { steel, white, flapper: red } = COLORS;

/** A cap with a rotor, standing on (`0`, `y`) of the pose. */
export function addPropeller(brush: Brush, y: number, angle: number): void {
  const span = Math.abs(Math.cos(angle)) * 12 + 7;
  brush.box(0, y + 2, 0, 26, 4, 24, white, -0.2);
  brush.box(0, y + 7, 0, 19, 8, 19, COLORS.sliding);
  brush.box(0, y + 14, 0, 3, 8, 3, steel, 0.2);
  brush.box(-span / 2 - 1, y + 19, 0, span, 4, 7, red, 0.3);
  brush.box(span / 2 + 1, y + 19, 0, span, 4, 7, COLORS.spring, 0.3);
}

/** Standing on (`x`, `y`) of the pose. */
export function addRocket(brush: Brush, x: number, y: number): void {
  brush.box(x, y + 17, 0, 14, 24, 14, white, 0.05);
  brush.box(x, y + 32, 0, 11, 7, 11, red, 0.2);
  brush.box(x, y + 38, 0, 5.5, 6, 5.5, red, 0.3);
  brush.box(x, y + 21, 7, 6.5, 6.5, 2, COLORS.sliding, 0.2);
  brush.box(x, y + 3.5, 0, 8, 4, 8, COLORS.rocket, 0.6);
  brush.box(x - 9.5, y + 7, 0, 5, 13, 5, red, 0.1);
  brush.box(x + 9.5, y + 7, 0, 5, 13, 5, red, 0.1);
}

/** A boost on its platform, which was landed on `since` seconds ago. */
export function drawBoost(
  brush: Brush,
  boost: Boost,
  x: number,
  y: number,
  seconds: number,
  since: number,
): void {
  const color = COLORS[boost];
  brush.halo(x, y + 14, 80, 70, color, 0.55);
  if (boost === 'spring') {
    const pitch = 4.4 + Math.sin(seconds * 5) * 0.3 + Math.abs(wobble(since * 0.6)) * 5;
    for (let n = 0; n < 4; n++) {
      brush.pose({ x, y: y + (n + 0.5) * pitch, roll: n % 2 ? 0.27 : -0.27 });
      brush.box(0, 0, 0, 16, 2.8, 8, steel, 0.3);
    }
    brush.pose({ x, y: y + 4 * pitch + 2 });
    brush.box(0, 0, 0, 23, 5.5, 14, color, 0.25);
  } else if (boost === 'trampoline') {
    brush.pose({ x, y });
    for (let n = -2; n <= 2; n++) {
      const sag = (wobble(since * 0.5) * 9 + 2) * (1 - (n * n) / 6);
      brush.box(n * 8.4, 14 - sag, 0, 9, 4, 16, color, 0.45);
    }
    for (let side = -24; side <= 24; side += 48) {
      brush.box(side, 6, 0, 4, 12, 12, steel);
      brush.box(side, 14, 0, 8, 8, 17, COLORS.lurker, 0.15);
    }
  } else {
    if (brush.sees(y, 0))
      brush.stage.under.add(brush.matrix, {
        shape: SHAPE.rays,
        x,
        y: y + 20,
        width: 110,
        height: 110,
        color,
        power: 0.5,
        detail: seconds * 2,
      });
    brush.pose({
      x,
      y: y + 4 + Math.sin(seconds * 3) * 2.5,
      yaw: Math.sin(seconds * 1.7) * 0.5,
      wide: 1.15,
      tall: 1.15,
    });
    if (boost === 'propeller') addPropeller(brush, 0, seconds * 5);
    else addRocket(brush, 0, 0);
  }
}
