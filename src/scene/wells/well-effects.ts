import {
  type GameEvent,
  isLoss,
  type LockEvent,
  PIECE_TYPES,
  VISIBLE_ROWS,
  WIDTH,
} from '../../game/index.ts';
import { SHAPE } from '../batches/shapes.ts';
import { ALARM, GOLD, WHITE } from '../color.ts';
import { between, TAU } from '../motion.ts';
import type { Palette } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { Blasts } from './blasts.ts';
import type { ShownWell } from './shown-well.ts';

const PARTY_SECONDS = 3.5;
const FIREWORKS_PER_SECOND = 4;
const UP = TAU / 4;
const MIDDLE = { x: WIDTH / 2, y: VISIBLE_ROWS / 2 };
/** A pulse starts this far below the well's floor. */
const PULSE_START = -2;

/** The moments that concern a whole well, each in proportion to what it is worth. */
export class WellEffects {
  private readonly blasts: Blasts;

  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {
    this.blasts = new Blasts(stage, palette);
  }

  handleEvent(well: ShownWell, event: GameEvent): void {
    switch (event.type) {
      case 'lock':
        if (event.rows.length > 0) this.clear(well, event);
        break;
      case 'levelUp':
        this.levelUp(well);
        break;
      case 'incoming':
        well.meterGlow = Math.min(1, event.rows);
        break;
      case 'rise':
        this.rise(well, event.rows, event.source !== 'dig');
        break;
      case 'wipe':
        this.wipe(well);
        break;
      case 'end':
        if (isLoss(event.reason)) this.knockOut(well);
        else this.finish(well, false);
        break;
    }
  }

  /** A goal was reached, or with `won` a round was won. */
  finish(well: ShownWell, won: boolean): void {
    const { stage } = this;
    const size = stage.overlay ? 22 : 44;
    well.party = won ? PARTY_SECONDS : Math.max(well.party, 1.2);
    well.tintRim(GOLD, 3);
    if (stage.still) return;
    well.pulse = PULSE_START;
    this.shatterStack(well);
    this.blasts.shockWave(well, MIDDLE.y, GOLD);
    const rays = { shape: SHAPE.rays, ...MIDDLE, z: -2, width: size, height: size, behind: true };
    if (won) stage.flares.add(well.matrix, { ...rays, color: GOLD, power: 0.8, life: PARTY_SECONDS });
  }

  /** Called in each frame of a celebration. */
  fireworks(well: ShownWell, seconds: number): void {
    well.tintRim(GOLD, 2);
    if (Math.random() > seconds * FIREWORKS_PER_SECOND) return;
    const color = Math.random() < 0.5 ? GOLD : this.stage.atmosphere.accent;
    const centre = { x: between(-5, WIDTH + 5), y: between(8, 22), z: between(-9, -3) };
    this.blasts.burst(well, centre, between(4, 7), color, well.slot.small ? 30 : 110);
  }

  private clear(well: ShownWell, { rows, lines, spin, combo, perfect, backToBack, piece }: LockEvent): void {
    const { stage, palette } = this;
    const { flares, atmosphere } = stage;
    const { matrix, slot } = well;
    const great = lines >= 4 || spin === 'full';
    const color =
      backToBack || perfect ? GOLD : spin === 'none' ? atmosphere.accent : palette.colorOf(piece.type);
    const power = Math.min(1, lines * 0.16 + Number(great) * 0.3 + combo * 0.05);
    const y = (rows[0].y + rows[rows.length - 1].y + 1) / 2;
    const flashing = stage.mayFlash(slot.lead === true);
    if (flashing) well.flash = 0.4 + power * 0.6;
    if (great) well.tintRim(color, 1.3);
    if (slot.small) {
      this.blasts.burst(well, { x: MIDDLE.x, y }, 8, color, lines * 5);
      return;
    }

    const wide = slot.lead === true && !stage.overlay;
    const flare = { shape: SHAPE.flare, x: MIDDLE.x, z: 0.1, color, power: 0.9 };
    for (const row of rows) {
      this.blasts.shatter(well, row, power, wide);
      if (flashing) flares.add(matrix, { ...flare, y: row.y + 0.5, width: 17, height: 2, life: 0.3 });
    }
    if (!stage.still) well.dropInto(rows);
    well.lockGlow = 0;
    well.shake(stage, 0, power * 0.55);
    const streak = { y, width: wide ? 30 + power * 50 : 20, height: 2 + power * 4, behind: true };
    if (flashing) flares.add(matrix, { ...flare, ...streak, life: 0.55 });
    if (great) this.blasts.shockWave(well, y, color);
    if (perfect) this.perfect(well);
    if (!wide) return;
    if (flashing) atmosphere.flash(perfect ? 1 : power * 0.7);
    const cubes = rows.flatMap((row) =>
      row.cells.flatMap((kind, x) =>
        kind === '.'
          ? []
          : [{ position: well.pointAt(x + 0.5, row.y + 0.5, -2.5), color: palette.colorOf(kind) }],
      ),
    );
    stage.handleMoment({ type: 'clear', lines, great, perfect, power, cubes });
  }

  private levelUp(well: ShownWell): void {
    const { sparks, atmosphere, particles, still } = this.stage;
    well.tintRim(WHITE, 1);
    if (!still) well.pulse = PULSE_START;
    if (well.slot.lead) atmosphere.hurry(1);
    for (let n = 0; !well.slot.small && n < 200 * particles; n++) {
      const start = { x: n % 2 ? -0.15 : WIDTH + 0.15, y: between(0, VISIBLE_ROWS) };
      const flight = {
        angle: UP + between(-0.35, 0.35),
        reach: between(2, 9),
        depth: between(-3, 1),
        gravity: -8,
      };
      const look = { radius: 0.07, color: atmosphere.accent2, life: 0.8, delay: start.y / 34 };
      sparks.add(well.matrix, { ...start, ...flight, ...look });
    }
  }

  private rise(well: ShownWell, rows: number, attacked: boolean): void {
    const { flares, still } = this.stage;
    if (attacked) well.tintRim(ALARM, 1.2);
    if (well.slot.small) return;
    if (!still) well.lifts.fill(-rows);
    well.locked &&= { ...well.locked, y: well.locked.y + rows };
    if (!attacked) return;
    const height = rows + 3;
    const trail = { shape: SHAPE.trail, x: MIDDLE.x, y: height / 2, z: 0.05, width: WIDTH + 1, height };
    well.shake(this.stage, 0, -0.15 - rows * 0.06);
    flares.add(well.matrix, { ...trail, color: ALARM, power: 0.5, life: 0.5 });
  }

  private wipe(well: ShownWell): void {
    well.tintRim(WHITE, 1);
    if (!this.stage.still) well.pulse = PULSE_START;
    if (well.stack && !well.slot.small) this.blasts.crumble(well, well.stack);
    well.lockGlow = 0;
    well.shake(this.stage, 0, 0.4);
  }

  private knockOut(well: ShownWell): void {
    const { stage } = this;
    const { slot } = well;
    const centre = { x: MIDDLE.x, y: VISIBLE_ROWS * 0.6 };
    well.tintRim(ALARM, 2);
    if (stage.mayFlash(slot.lead === true)) well.flash = 1;
    well.shake(stage, 0.7, 0.5);
    this.blasts.burst(well, centre, 13, ALARM, slot.small ? 40 : 160);
    if (stage.still) return;
    if (slot.small) {
      const ring = { shape: SHAPE.ring, ...centre, width: 34, height: 34 };
      stage.flares.add(well.matrix, { ...ring, color: ALARM, power: 1, life: 0.6 });
    } else {
      this.blasts.shockWave(well, centre.y, ALARM);
      this.shatterStack(well);
    }
  }

  /** A win that follows at once on a reached goal does not start the shattering again. */
  private shatterStack(well: ShownWell): void {
    if (well.sinceEnd > PARTY_SECONDS) well.sinceEnd = 0;
  }

  /** Behind the empty well come rays, a ring in each piece's colour, and a fountain of gold. */
  private perfect(well: ShownWell): void {
    const { flares, sparks, particles, still, overlay } = this.stage;
    const size = well.slot.lead && !overlay ? 56 : 22;
    const behind = { ...MIDDLE, z: -2, behind: true };
    well.party = 1.8;
    if (still) return;
    well.pulse = PULSE_START;
    flares.add(well.matrix, {
      ...behind,
      shape: SHAPE.rays,
      width: size,
      height: size,
      color: GOLD,
      power: 0.6,
      life: 2.2,
    });
    for (const [n, type] of PIECE_TYPES.entries()) {
      const width = size * (0.8 - n * 0.07);
      const ring = { shape: SHAPE.ring, width, height: width, color: this.palette.colorOf(type) };
      flares.add(well.matrix, { ...behind, ...ring, power: 0.8, life: 1.1, delay: n * 0.05 });
    }
    for (let n = 0; n < 500 * particles; n++) {
      const across = between(-1, 1);
      const flight = {
        angle: UP - across * 0.6,
        reach: size * between(0.15, 0.5),
        depth: between(-12, 0),
        gravity: 9,
      };
      const look = { radius: 0.11, color: GOLD, life: between(0.9, 1.6), delay: between(0, 0.9) };
      sparks.add(well.matrix, { x: MIDDLE.x + across * 5, y: 0, z: -1, ...flight, ...look });
    }
  }
}
