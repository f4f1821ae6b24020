import { Quaternion, Vector3 } from 'three';
import { dropDistance, lockProgress, type Piece, shapeOf, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import type { Cube } from '../batches/cubes.ts';
import { SHAPE } from '../batches/shapes.ts';
import { ALARM, AMBER, WHITE } from '../color.ts';
import { clamp01 } from '../motion.ts';
import type { Palette } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { createFrameGeometry } from './case-geometry.ts';
import { Frames, Panes } from './cases.ts';
import { Previews } from './previews.ts';
import { scatter, scatterAt } from './scatter.ts';
import { DRAWN_ROWS, type ShownWell } from './shown-well.ts';

/** A cube's centre is this deep, which puts its face in the well's front plane. */
const CUBE_Z = -0.5;
const METER_X = -0.48;
const TOWARD_VIEWER = new Vector3(0, 0, 1);

function covers(piece: Piece, x: number, y: number): boolean {
  const { masks, left, bottom } = shapeOf(piece);
  const row = y - piece.y - bottom;
  const column = x - piece.x - left;
  return row >= 0 && row < masks.length && column >= 0 && (masks[row] & (1 << column)) !== 0;
}

/** The centres of a piece's cells that are low enough to be drawn, if it were `drop` rows lower. */
function cellsOf(piece: Piece, drop = 0): { x: number; y: number }[] {
  return shapeOf(piece)
    .cells.map(([x, y]) => ({ x: piece.x + x + 0.5, y: piece.y + y - drop + 0.5 }))
    .filter(({ y }) => y < DRAWN_ROWS);
}

/** Draws wells as lit cubes in cases of glass and metal. */
export class LargeWells {
  readonly frames: Frames;
  private readonly panes: Panes;
  private readonly previews: Previews;

  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {
    this.frames = new Frames(stage.shared, createFrameGeometry());
    this.panes = new Panes(stage.shared);
    this.previews = new Previews(stage, palette);
    stage.adopt(this.frames);
    stage.adopt(this.panes);
  }

  add(well: ShownWell): void {
    const { look, atmosphere, rig } = this.stage;
    const { game } = well;
    const { piece } = game;
    const color = piece ? this.palette.colorOf(piece.type) : 0;
    const drop = piece && !game.end && look.ghostOpacity > 0 ? dropDistance(game.well, piece) : 0;
    this.frames.add(well, atmosphere.accent);
    this.panes.add(well, atmosphere.accent, rig.camera.position, color, drop);
    if (piece) this.drawPiece(well, piece, color);
    this.drawStack(well);
    if (piece && drop > 0) this.drawGhost(well, piece, drop, color);
    if (well.hint) this.drawHint(well, well.hint);
    if (well.waiting > 0) this.drawMeter(well);
    this.previews.add(well);
  }

  /** Lets this well's piece light its neighbours, and its rim light the world. */
  placeLights(well: ShownWell): void {
    const { lights, atmosphere } = this.stage;
    const { piece } = well.game;
    lights.placeSpill(
      well.pointAt(WIDTH / 2, 7, -5),
      well.rimColor(atmosphere.accent),
      well.rimPower + well.flash * 2,
    );
    if (!piece) return;
    const { left, right, bottom, top } = shapeOf(piece);
    const centre = well.pointAt(piece.x + (left + right + 1) / 2, piece.y + (bottom + top + 1) / 2, 1.4);
    lights.placeLamp(centre, this.palette.colorOf(piece.type), (1 - well.grey) * well.cell);
  }

  /** A ghost racer's cubes are all of glass. */
  private addCube(well: ShownWell, cube: Cube): void {
    (well.slot.faded ? this.stage.glass : this.stage.cubes).add(well.matrix, cube);
  }

  /** The piece is always exactly where the game has it. */
  private drawPiece(well: ShownWell, piece: Piece, color: number): void {
    const { grey, twist } = well;
    const mark = this.palette.markOf(piece.type);
    const glow = (0.2 + well.pieceGlow * 0.3 - lockProgress(well.game) * 0.5) * (1 - grey);
    const rotation = new Quaternion().setFromAxisAngle(TOWARD_VIEWER, twist);
    const power = 0.42 * (1 - grey) * well.alpha;
    for (const { x, y } of cellsOf(piece)) {
      // It is a little in front of a stack that is still falling into place.
      this.addCube(well, { x, y, z: CUBE_Z + 0.01, color, mark, glow, grey, rotation });
      this.stage.under.add(well.matrix, { shape: SHAPE.glow, x, y, width: 3.4, height: 3.4, color, power });
    }
  }

  private drawStack(well: ShownWell): void {
    const { palette } = this;
    const { cells, height } = well.game.well;
    const locked = well.lockGlow > 0 ? well.locked : null;
    // An opponent's cubes stay near their own well, and out of the player's.
    const scattered = scatterAt(well.sinceEnd) * (well.slot.lead ? 1 : 0.3);
    for (let y = 0; y < height && y < DRAWN_ROWS; y++) {
      const row = y + well.lifts[y];
      if (row < -0.9) continue;
      // A rising row grows out of the floor.
      const sunk = Math.max(0, -row);
      const size = sunk > 0 ? new Vector3(1, 1 - sunk, 1) : 1;
      const pulse = 0.4 / (1 + (y - well.pulse) ** 2);
      // Grey runs down from the top.
      const grey = clamp01(well.grey * 5 - 4 + y / 6) * Math.min(1, well.grey * 20);
      for (let x = 0; x < WIDTH; x++) {
        const mark = palette.markOf(cells[y][x]);
        if (mark === 0) continue;
        const glow = locked && covers(locked, x, y) ? well.lockGlow : pulse;
        const color = palette.colors[mark];
        const cube: Cube = { x: x + 0.5, y: row + 0.5 + sunk / 2, z: CUBE_Z, size, color, mark, glow, grey };
        if (scattered > 0) scatter(cube, height, scattered);
        this.addCube(well, cube);
      }
    }
  }

  private drawGhost(well: ShownWell, piece: Piece, drop: number, color: number): void {
    const opacity = Math.sqrt(this.stage.look.ghostOpacity) * well.alpha;
    for (const { x, y } of cellsOf(piece, drop)) {
      if (covers(piece, x - 0.5, y - 0.5)) continue;
      this.stage.glass.add(well.matrix, { x, y, z: CUBE_Z, size: 0.96, color, mark: 0, opacity });
    }
  }

  private drawHint(well: ShownWell, hint: Piece): void {
    const outline = {
      shape: SHAPE.dashes,
      z: 0.03,
      width: 1,
      height: 1,
      color: WHITE,
      power: 0.95 * well.alpha,
    };
    for (const cell of cellsOf(hint)) this.stage.over.add(well.matrix, { ...outline, ...cell });
    if (!well.hintFilled) return;
    const color = this.palette.colorOf(hint.type);
    const glow = { shape: SHAPE.glow, width: 3, height: 3, color, power: 0.4 * well.alpha };
    for (const cell of cellsOf(hint)) {
      this.stage.glass.add(well.matrix, {
        ...cell,
        z: CUBE_Z,
        size: 0.96,
        color,
        mark: 0,
        opacity: well.alpha,
      });
      this.stage.under.add(well.matrix, { ...glow, ...cell });
    }
  }

  /** The meter has a segment for each row: hollow amber while it waits, and solid red once it may rise. */
  private drawMeter(well: ShownWell): void {
    const { over, time, still } = this.stage;
    const { matrix, alpha } = well;
    const rows = Math.min(well.waiting, VISIBLE_ROWS);
    const throb = still ? 0.5 : 0.5 + 0.5 * Math.sin(time * 8);
    const warning = clamp01(well.ready / 6) * (0.35 + 0.35 * throb) + well.meterGlow * 0.6;
    const place = { x: METER_X, z: 0.03 };
    const glow = { shape: SHAPE.glow, y: rows / 2, width: 2.4, height: rows * 1.5 + 2 };
    over.add(matrix, { ...place, ...glow, color: ALARM, power: warning * alpha });
    const ready = { shape: SHAPE.bar, color: ALARM, power: (1.15 + 0.25 * throb) * alpha };
    const waiting = { shape: SHAPE.hollowBar, color: AMBER, power: alpha };
    for (let row = 0; row < rows; row++) {
      over.add(matrix, {
        ...place,
        ...(row < well.ready ? ready : waiting),
        y: row + 0.5,
        width: 0.36,
        height: 0.9,
      });
    }
  }
}
