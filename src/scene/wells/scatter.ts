import { Quaternion, Vector3 } from 'three';
import { WIDTH } from '../../game/index.ts';
import type { Cube } from '../batches/cubes.ts';
import { easeInOut } from '../motion.ts';

/** A stack bursts, hangs in slow motion, and then gathers again, so that its last position can be studied. */
const GATHER_FROM = 3.2;
const GATHER_SECONDS = 1.3;
const axis = new Vector3();
const rotation = new Quaternion();

/** How far apart a stack's cubes are, some seconds after its game ended. 0 is in place. */
export function scatterAt(seconds: number): number {
  const burst = 0.55 * (1 - Math.exp(-7 * seconds)) + 0.15 * seconds;
  return burst * (1 - easeInOut((seconds - GATHER_FROM) / GATHER_SECONDS));
}

/** A number from -1 to 1 that is always the same for a cell. */
function wobble(x: number, y: number, salt: number): number {
  return Math.sin(x * 127.1 + y * 311.7 + salt * 74.7);
}

/** Moves a cube out from the middle of its stack, and toward the viewer. */
export function scatter(cube: Cube, stackHeight: number, amount: number): void {
  const { x, y } = cube;
  axis.set(wobble(x, y, 1), wobble(x, y, 2), wobble(x, y, 3));
  cube.x += ((x - WIDTH / 2) * 1.1 + axis.x * 2.5) * amount;
  cube.y += ((y - stackHeight * 0.3) * 0.35 + 2.5 + axis.y * 2) * amount;
  cube.z += (6 + axis.z * 5) * amount;
  cube.rotation = rotation.setFromAxisAngle(axis.normalize(), amount * 3);
}
