import { type ClearedRow, type Well, WIDTH } from '../../game/index.ts';
import { between, TAU } from '../motion.ts';
import type { Palette } from '../palette.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import { DRAWN_ROWS, type ShownWell } from './shown-well.ts';

/** The explosions that a well's larger moments are made of. */
export class Blasts {
  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {}

  shockWave(well: ShownWell, y: number, color: number): void {
    const { flares, atmosphere, still, overlay } = this.stage;
    if (still) return;
    const wide = well.slot.lead && !overlay;
    const x = well.xOf(WIDTH / 2);
    const size = well.cell * (wide ? 54 : 20);
    flares.add(SHAPE.ring, x, y, size, size, color, 0.9, 0.9).behind = true;
    flares.add(SHAPE.ring, x, y, size * 1.2, size * 0.2, color, 1.2, 0.7);
    if (wide) atmosphere.ripple(x, y, 1);
  }

  /** A row's cubes fly out to both sides in pieces, and sparks of their colours fly farther. */
  shatter(well: ShownWell, row: ClearedRow, force: number): void {
    const { shards, sparks, particles, still } = this.stage;
    const { cell } = well;
    const y = well.yOf(row.y + 0.5);
    sparks.style(cell * 0.068, cell * 5);
    row.cells.forEach((kind, column) => {
      if (kind === '.') return;
      const color = this.palette.colorOf(kind);
      const x = well.xOf(column + 0.5);
      const outward = (column - 4.5) / 4.5;
      for (let n = Math.random(); !still && n < 2 * particles; n++) {
        const speed = Math.sign(outward) * between(13, 30) * cell * force;
        shards.add(
          x,
          y,
          cell * between(0.3, 0.66),
          color,
          this.palette.markOf(kind),
          speed,
          -cell * between(-2, 11) * force,
        );
      }
      for (let n = Math.random(); n < 18 * particles; n++) {
        const angle = (outward < 0 ? TAU / 2 : 0) + between(-0.3, 0.7) * Math.random() * Math.sign(outward);
        sparks
          .at(x, y + between(-0.5, 0.5) * cell)
          .thrown(angle, cell * between(1.5, 14) * force)
          .lasting(between(0.5, 1.2))
          .add(color);
      }
    });
  }

  /** That share of a stack's cubes jump out of it and fall away. */
  crumble(well: ShownWell, { cells, height }: Well, share: number): void {
    const { shards, sparks, particles, still } = this.stage;
    const { cell } = well;
    sparks.style(cell * 0.068, cell * 9);
    for (let row = 0; row < height && row < DRAWN_ROWS; row++) {
      cells[row].forEach((kind, column) => {
        if (kind === '.' || Math.random() > share * particles) return;
        const color = this.palette.colorOf(kind);
        const x = well.xOf(column + 0.5);
        const y = well.yOf(row + 0.5);
        const outward = column - 4.5 + between(-1, 1);
        const speed = (Math.sign(outward) * between(8, 16) + outward * 2) * cell;
        const mark = this.palette.markOf(kind);
        if (!still) shards.add(x, y, cell * between(0.55, 0.9), color, mark, speed, -cell * between(0, 10));
        for (let n = 0; n < 3; n++) {
          sparks.at(x, y).thrown(TAU / 4 - outward * between(0.2, 0.45), cell * between(2, 9));
          sparks.lasting(between(0.4, 0.9)).add(color);
        }
      });
    }
  }

  burst(x: number, y: number, radius: number, color: number, count: number): void {
    const { sparks, particles } = this.stage;
    sparks.style(radius * 0.011, radius * 0.8);
    for (let n = 0; n < count * particles; n++) {
      sparks
        .at(x, y)
        .thrown(between(0, TAU), radius * Math.sqrt(between(0.1, 1)))
        .lasting(between(0.6, 1.2))
        .add(color);
    }
  }
}
