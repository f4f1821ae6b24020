import { type PieceType, SHAPES } from '../../game/index.ts';
import { SHAPE } from '../batches/shapes.ts';
import type { Rect } from '../look.ts';
import type { Palette } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Placement } from './placement.ts';
import type { ShownWell } from './shown-well.ts';

/** A piece and the air around it, in its own cubes. */
const SPACE = { width: 4.8, height: 2.9 };
const MAX_SIZE = 0.9;

/** A piece's centre and the size of its cubes, in the well's cells. */
interface Preview {
  x: number;
  y: number;
  size: number;
  glow: number;
  grey: number;
}

/** The hold and next panels. The top cell of each is left for a label. */
export class Previews {
  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {}

  add(well: ShownWell): void {
    if (well.hold.presence > 0) this.drawHold(well, this.drawPanel(well, well.hold));
    if (well.next.presence > 0) this.drawQueue(well, this.drawPanel(well, well.next));
  }

  private drawHold(well: ShownWell, { x, y, width, height }: Rect): void {
    const { game, holdPop } = well;
    if (!game.hold) return;
    const size = Math.min(MAX_SIZE, width / SPACE.width, (height - 1) / SPACE.height);
    this.drawPiece(well, game.hold, {
      x: x + width / 2,
      y: y - (height + 0.8) / 2,
      size: size * (1 - holdPop * 0.3) * well.hold.presence,
      glow: holdPop * 0.4,
      grey: Math.max(well.grey, game.holdUsed ? 0.85 : 0),
    });
  }

  private drawQueue(well: ShownWell, { x, y, width, height }: Rect): void {
    const { game, queueSlide, grey } = well;
    const count = Math.min(game.setup.rules.previews, game.queue.length);
    const pitch = (height - 1.15) / count;
    const fullSize = Math.min(MAX_SIZE, width / SPACE.width, pitch / SPACE.height) * well.next.presence;
    for (let n = 0; n < count; n++) {
      const last = n === count - 1;
      const place = n + (last ? 0 : queueSlide);
      // The last grows in its place, once the one before has left it.
      const size = fullSize * (1 - 0.16 * Math.min(1, place)) * (last ? 1 - 2 * queueSlide : 1);
      const glow = n === 0 ? 0.08 : -0.05;
      this.drawPiece(well, game.queue[n], {
        x: x + width / 2,
        y: y - 1 - (place + 0.5) * pitch,
        size,
        glow,
        grey,
      });
    }
  }

  /** Returns the panel's rect in the well's cells. */
  private drawPanel(well: ShownWell, placement: Placement): Rect {
    const { under, atmosphere } = this.stage;
    const rect = well.cellsOf(placement);
    const { width, height } = rect;
    under.add(well.matrix, {
      shape: SHAPE.panel,
      x: rect.x + width / 2,
      y: rect.y - height / 2,
      width,
      height,
      color: well.rimColor(atmosphere.accent),
      power: well.alpha * placement.presence,
      detail: 0.32,
    });
    return rect;
  }

  private drawPiece(well: ShownWell, type: PieceType, { x, y, size, glow, grey }: Preview): void {
    if (size <= 0) return;
    const { cubes, glass, under } = this.stage;
    const { cells, left, right, bottom, top } = SHAPES[type][0];
    const color = this.palette.colorOf(type);
    const mark = this.palette.markOf(type);
    const power = 0.3 * well.alpha * (1 - grey);
    under.add(well.matrix, { shape: SHAPE.glow, x, y, width: size * 5.4, height: size * 4, color, power });
    for (const [column, row] of cells) {
      (well.slot.faded ? glass : cubes).add(well.matrix, {
        x: x + (column - (left + right) / 2) * size,
        y: y + (row - (bottom + top) / 2) * size,
        z: -size / 2,
        size,
        color,
        mark,
        glow,
        grey,
      });
    }
  }
}
