import { type GameEvent, type Piece, shapeOf, WIDTH } from '../../game/index.ts';
import { SHAPE } from '../batches/shapes.ts';
import { between, TAU } from '../motion.ts';
import type { Palette } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { ShownWell } from './shown-well.ts';

const UP = TAU / 4;

/** The middle of a piece, and its size, in cells. */
function boundsOf(piece: Piece) {
  const { left, right, bottom, top } = shapeOf(piece);
  const [width, height] = [right - left + 1, top - bottom + 1];
  return { x: piece.x + left + width / 2, y: piece.y + bottom + height / 2, width, height };
}

/** The small, frequent answers to steering a piece in a large well. */
export class PieceEffects {
  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {}

  handleEvent(well: ShownWell, event: GameEvent): void {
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
        this.stirWorld(well, event.piece);
        break;
      case 'rotate':
        this.rotate(well, event.piece, event.turn === 'ccw' ? 1 : -1, event.spin !== 'none');
        this.stirWorld(well, event.piece);
        break;
      case 'softDrop':
      case 'hardDrop':
        this.drop(well, event.piece, event.rows, event.type === 'hardDrop');
        break;
      case 'lock':
        if (well.slot.lead) this.stage.handleMoment({ type: 'drop' });
        if (event.lines === 0) this.land(well, event.piece);
        break;
    }
  }

  private stirWorld(well: ShownWell, piece: Piece): void {
    if (well.slot.lead)
      this.stage.handleMoment({ type: 'move', side: (boundsOf(piece).x - WIDTH / 2) / (WIDTH / 2 - 1) });
  }

  private move(well: ShownWell, piece: Piece, columns: number): void {
    const { x, y, width, height } = boundsOf(piece);
    this.stage.flares.add(well.matrix, {
      shape: SHAPE.glow,
      x: x - columns / 2,
      y,
      width: width + 1 + Math.abs(columns),
      height: height + 1,
      color: this.palette.colorOf(piece.type),
      power: 0.5,
      life: 0.14,
      behind: true,
    });
    const atWall = columns < 0 ? x - width / 2 === 0 : x + width / 2 === WIDTH;
    if (atWall) well.shake(this.stage, Math.sign(columns) * 0.12, 0);
  }

  /** `way` is 1 for anticlockwise and -1 for clockwise. */
  private rotate(well: ShownWell, piece: Piece, way: number, spun: boolean): void {
    const { flares, sparks, particles, still } = this.stage;
    well.pieceGlow = spun ? 1.6 : 0.4;
    if (!still) well.twist = -way * 0.4;
    if (!spun) return;
    const color = this.palette.colorOf(piece.type);
    const { x, y } = boundsOf(piece);
    flares.add(well.matrix, {
      shape: SHAPE.ring,
      x,
      y,
      z: 0.1,
      width: 7,
      height: 7,
      color,
      power: 1.3,
      life: 0.4,
    });
    for (let n = 0; n < 40 * particles; n++) {
      const angle = between(0, TAU);
      const start = { x: x + Math.cos(angle) * 1.4, y: y + Math.sin(angle) * 1.4, z: 0.2 };
      const flight = { angle: angle + way * 1.3, reach: between(1.5, 3.5), gravity: 0 };
      sparks.add(well.matrix, { ...start, ...flight, radius: 0.09, color, life: 0.5 });
    }
    well.shake(this.stage, way * 0.15, 0);
  }

  private drop(well: ShownWell, piece: Piece, rows: number, hard: boolean): void {
    const { flares, sparks, particles } = this.stage;
    const { cells, left, right } = shapeOf(piece);
    const color = this.palette.colorOf(piece.type);
    const height = Math.min(rows, 16) + 0.5;
    const strength = hard ? { power: 0.85, life: 0.3 } : { power: 0.35, life: 0.16 };
    for (let column = left; column <= right; column++) {
      const x = piece.x + column + 0.5;
      const foot =
        piece.y + 0.5 + Math.max(...cells.filter((cell) => cell[0] === column).map((cell) => cell[1]));
      const trail = { shape: SHAPE.trail, x, y: foot + height / 2, width: 1.1, height, behind: true };
      flares.add(well.matrix, { ...trail, ...strength, color });
      for (let n = 0; hard && n < height * 0.4 * particles; n++) {
        const start = { x: x + between(-0.5, 0.5), y: foot + between(0, height) };
        const flight = { angle: UP, reach: between(0.3, 2), gravity: -3 };
        sparks.add(well.matrix, { ...start, ...flight, radius: 0.07, color, life: between(0.3, 0.6) });
      }
    }
    if (hard) well.shake(this.stage, 0, 0.14 + rows * 0.012);
  }

  /** A lock that clears nothing. */
  private land(well: ShownWell, piece: Piece): void {
    const { flares, sparks, particles, look } = this.stage;
    const { x, y: middle, width, height } = boundsOf(piece);
    const y = middle - height / 2;
    const color = this.palette.colorOf(piece.type);
    well.locked = piece;
    well.lockGlow = look.reducedMotion ? 0 : 0.6;
    const flare = { shape: SHAPE.flare, x, y, z: 0.05, width: width + 3, height: 0.8 };
    if (!look.reducedMotion) flares.add(well.matrix, { ...flare, color, power: 0.9, life: 0.22 });
    for (let n = 0; n < 16 * particles; n++) {
      const across = between(-0.5, 0.5);
      const flight = {
        angle: UP - across * 2.6,
        reach: between(0.6, 2.4),
        depth: between(0.2, 2),
        gravity: 16,
      };
      sparks.add(well.matrix, {
        x: x + across * width,
        y,
        ...flight,
        radius: 0.07,
        color,
        life: between(0.25, 0.45),
      });
    }
  }
}
