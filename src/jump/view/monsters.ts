import { SHAPE } from '../../scene/index.ts';
import { FIELD, MONSTER, STEP, shortWay } from '../sim/rules.ts';
import { type Monster, xAt, yAt } from '../sim/world.ts';
import type { Brush } from './brush.ts';
import { COLORS } from './colors.ts';

const { white, ink } = COLORS;

/** One staring eye, horns and a mouthful of teeth. */
function addLurker(brush: Brush, lookX: number, lookY: number, seconds: number): void {
  const gape = 2 + Math.sin(seconds * 7) * 1.5;
  brush.box(0, 0, 0, 42, 36, 34, COLORS.lurker);
  brush.box(0, 6, 17, 20, 15, 3, white, 0.5);
  brush.box(lookX * 5, 6 + lookY * 2.5, 19, 5, 10, 2, ink, -0.9);
  brush.box(0, 13.5, 19, 25, 4, 3, ink, -0.6);
  brush.box(0, -9.5, 17, 30, 7 + gape, 2, ink, -0.9);
  for (let n = -1.5; n <= 1.5; n++) {
    brush.box(n * 7, -8 + gape / 2, 18.5, 4.5, 5, 2, white, 0.5);
    brush.box(n * 10, -21 - Math.sin(seconds * 6 + n * 2) * 2, 0, 6, 9, 6, COLORS.lurker, -0.3);
  }
  for (let side = -1; side <= 1; side += 2) {
    brush.box(side * 18, 20, 4, 8, 8, 8, white, 0.1);
    brush.box(side * 22, 26, 4, 4.5, 7, 4.5, white, 0.3);
  }
}

/** A bat with fangs. */
function addFlapper(brush: Brush, lookX: number, lookY: number, seconds: number): void {
  brush.box(0, 0, 0, 32, 30, 28, COLORS.flapper);
  brush.box(0, -7.5, 14, 18, 4, 2, ink, -0.9);
  for (let side = -1; side <= 1; side += 2) {
    brush.box(side * 7.5, 4, 14, 10, 8, 3, COLORS.spring, 0.6);
    brush.box(side * 7.5 + lookX * 2.5, 4 + lookY, 16, 3, 7, 2, ink, -0.9);
    brush.box(side * 6, 9, 16, 12, 3, 3, ink, -0.6);
    brush.box(side * 5.5, -11, 15.5, 3.5, 8, 2, white, 0.5);
    brush.box(side * 11, 19, 0, 7, 10, 7, COLORS.flapper, -0.2);
    for (let n = 1; n <= 3; n++) {
      const lift = Math.sin(seconds * 11 - n * 0.6) * n * 4;
      brush.box(side * (12 + n * 8), 3 + lift, -3, 9, 23 - n * 5, 5, COLORS.flapper, -0.45);
    }
  }
}

export function drawMonster(
  brush: Brush,
  monster: Monster,
  step: number,
  hero: { x: number; y: number },
): void {
  const x = xAt(monster, step);
  const y = yAt(monster, step) + MONSTER.height / 2;
  const seconds = step * STEP;
  const color = COLORS[monster.kind];
  if (!brush.sees(y, MONSTER.height / 2)) {
    // An exclamation mark at the top edge says where it will be.
    if (!monster.sighted || y < brush.camera) return;
    const top = brush.camera + FIELD.height;
    brush.halo(x, top - 18, 110, 70, color, 0.9);
    brush.shape(SHAPE.bar, x, top - 15, 5, 16, white, 1);
    brush.shape(SHAPE.bar, x, top - 29, 5, 5, white, 1);
    return;
  }
  const lookX = Math.tanh(shortWay(x, hero.x) / 70);
  const lookY = Math.tanh((hero.y - y) / 70);
  const breath = 1 + Math.sin(seconds * 4) * 0.04;
  brush.halo(x, y, 170, 150, color, 0.6);
  brush.pose({
    x,
    y,
    yaw: lookX * 0.3,
    roll: Math.sin(seconds * 2.3) * 0.08,
    wide: 1 / breath,
    tall: breath,
  });
  (monster.kind === 'lurker' ? addLurker : addFlapper)(brush, lookX, lookY, seconds);
}
