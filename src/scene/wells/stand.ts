import { Box3, Vector3 } from 'three';
import { VISIBLE_ROWS } from '../../game/index.ts';
import { approach } from '../motion.ts';
import { TERRACE_WIDTH } from './case-geometry.ts';

/** A well's own place in the world, for one that is not laid out on the page. */
export interface Stand {
  /** The middle of its lowest row's front edge. */
  x: number;
  y: number;
  z: number;
  /** Radians. At a positive yaw it faces to the right. */
  yaw: number;
  /** A cell's size in world units. */
  cell: number;
}

const GLIDE_RATE = 2.6;

/** Moves a stand a little way toward its goal. */
export function glide(stand: Stand, goal: Stand, seconds: number): void {
  for (const key of ['x', 'y', 'z', 'yaw', 'cell'] as const)
    stand[key] = approach(stand[key], goal[key], GLIDE_RATE, seconds);
}

const corner = new Vector3();

/** Grows a box, or makes one, to hold a well on its terrace. */
export function enclose(bounds: Box3 | null, { x, y, z, cell }: Stand): Box3 {
  const reach = (TERRACE_WIDTH / 2) * cell;
  return (bounds ?? new Box3())
    .expandByPoint(corner.set(x - reach, y - 4 * cell, z))
    .expandByPoint(corner.set(x + reach, y + (VISIBLE_ROWS + 2) * cell, z));
}
