import { type GameEvent, type Piece, shapeOf, WIDTH } from '../../game/index.ts';
import { between, TAU } from '../motion.ts';
import type { Palette } from '../palette.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import type { ShownWell } from './shown-well.ts';

/** The small, frequent answers to steering a piece in a large well. */
export class PieceEffects {
  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {}

  hear(well: ShownWell, event: GameEvent): void {
    switch (event.type) {
      case 'spawn':
        well.twist = 0;
        // A swap with the hold spawns a piece and leaves the queue as it is.
        if (!this.stage.still && well.holdPop < 1) well.queueSlide = 1;
        break;
      case 'hold':
        well.queueSlide = 0;
        if (!this.stage.still) well.holdPop = 1;
        break;
      case 'move':
        this.move(well, event.piece, event.columns);
        break;
      case 'rotate':
        this.rotate(well, event.piece, event.turn === 'ccw' ? 1 : -1, event.spin !== 'none');
        break;
      case 'softDrop':
      case 'hardDrop':
        this.drop(well, event.piece, event.rows, event.type === 'hardDrop');
        break;
      case 'lock':
        if (event.lines === 0) this.land(well, event.piece);
        break;
    }
  }

  private move(well: ShownWell, piece: Piece, columns: number): void {
    const { left, right, bottom, top } = shapeOf(piece);
    const { cell } = well;
    const x = well.xOf(piece.x + (left + right + 1 - columns) / 2);
    const y = well.yOf(piece.y + (bottom + top + 1) / 2);
    const width = (right - left + 2 + Math.abs(columns)) * cell;
    const color = this.palette.colorOf(piece.type);
    this.stage.flares.add(SHAPE.glow, x, y, width, (top - bottom + 2) * cell, color, 0.5, 0.14).behind = true;
    const atWall = columns < 0 ? piece.x + left === 0 : piece.x + right === WIDTH - 1;
    if (atWall) well.shake(this.stage, Math.sign(columns) * 0.12, 0);
  }

  /** `way` is 1 for anticlockwise and -1 for clockwise. */
  private rotate(well: ShownWell, piece: Piece, way: number, spun: boolean): void {
    const { flares, sparks, particles, still } = this.stage;
    well.pieceGlow = spun ? 1.6 : 0.4;
    if (!still) well.twist = -way * 0.4;
    if (!spun) return;
    const { cell } = well;
    const color = this.palette.colorOf(piece.type);
    const x = well.xOf(piece.x + 1.5);
    const y = well.yOf(piece.y + 1.5);
    flares.add(SHAPE.ring, x, y, cell * 7, cell * 7, color, 1.3, 0.4);
    sparks.style(cell * 0.09, 0);
    for (let n = 0; n < 40 * particles; n++) {
      const angle = between(0, TAU);
      sparks
        .at(x + Math.cos(angle) * cell * 1.4, y - Math.sin(angle) * cell * 1.4)
        .thrown(angle + way * 1.3, cell * between(1.5, 3.5))
        .lasting(0.5)
        .add(color);
    }
    well.shake(this.stage, way * 0.15, 0);
  }

  private drop(well: ShownWell, piece: Piece, rows: number, hard: boolean): void {
    const { flares, sparks, particles } = this.stage;
    const { cells, left, right } = shapeOf(piece);
    const { cell } = well;
    const color = this.palette.colorOf(piece.type);
    const length = Math.min(rows, 16) + 0.5;
    for (let column = left; column <= right; column++) {
      let top = 0;
      for (let n = 0; n < cells.length; n++) if (cells[n][0] === column) top = cells[n][1];
      const x = well.xOf(piece.x + column + 0.5);
      const foot = piece.y + top + 0.5;
      flares.add(
        SHAPE.trail,
        x,
        well.yOf(foot + length / 2),
        cell * 1.1,
        length * cell,
        color,
        hard ? 0.85 : 0.35,
        hard ? 0.3 : 0.16,
      );
      sparks.style(cell * 0.07, -cell * 3);
      for (let n = 0; hard && n < length * 0.4 * particles; n++) {
        sparks
          .at(x + between(-0.5, 0.5) * cell, well.yOf(foot + Math.random() * length))
          .thrown(TAU / 4, cell * between(0.3, 2))
          .lasting(between(0.3, 0.6))
          .add(color);
      }
    }
    if (hard) well.shake(this.stage, 0, 0.14 + rows * 0.012);
  }

  /** A lock that clears nothing. */
  private land(well: ShownWell, piece: Piece): void {
    const { flares, sparks, particles, look } = this.stage;
    const { left, right, bottom } = shapeOf(piece);
    const { cell } = well;
    const color = this.palette.colorOf(piece.type);
    const x = well.xOf(piece.x + (left + right + 1) / 2);
    const y = well.yOf(piece.y + bottom);
    const width = (right - left + 1) * cell;
    well.locked = piece;
    well.lockGlow = look.reducedMotion ? 0 : 0.6;
    if (!look.reducedMotion) flares.add(SHAPE.flare, x, y, width + cell * 3, cell * 0.8, color, 0.9, 0.22);
    sparks.style(cell * 0.07, cell * 16);
    for (let n = 0; n < 16 * particles; n++) {
      const across = between(-0.5, 0.5);
      sparks
        .at(x + across * width, y)
        .thrown(TAU / 4 - across * 2.6, cell * between(0.6, 2.4))
        .lasting(between(0.25, 0.45))
        .add(color);
    }
  }
}
