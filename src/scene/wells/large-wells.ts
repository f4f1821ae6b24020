import { dropDistance, lockProgress, type Piece, shapeOf, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import { ALARM, AMBER, WHITE } from '../color.ts';
import { clamp01 } from '../motion.ts';
import type { Palette } from '../palette.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import { Cases } from './cases.ts';
import { Previews } from './previews.ts';
import { DRAWN_ROWS, EYE, type ShownWell } from './shown-well.ts';

function covers(piece: Piece, x: number, y: number): boolean {
  const { masks, left, bottom } = shapeOf(piece);
  const row = y - piece.y - bottom;
  const column = x - piece.x - left;
  return row >= 0 && row < masks.length && column >= 0 && (masks[row] & (1 << column)) !== 0;
}

/** Draws wells as lit cubes in glass cases. */
export class LargeWells {
  private readonly cases: Cases;
  private readonly previews: Previews;

  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {
    this.cases = new Cases(stage.shared);
    this.previews = new Previews(stage, palette);
    stage.adopt(this.cases);
  }

  add(well: ShownWell): void {
    const { cubes, over, look, atmosphere } = this.stage;
    const { game } = well;
    const { piece } = game;
    const color = piece ? this.palette.colorOf(piece.type) : 0;
    const drop = piece && !game.end && look.ghostOpacity > 0 ? dropDistance(game.well, piece) : 0;
    this.cases.add(well, atmosphere.accent, color, drop);

    cubes.reset().eye.set(well.xOf(EYE.x), well.yOf(EYE.y), EYE.z * well.cell);
    cubes.alpha = well.alpha;
    // Through a translucent cube its neighbours' sides would show.
    cubes.thickness = well.slot.faded ? 0 : 0.8;
    if (piece) this.drawPiece(well, piece, color);
    this.drawStack(well);
    if (piece && drop > 0) {
      over.lit(Math.sqrt(look.ghostOpacity) * well.alpha);
      this.outline(well, piece, drop, SHAPE.tile, color);
    }
    if (well.hint) {
      over.lit(0.95 * well.alpha);
      this.outline(well, well.hint, 0, SHAPE.dashes, WHITE);
    }
    if (well.waiting > 0) this.drawMeter(well);
    this.previews.add(well);
  }

  /** It is always exactly where the game has it, and it leaves the pen's lamp on for the stack. */
  private drawPiece(well: ShownWell, piece: Piece, color: number): void {
    const { cubes, under } = this.stage;
    const { cells, left, right, bottom, top } = shapeOf(piece);
    const mark = this.palette.markOf(piece.type);
    const alive = 1 - well.grey;
    cubes.grey = well.grey;
    cubes.glow = (0.2 + well.pieceGlow * 0.3 - lockProgress(well.game) * 0.45) * alive;
    cubes.turn.z = well.twist;
    // In front of a stack that is still falling into place.
    cubes.z = 0.01;
    for (let n = 0; n < cells.length; n++) {
      const row = piece.y + cells[n][1];
      if (row >= DRAWN_ROWS) continue;
      const x = well.xOf(piece.x + cells[n][0] + 0.5);
      const y = well.yOf(row + 0.5);
      cubes.at(x, y).sized(well.cell).add(color, mark);
      under
        .at(x, y)
        .sized(well.cell * 3.4, well.cell * 3.4)
        .lit(0.42 * alive * well.alpha)
        .add(SHAPE.glow, color);
    }
    cubes.z = cubes.turn.z = 0;
    cubes.lampColor = color;
    cubes.lamp.set(
      well.xOf(piece.x + (left + right + 1) / 2),
      well.yOf(piece.y + (bottom + top + 1) / 2),
      1.1 * alive,
    );
  }

  private drawStack(well: ShownWell): void {
    const { cubes } = this.stage;
    const { palette } = this;
    const { cells, height } = well.game.well;
    cubes.sized(well.cell);
    const locked = well.lockGlow > 0 ? well.locked : null;
    for (let y = 0; y < height && y < DRAWN_ROWS; y++) {
      const row = y + well.lifts[y];
      if (row < -0.9) continue;
      // A rising row grows out of the floor.
      const sunk = Math.max(0, -row);
      cubes.stretch.y = 1 - sunk;
      const pulse = 0.4 / (1 + (y - well.pulse) ** 2);
      // Grey runs down from the top.
      cubes.grey = clamp01(well.grey * 5 - 4 + y / 6) * Math.min(1, well.grey * 20);
      for (let x = 0; x < WIDTH; x++) {
        const mark = palette.markOf(cells[y][x]);
        if (mark === 0) continue;
        cubes.glow = locked && covers(locked, x, y) ? well.lockGlow : pulse;
        cubes.at(well.xOf(x + 0.5), well.yOf(row + 0.5 + sunk / 2)).add(palette.colors[mark], mark);
      }
    }
  }

  private outline(well: ShownWell, piece: Piece, drop: number, shape: number, color: number): void {
    const { cells } = shapeOf(piece);
    for (let n = 0; n < cells.length; n++) {
      const x = piece.x + cells[n][0];
      const y = piece.y + cells[n][1] - drop;
      if (y >= DRAWN_ROWS || (drop > 0 && covers(piece, x, y))) continue;
      this.stage.over
        .at(well.xOf(x + 0.5), well.yOf(y + 0.5))
        .sized(well.cell, well.cell)
        .add(shape, color);
    }
  }

  /** A segment a row: hollow amber while it waits, solid red once it may rise. */
  private drawMeter(well: ShownWell): void {
    const { over, time, still } = this.stage;
    const { cell, alpha } = well;
    const rows = Math.min(well.waiting, VISIBLE_ROWS);
    const x = well.xOf(-0.42);
    const throb = still ? 0.5 : 0.5 + 0.5 * Math.sin(time * 8);
    const warning = clamp01(well.ready / 6) * (0.35 + 0.35 * throb) + well.meterGlow * 0.6;
    over
      .at(x, well.yOf(rows / 2))
      .sized(cell * 2.4, cell * (rows * 1.5 + 2))
      .lit(warning * alpha)
      .add(SHAPE.glow, ALARM);
    for (let row = 0; row < rows; row++) {
      const ready = row < well.ready;
      const power = ready ? 1.15 + 0.25 * throb : 1;
      over
        .at(x, well.yOf(row + 0.5))
        .sized(cell * 0.36, cell * 0.9)
        .lit(power * alpha)
        .add(ready ? SHAPE.bar : SHAPE.hollowBar, ready ? ALARM : AMBER);
    }
  }
}
