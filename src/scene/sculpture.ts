import { Matrix4, Quaternion, Vector3 } from 'three';
import { type Cell, PIECE_TYPES } from '../game/index.ts';
import { SHAPE } from './batches/shapes.ts';
import { between } from './motion.ts';
import type { Palette } from './palette.ts';
import type { Stage } from './stage.ts';

/** Its centre, and the size of its cubes, in world units. */
const CENTRE = new Vector3(0, 15, -4);
const CUBE_SIZE = 2.7;
const UP = new Vector3(0, 1, 0);
const CELLS: readonly Cell[] = [...PIECE_TYPES, 'G'];

/** Places are in cubes from the centre. A cube whose `cell` is null is shrinking away. */
interface Part {
  cell: Cell | null;
  lastCell: Cell;
  goal: Vector3;
  place: Vector3;
  size: number;
  /** The rate at which it closes in on its goal. */
  pace: number;
  axis: Vector3;
}

/** A picture of floating cubes, which fly to their new places when the picture changes. */
export class Sculpture {
  private readonly parts: Part[] = [];
  private readonly matrix = new Matrix4();

  get standing(): boolean {
    return this.parts.some(({ cell }) => cell !== null);
  }

  build(picture: string): void {
    const rows = picture.split(' ');
    const cubes = rows.flatMap((row, y) =>
      [...row].flatMap((letter, x) => {
        const cell = CELLS.find((known) => known === letter);
        return cell
          ? [{ cell, goal: new Vector3(x - (row.length - 1) / 2, (rows.length - 1) / 2 - y, 0) }]
          : [];
      }),
    );
    for (const part of this.parts) part.cell = null;
    for (const [n, { cell, goal }] of cubes.entries()) {
      const axis = new Vector3().randomDirection();
      const { place = axis.clone().multiplyScalar(6), size = 0 } = this.parts[n] ?? {};
      this.parts[n] = { cell, lastCell: cell, goal, place, size, pace: between(5, 11), axis };
    }
  }

  draw({ cubes, under, rig, shared, still }: Stage, palette: Palette, seconds: number): void {
    const time = shared.uTime.value;
    const facing = new Quaternion().setFromAxisAngle(
      UP,
      still ? 0 : rig.pose.yaw + 0.42 * Math.sin(time * 0.35),
    );
    this.matrix.compose(CENTRE, facing, new Vector3().setScalar(CUBE_SIZE));
    for (const part of this.parts) {
      const { cell, lastCell, goal, place, axis } = part;
      const share = still ? 1 : 1 - Math.exp(-part.pace * seconds);
      place.lerp(goal, share);
      part.size += (Number(cell !== null) - part.size) * share;
      if (part.size < 0.01) continue;
      // A cube tumbles, and swings out in depth, for as long as it is away from its place.
      const away = place.distanceTo(goal);
      const z =
        place.z + axis.z * Math.min(away, 2) + 0.22 * Math.sin(time * 1.1 + goal.x * 0.8 + goal.y * 0.5);
      const { x, y } = place;
      const color = palette.colorOf(lastCell);
      const rotation = new Quaternion().setFromAxisAngle(axis, away);
      const glow = 0.04 + shared.uBeat.value * 0.08;
      under.add(this.matrix, {
        shape: SHAPE.glow,
        x,
        y,
        z,
        width: 3.2,
        height: 3.2,
        color,
        power: 0.3 * part.size,
      });
      cubes.add(this.matrix, {
        x,
        y,
        z,
        size: part.size,
        rotation,
        color,
        mark: palette.markOf(lastCell),
        glow,
      });
    }
  }
}
