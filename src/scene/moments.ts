import type { Vector3 } from 'three';

export interface ClearedCube {
  /** In world units. */
  position: Vector3;
  color: number;
}

/** Something that a leading player did, which the world answers. */
export type Moment =
  /** The piece was moved or turned. `side` is its place, from -1 at the left wall to 1 at the right. */
  | { type: 'move'; side: number }
  | { type: 'drop' }
  /** A `great` clear is a quad or a full spin. `power` is what the clear was worth, from 0 to 1. */
  | { type: 'clear'; lines: number; great: boolean; perfect: boolean; power: number; cubes: ClearedCube[] };
