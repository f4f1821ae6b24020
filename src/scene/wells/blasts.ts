import { Vector3 } from 'three';
import { type ClearedRow, type Well, WIDTH } from '../../game/index.ts';
import { SHAPE } from '../batches/shapes.ts';
import { between, TAU } from '../motion.ts';
import type { Palette } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { DRAWN_ROWS, type ShownWell } from './shown-well.ts';

const SPARK_RADIUS = 0.075;
/** Cells a second, at which a cleared cube leaves its well. */
const SLIDE_SPEED = 50;
/** It slides at this depth, until it is this far from the well's middle, and so hides no piece or preview. */
const BEHIND_GLASS = -2.2;
const PAST_PANELS = 12.5;

/** The explosions that a well's larger moments are made of. Places are in the well's cells. */
export class Blasts {
  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {}

  /** Its rings pass behind the well, where the next piece is already falling. */
  shockWave(well: ShownWell, y: number, color: number): void {
    const { flares, still, overlay } = this.stage;
    if (still) return;
    const size = well.slot.lead && !overlay ? 54 : 20;
    const ring = { shape: SHAPE.ring, x: WIDTH / 2, y, color, detail: WIDTH / 2, behind: true };
    flares.add(well.matrix, {
      ...ring,
      z: -2,
      width: size,
      height: size,
      power: 0.8,
      life: 0.9,
    });
    flares.add(well.matrix, {
      ...ring,
      z: 0.1,
      width: size * 1.2,
      height: size * 0.2,
      power: 1.2,
      life: 0.7,
    });
  }

  /**
   * A row's cubes slide out of both sides of the well, and only then tumble: some past the camera, and the
   * rest into the world. With `wide` unset they stay near the well.
   */
  shatter(well: ShownWell, row: ClearedRow, power: number, wide: boolean): void {
    const { shards, sparks, particles, still } = this.stage;
    const y = row.y + 0.5;
    const force = wide ? 1 + power : 0.6;
    for (const [column, kind] of row.cells.entries()) {
      if (kind === '.') continue;
      const color = this.palette.colorOf(kind);
      const x = column + 0.5;
      const side = Math.sign(x - WIDTH / 2);
      if (!still && Math.random() < particles * 1.5) {
        const depth = (column + row.y) % 2 ? between(14, 26) : -between(16, 34);
        const sideways = SLIDE_SPEED * (wide ? between(0.7, 1.1) : 0.4);
        shards.add(well.matrix, {
          start: new Vector3(x, y, BEHIND_GLASS),
          speed: new Vector3(side * sideways, between(3, 13) * force, wide ? depth * force : 0),
          slideSeconds: ((wide ? PAST_PANELS : WIDTH / 2) - Math.abs(x - WIDTH / 2)) / sideways,
          size: wide ? between(0.6, 0.95) : 0.5,
          gravity: wide ? 9 : 30,
          color,
          mark: this.palette.markOf(kind),
        });
      }
      for (let n = Math.random(); n < 16 * particles; n++) {
        const angle = (side < 0 ? TAU / 2 : 0) + between(-0.3, 0.7) * Math.random() * side;
        const flight = { angle, reach: between(1.5, 14) * force, depth: between(-7, 7) * force, gravity: 5 };
        const look = { radius: SPARK_RADIUS, color, life: between(0.5, 1.2) };
        sparks.add(well.matrix, { x, y: y + between(-0.5, 0.5), z: 0.2, ...flight, ...look });
      }
    }
  }

  /** A stack's cubes jump out of it and fall away. */
  crumble(well: ShownWell, { cells, height }: Well): void {
    const { shards, sparks, particles, still } = this.stage;
    for (let row = 0; row < height && row < DRAWN_ROWS; row++) {
      for (const [column, kind] of cells[row].entries()) {
        if (kind === '.' || Math.random() > particles) continue;
        const color = this.palette.colorOf(kind);
        const start = new Vector3(column + 0.5, row + 0.5, 0.3);
        const outward = start.x - WIDTH / 2 + between(-1, 1);
        const speed = new Vector3(
          Math.sign(outward) * between(20, 36) + outward * 2,
          between(0, 10),
          between(-14, 6),
        );
        const mark = this.palette.markOf(kind);
        if (!still)
          shards.add(well.matrix, { start, speed, size: between(0.55, 0.9), gravity: 40, color, mark });
        for (let n = 0; n < 3; n++) {
          const flight = { angle: TAU / 4 - outward * between(0.2, 0.45), reach: between(2, 9), gravity: 9 };
          sparks.add(well.matrix, {
            ...start,
            ...flight,
            radius: SPARK_RADIUS,
            color,
            life: between(0.4, 0.9),
          });
        }
      }
    }
  }

  /** A ball of sparks. */
  burst(
    well: ShownWell,
    centre: { x: number; y: number; z?: number },
    radius: number,
    color: number,
    count: number,
  ): void {
    const { sparks, particles } = this.stage;
    for (let n = 0; n < count * particles; n++) {
      const way = new Vector3().randomDirection().multiplyScalar(radius * between(0.6, 1));
      const flight = { angle: Math.atan2(way.y, way.x), reach: Math.hypot(way.x, way.y), depth: way.z };
      const look = { radius: radius * 0.013, gravity: radius * 0.8, color, life: between(0.6, 1.2) };
      sparks.add(well.matrix, { ...centre, ...flight, ...look });
    }
  }
}
