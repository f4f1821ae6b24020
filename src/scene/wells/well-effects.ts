import {
  type GameEvent,
  isLoss,
  type LockEvent,
  PIECE_TYPES,
  VISIBLE_ROWS,
  WIDTH,
} from '../../game/index.ts';
import { ALARM, GOLD, WHITE } from '../color.ts';
import { between, TAU } from '../motion.ts';
import type { Palette } from '../palette.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import { Blasts } from './blasts.ts';
import type { ShownWell } from './shown-well.ts';

const PARTY_SECONDS = 3.5;
const FIREWORKS_A_SECOND = 4;

/** The moments that concern a whole well, each in proportion to what it is worth. */
export class WellEffects {
  private readonly blasts: Blasts;

  constructor(
    private readonly stage: Stage,
    private readonly palette: Palette,
  ) {
    this.blasts = new Blasts(stage, palette);
  }

  hear(well: ShownWell, event: GameEvent): void {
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

  private clear(well: ShownWell, { rows, lines, spin, combo, perfect, backToBack, piece }: LockEvent): void {
    const { stage } = this;
    const { flares, atmosphere } = stage;
    const { cell, slot } = well;
    const great = lines >= 4 || spin === 'full';
    const color =
      backToBack || perfect ? GOLD : spin === 'none' ? atmosphere.accent : this.palette.colorOf(piece.type);
    const power = Math.min(1, lines * 0.16 + Number(great) * 0.3 + combo * 0.05);
    const x = well.xOf(WIDTH / 2);
    const y = well.yOf((rows[0].y + rows[rows.length - 1].y + 1) / 2);
    const flashing = stage.mayFlash(slot.lead === true);
    if (flashing) well.flash = 0.4 + power * 0.6;
    if (great) well.tintRim(color, 1.3);
    if (slot.small) {
      this.blasts.burst(x, y, cell * 8, color, lines * 5);
      return;
    }

    const wide = slot.lead && !stage.overlay;
    for (const row of rows) {
      this.blasts.shatter(well, row, wide ? 1 + power : 0.75);
      if (flashing) flares.add(SHAPE.flare, x, well.yOf(row.y + 0.5), cell * 17, cell * 2, color, 0.9, 0.3);
    }
    if (!stage.still) well.dropInto(rows);
    well.lockGlow = 0;
    well.shake(stage, 0, power * 0.55);
    if (flashing)
      flares.add(
        SHAPE.flare,
        x,
        y,
        cell * (wide ? 30 + power * 50 : 20),
        cell * (2 + power * 4),
        color,
        0.9,
        0.55,
      ).behind = true;
    if (great) this.blasts.shockWave(well, y, color);
    if (wide) atmosphere.hurry(power);
    if (wide && flashing) atmosphere.surge(perfect ? 1.3 : power * 0.8);
    if (perfect) this.perfect(well);
  }

  private levelUp(well: ShownWell): void {
    const { sparks, atmosphere, particles, still } = this.stage;
    const { cell } = well;
    well.tintRim(WHITE, 1);
    if (!still) well.pulse = -2;
    if (well.slot.lead) atmosphere.hurry(1);
    sparks.style(cell * 0.06, -cell * 8);
    for (let n = 0; !well.slot.small && n < 200 * particles; n++) {
      const row = between(0, VISIBLE_ROWS);
      sparks.delay = row / 34;
      sparks
        .at(well.xOf(n % 2 ? -0.15 : WIDTH + 0.15), well.yOf(row))
        .thrown(TAU / 4 + between(-0.35, 0.35), cell * between(2, 9))
        .lasting(0.8)
        .add(atmosphere.accent2);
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
    well.shake(this.stage, 0, -0.15 - rows * 0.06);
    flares.add(
      SHAPE.trail,
      well.xOf(WIDTH / 2),
      well.yOf(height / 2),
      well.cell * 11,
      well.cell * height,
      ALARM,
      0.5,
      0.5,
    ).behind = false;
  }

  private wipe(well: ShownWell): void {
    well.tintRim(WHITE, 1);
    if (!this.stage.still) well.pulse = -2;
    if (well.stack && !well.slot.small) this.blasts.crumble(well, well.stack, 1);
    well.lockGlow = 0;
    well.shake(this.stage, 0, 0.4);
  }

  private knockOut(well: ShownWell): void {
    const { stage } = this;
    const { cell, slot } = well;
    const x = well.xOf(WIDTH / 2);
    const y = well.yOf(VISIBLE_ROWS * 0.6);
    well.tintRim(ALARM, 2);
    if (stage.mayFlash(slot.lead === true)) well.flash = 1;
    well.shake(stage, 0.7, 0.5);
    this.blasts.burst(x, y, cell * 13, ALARM, slot.small ? 40 : 160);
    if (slot.small) {
      if (!stage.still) stage.flares.add(SHAPE.ring, x, y, cell * 34, cell * 34, ALARM, 1, 0.6);
      return;
    }
    this.blasts.shockWave(well, y, ALARM);
    this.blasts.crumble(well, well.game.well, 0.45);
  }

  /** A goal reached, or with `won` a round won. */
  finish(well: ShownWell, won: boolean): void {
    const { stage } = this;
    const size = well.cell * (stage.overlay ? 22 : 44);
    const y = well.yOf(VISIBLE_ROWS / 2);
    well.party = won ? PARTY_SECONDS : Math.max(well.party, 1.2);
    well.tintRim(GOLD, 3);
    if (stage.still) return;
    well.pulse = -2;
    this.blasts.shockWave(well, y, GOLD);
    if (won) stage.flares.add(SHAPE.rays, well.xOf(WIDTH / 2), y, size, size, GOLD, 0.8, PARTY_SECONDS);
  }

  /** Called each frame of a celebration. */
  fireworks(well: ShownWell, seconds: number): void {
    well.tintRim(GOLD, 2);
    if (Math.random() > seconds * FIREWORKS_A_SECOND) return;
    const color = Math.random() < 0.5 ? GOLD : this.stage.atmosphere.accent;
    this.blasts.burst(
      well.xOf(between(-4, 14)),
      well.yOf(between(8, 20)),
      well.cell * between(4, 7),
      color,
      well.slot.small ? 30 : 110,
    );
  }

  /** Sunrise in the empty well: rays, a ring in each piece's colour, and a fountain of gold. */
  private perfect(well: ShownWell): void {
    const { flares, sparks, particles, still, overlay } = this.stage;
    const { cell } = well;
    const x = well.xOf(WIDTH / 2);
    const y = well.yOf(VISIBLE_ROWS / 2);
    const size = cell * (well.slot.lead && !overlay ? 56 : 22);
    well.party = 1.8;
    if (still) return;
    well.pulse = -2;
    flares.add(SHAPE.rays, x, y, size, size, GOLD, 0.75, 2.2);
    PIECE_TYPES.forEach((type, index) => {
      const ring = flares.add(
        SHAPE.ring,
        x,
        y,
        size * (0.8 - index * 0.07),
        size * (0.8 - index * 0.07),
        this.palette.colorOf(type),
        0.8,
        1.1,
      );
      ring.age = index * -0.05;
      ring.behind = true;
    });
    sparks.style(cell * 0.11, cell * 9);
    for (let n = 0; n < 500 * particles; n++) {
      const across = between(-1, 1);
      sparks.delay = between(0, 0.9);
      sparks
        .at(x + across * cell * 5, well.bottom)
        .thrown(TAU / 4 - across * 0.6, size * between(0.15, 0.5))
        .lasting(between(0.9, 1.6))
        .add(GOLD);
    }
  }
}
