import { MARKS, SHAPE } from '../../scene/index.ts';
import { FUSE_STEPS, PLATFORM, STEP } from '../sim/rules.ts';
import { type Platform, type PlatformKind, xAt, yAt } from '../sim/world.ts';
import { drawBoost } from './boosts.ts';
import { type Brush, wobble } from './brush.ts';
import { COLORS } from './colors.ts';

const CUBE = PLATFORM.thickness;
/** Radians by which a platform shows its top. */
const TILT = 0.5;
const RESTING_GLOW = 0.08;
/** The kinds that never disappear have a plate on top. */
const PLATED: PlatformKind[] = ['still', 'sliding', 'lifting'];

/** The marks that tell platforms apart without colour, when the setting "Marks on cubes" is on. */
export const PLATFORM_MARKS: Record<PlatformKind, number> = {
  still: MARKS.square,
  sliding: MARKS.bar,
  lifting: MARKS.triangle,
  vanishing: MARKS.dot,
  exploding: MARKS.cross,
  breaking: MARKS.stone,
};

/** The tilt and sag of each cube of a platform that is about to fall apart. */
const CROOKED = [0.1, -0.24, 0.2, -0.08];
const SAG = [0, -3.5, -4.5, -0.5];

export function cubesIn(platform: Platform): number {
  return Math.round(platform.width / CUBE);
}

/** A dotted line along the whole of a mover's way. */
function drawTrack(brush: Brush, { x, y, swingX, swingY, kind }: Platform): void {
  const dots = Math.round((swingX + swingY + (swingX ? 35 : 12)) / 11);
  for (let n = -dots; n <= dots; n++) {
    const across = swingX ? n * 11 : 0;
    const up = swingX ? 0 : n * 11;
    if (brush.sees(y - CUBE / 2 + up, 0))
      brush.shape(SHAPE.bar, x + across, y - CUBE / 2 + up, swingX ? 4 : 9, 2, COLORS[kind], 0.4);
  }
}

/** How a platform looks in one frame. */
interface Appearance {
  x: number;
  top: number;
  seconds: number;
  /** How much of its fuse has burnt, from 0 to 1. */
  fuse: number;
  /** A landing sets both to 1, and they die away. */
  flash: number;
  dip: number;
}

function drawCubes(brush: Brush, platform: Platform, now: Appearance): void {
  const { kind, width } = platform;
  const { x, top, seconds, fuse, flash, dip } = now;
  const count = cubesIn(platform);
  const size = width / count;
  for (let n = 0; n < count; n++) {
    const along = (n + 0.5 - count / 2) * size;
    const shiver = Math.sin(seconds * 55 + n * 2) * fuse;
    const y = top - CUBE / 2 - dip * 7 * (1 - Math.abs(along) / width);
    const crooked = kind === 'breaking';
    const striped = kind === 'exploding' && (n === 0 || n === count - 1);
    brush.pose({
      x: x + along + shiver * 1.6,
      y: crooked ? y + SAG[n] : y,
      roll: crooked ? CROOKED[n] : shiver * 0.12,
      tilt: TILT,
      mark: striped ? MARKS.stone : PLATFORM_MARKS[kind],
      glass: kind === 'vanishing',
    });
    if (kind === 'vanishing') {
      brush.box(0, 1, 0, size - 3, CUBE - 2, CUBE, COLORS[kind], 0.3);
    } else if (striped) {
      brush.box(0, 0, 0, size, CUBE, CUBE, COLORS.hero, fuse * 0.4);
    } else {
      const heat = kind === 'exploding' ? 0.02 + 0.1 * Math.sin(seconds * 6) + fuse * 0.7 : 0;
      const swell = 1 + fuse * fuse * 0.25;
      brush.box(0, 0, 0, size * swell, CUBE * swell, CUBE, COLORS[kind], RESTING_GLOW + flash * 0.35 + heat);
    }
  }
}

/** A bright plate to land on. It is a box on its back, since the cubes' shader darkens every side but the front. */
function drawTop(brush: Brush, { kind, width }: Platform, { x, top, flash, dip }: Appearance): void {
  brush.pose({ x, y: top - CUBE / 2 - dip * 6, tilt: TILT, faceUp: true });
  brush.box(0, 0, CUBE / 2, width - 1, CUBE - 1, 1.5, COLORS[kind], 0.4 + flash * 0.3);
}

/** Its halo, and a mover's wake or jets. */
function drawLight(brush: Brush, platform: Platform, now: Appearance, step: number): void {
  const { kind, width } = platform;
  const { x, top, fuse, flash } = now;
  const color = COLORS[kind];
  if (kind !== 'breaking') brush.halo(x, top - CUBE / 2, width + 80, 74, color, 0.42 + flash * 0.5 + fuse);
  if (kind === 'sliding') {
    const speed = xAt(platform, step + 0.5) - xAt(platform, step - 0.5);
    const tail = x - Math.sign(speed) * (width / 2 + 4);
    brush.shape(SHAPE.flare, tail, top - CUBE / 2, Math.abs(speed) * 60, 16, color, 0.9);
  } else if (kind === 'lifting') {
    for (let side = -22; side <= 22; side += 44) brush.halo(x + side, top - CUBE - 5, 20, 42, color, 1.3);
  }
}

export function drawPlatform(brush: Brush, platform: Platform, step: number): void {
  const { kind, firstLanding, lastLanding, boost } = platform;
  const sinceLanding = lastLanding === null ? Infinity : Math.max(0, step - lastLanding) * STEP;
  const now: Appearance = {
    x: xAt(platform, step),
    top: yAt(platform, step),
    seconds: step * STEP,
    fuse: kind === 'exploding' && firstLanding !== null ? (step - firstLanding) / FUSE_STEPS : 0,
    flash: Math.exp(-5 * sinceLanding),
    dip: wobble(sinceLanding),
  };
  if (kind === 'sliding' || kind === 'lifting') drawTrack(brush, platform);
  drawLight(brush, platform, now, step);
  drawCubes(brush, platform, now);
  if (PLATED.includes(kind)) drawTop(brush, platform, now);
  if (boost)
    drawBoost(brush, boost, now.x + platform.boostX, now.top - now.dip * 6, now.seconds, sinceLanding);
}
