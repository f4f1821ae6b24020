import { type PieceType, SHAPES } from '../../game/index.ts';
import type { Palette } from '../palette.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import type { Placement } from './placement.ts';
import type { ShownWell } from './shown-well.ts';

/** A piece and the air around it, in its own cubes. */
const SPACE = { width: 4.8, height: 2.9 };

/** The hold and next panels. The top cell of each is left for a label. */
export function drawPreviews(stage: Stage, palette: Palette, well: ShownWell): void {
  const { cubes } = stage;
  const { hold, next, game, cell } = well;
  if (hold.presence > 0) {
    drawPanel(stage, well, hold);
    const size = Math.min(cell * 0.9, hold.width / SPACE.width, (hold.height - cell) / SPACE.height);
    cubes.grey = Math.max(well.grey, game.holdUsed ? 0.85 : 0);
    cubes.glow = well.holdPop * 0.4;
    const y = hold.y + (hold.height + cell * 0.8) / 2;
    if (game.hold)
      drawPiece(stage, palette, game.hold, hold.x + hold.width / 2, y, size * (1 - well.holdPop * 0.3));
  }
  if (next.presence > 0) {
    drawPanel(stage, well, next);
    const count = Math.min(game.setup.rules.previews, game.queue.length);
    const pitch = (next.height - cell * 1.15) / count;
    const size = Math.min(cell * 0.9, next.width / SPACE.width, pitch / SPACE.height);
    for (let n = 0; n < count; n++) {
      const last = n === count - 1;
      const place = n + (last ? 0 : well.queueSlide);
      const scale = (1 - 0.16 * Math.min(1, place)) * (last ? 1 - well.queueSlide : 1);
      cubes.glow = n === 0 ? 0.08 : -0.08;
      drawPiece(
        stage,
        palette,
        game.queue[n],
        next.x + next.width / 2,
        next.y + cell + (place + 0.5) * pitch,
        size * scale,
      );
    }
  }
}

/** Also readies the pen for the pieces in it. */
function drawPanel({ under, cubes, atmosphere }: Stage, well: ShownWell, panel: Placement): void {
  const { x, y, width, height, presence } = panel;
  const alpha = well.alpha * presence;
  under.add(
    SHAPE.panel,
    x + width / 2,
    y + height / 2,
    width,
    height,
    well.rimColor(atmosphere.accent),
    alpha,
    well.cell * 0.32,
  );
  cubes.lookFrom(x, y, 1);
  cubes.alpha = alpha;
  cubes.grey = well.grey;
  cubes.thickness = well.slot.faded ? 0 : 1;
}

function drawPiece(
  stage: Stage,
  palette: Palette,
  type: PieceType,
  x: number,
  y: number,
  size: number,
): void {
  if (size < 0.5) return;
  const { cubes, under } = stage;
  const { cells, left, right, bottom, top } = SHAPES[type][0];
  const color = palette.colorOf(type);
  // The piece stays square to the screen, and the eye wanders around it.
  const wander = Math.sin(stage.shared.uDrift.value * 0.6 + y * 0.006);
  cubes.eye.set(x + wander * size * 5, y - size * 7, size * 26);
  under.add(SHAPE.glow, x, y, size * 5.4, size * 4, color, 0.3 * cubes.alpha * (1 - cubes.grey));
  for (let n = 0; n < cells.length; n++) {
    const column = cells[n][0] - (left + right) / 2;
    const row = cells[n][1] - (bottom + top) / 2;
    cubes.add(x + column * size, y - row * size, size, color, palette.markOf(type));
  }
}
