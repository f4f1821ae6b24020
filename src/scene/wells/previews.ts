import { type PieceType, SHAPES } from '../../game/index.ts';
import type { Palette } from '../palette.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import type { Placement } from './placement.ts';
import type { ShownWell } from './shown-well.ts';

/** A piece and the air around it, in its own cubes. */
const SPACE = { width: 4.8, height: 2.9 };

/** The hold and next panels. The top cell of each is left for a label. */
export class Previews {
  /** The centre of the piece that is drawn next, and the size of its cubes. */
  private x = 0;
  private y = 0;
  private size = 0;

  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {}

  add(well: ShownWell): void {
    if (well.hold.presence > 0) this.drawHold(well);
    if (well.next.presence > 0) this.drawQueue(well);
  }

  private drawHold(well: ShownWell): void {
    const { cubes } = this.stage;
    const { hold, game, cell, holdPop } = well;
    this.drawPanel(well, hold);
    if (!game.hold) return;
    const size = Math.min(cell * 0.9, hold.width / SPACE.width, (hold.height - cell) / SPACE.height);
    cubes.grey = Math.max(well.grey, game.holdUsed ? 0.85 : 0);
    cubes.glow = holdPop * 0.4;
    this.y = hold.y + (hold.height + cell * 0.8) / 2;
    this.size = size * (1 - holdPop * 0.3);
    this.drawPiece(game.hold);
  }

  private drawQueue(well: ShownWell): void {
    const { next, game, cell, queueSlide } = well;
    this.drawPanel(well, next);
    const count = Math.min(game.setup.rules.previews, game.queue.length);
    const pitch = (next.height - cell * 1.15) / count;
    const size = Math.min(cell * 0.9, next.width / SPACE.width, pitch / SPACE.height);
    for (let n = 0; n < count; n++) {
      const last = n === count - 1;
      const place = n + (last ? 0 : queueSlide);
      this.stage.cubes.glow = n === 0 ? 0.08 : -0.08;
      this.y = next.y + cell + (place + 0.5) * pitch;
      // The last grows in its place, once the one before has left it.
      this.size = size * (1 - 0.16 * Math.min(1, place)) * (last ? 1 - 2 * queueSlide : 1);
      this.drawPiece(game.queue[n]);
    }
  }

  /** Also readies the pen for the pieces in it. */
  private drawPanel(well: ShownWell, { x, y, width, height, presence }: Placement): void {
    const { under, cubes, atmosphere } = this.stage;
    const alpha = well.alpha * presence;
    this.x = x + width / 2;
    under.at(this.x, y + height / 2).sized(width, height);
    under
      .lit(alpha)
      .detailed(well.cell * 0.32)
      .add(SHAPE.panel, well.rimColor(atmosphere.accent));
    cubes.reset();
    cubes.alpha = alpha;
    cubes.grey = well.grey;
    cubes.thickness = well.slot.faded ? 0 : 1;
  }

  private drawPiece(type: PieceType): void {
    const { x, y, size, palette } = this;
    if (size < 0.5) return;
    const { cubes, under, shared } = this.stage;
    const { cells, left, right, bottom, top } = SHAPES[type][0];
    const color = palette.colorOf(type);
    // The piece stays square to the screen, and the eye wanders around it.
    const wander = Math.sin(shared.drift * 0.6 + y * 0.006);
    cubes.sized(size).eye.set(x + wander * size * 5, y - size * 7, size * 26);
    under.at(x, y).sized(size * 5.4, size * 4);
    under.lit(0.3 * cubes.alpha * (1 - cubes.grey)).add(SHAPE.glow, color);
    for (let n = 0; n < cells.length; n++) {
      const column = cells[n][0] - (left + right) / 2;
      const row = cells[n][1] - (bottom + top) / 2;
      cubes.at(x + column * size, y - row * size).add(color, palette.markOf(type));
    }
  }
}
