import { Matrix4 } from 'three';
import type { Shot } from './camera/shots.ts';
import { GOLD } from './color.ts';
import { between, easeInOut, TAU } from './motion.ts';
import type { Stage } from './stage.ts';

// Only a Journey needs these, so index.ts leaves them out of the first download.

export const FINALE_SECONDS = 9;
const WORLD_SPACE = new Matrix4();
const SPARKS_IN_SHELL = 260;

/** Draws back from the well and sweeps across the world, with the sky above it in view. */
export const FINALE_FLIGHT: Shot = (rest, seconds) => {
  const out = easeInOut(seconds / 4);
  return {
    ...rest,
    y: rest.y + 11 * out,
    yaw: -0.5 * out * Math.cos((seconds / FINALE_SECONDS) * Math.PI),
    size: rest.size * (1 + 1.1 * out),
    distance: rest.distance * (1 + 0.7 * out),
    eyeY: rest.eyeY - 9 * out,
  };
};

/** Bursts one shell of this colour in the sky behind the wells. */
export function launchFirework(stage: Stage, color: number): void {
  const across = Math.min(50, (40 * stage.framing.width) / stage.framing.height);
  const centre = { x: between(-across, across), y: between(28, 54), z: between(-40, -20) };
  const size = between(11, 19);
  for (let n = 0; n < SPARKS_IN_SHELL * Math.max(stage.particles, 0.3 * stage.look.particles); n++) {
    // An even spread in depth is an even spread over a sphere.
    const depth = between(-1, 1);
    const core = n % 4 === 0;
    const radius = core ? size * 0.45 : size;
    stage.sparks.add(WORLD_SPACE, {
      ...centre,
      angle: between(0, TAU),
      reach: radius * Math.sqrt(1 - depth * depth),
      depth: radius * depth,
      radius: 0.42,
      gravity: 3,
      color: core ? GOLD : color,
      life: between(1.5, 2.4),
    });
  }
  if (stage.mayFlash(false)) stage.atmosphere.flash(0.2);
}
