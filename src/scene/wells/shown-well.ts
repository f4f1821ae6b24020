import {
  type ClearedRow,
  danger,
  type Game,
  isLoss,
  type Piece,
  ROWS,
  VISIBLE_ROWS,
  type Well,
  WIDTH,
} from '../../game/index.ts';
import { ALARM, AMBER, mixColors, SLATE } from '../color.ts';
import { approach, easeOut, Recoil } from '../motion.ts';
import type { Stage } from '../stage.ts';
import { Placement } from './placement.ts';
import type { WellSlot } from './slot.ts';

/** The visible rows, and those above them where pieces spawn. */
export const DRAWN_ROWS = VISIBLE_ROWS + 4;
/** The viewer, in cells from a well's bottom left corner. Each well has its own, so none is seen askew. */
export const EYE = { x: WIDTH / 2, y: 21, z: 40 };

/** A well on the stage: where it is, and the motion that its game's state does not hold. */
export class ShownWell {
  readonly frame = new Placement();
  readonly hold = new Placement();
  readonly next = new Placement();
  /** In cells. */
  readonly sway = new Recoil();
  readonly bounce = new Recoil();
  /** How far above its place each row is drawn, while it falls or rises into it. */
  readonly lifts = new Float32Array(ROWS);
  hint: Piece | null = null;
  locked: Piece | null = null;
  /** The stack that was last drawn, which outlives a wipe. */
  stack: Well | null = null;

  /** This frame's bottom left corner and cell size, in pixels. */
  left = 0;
  bottom = 0;
  cell = 0;
  alpha = 0;
  danger = 0;
  /** The game's own danger, which `danger` eases to, and the rows that it came of. */
  private threat = 0;
  private load = 0;
  /** From 0 to 1 as danger begins. */
  private alert = 0;
  private lastGame: Game | null = null;
  /** From 0 to 1 as a lost game turns grey. */
  grey = 0;
  /** Rows in the meter, and those of them that may rise now. */
  waiting = 0;
  ready = 0;

  // Each of these is set by an event and falls back to 0.
  lockGlow = 0;
  pieceGlow = 0;
  twist = 0;
  queueSlide = 0;
  holdPop = 0;
  meterGlow = 0;
  flash = 0;
  tint = 0;
  tintColor = 0;
  /** The height of a band of light that runs up the well. */
  pulse = 99;
  /** Seconds of a win that are left to celebrate. */
  party = 0;

  constructor(public slot: WellSlot) {
    this.calm();
  }

  get game(): Game {
    return this.slot.source.game;
  }

  get lost(): boolean {
    const { end } = this.game;
    return end !== null && isLoss(end);
  }

  /** The pixel of a place given in cells. */
  xOf(column: number): number {
    return this.left + column * this.cell;
  }

  yOf(row: number): number {
    return this.bottom - row * this.cell;
  }

  rimColor(accent: number): number {
    // By way of amber, since a cool accent and red mix to grey.
    const warning = mixColors(AMBER, ALARM, Math.min(1, this.danger * 1.6));
    const live = mixColors(accent, warning, this.alert);
    return mixColors(mixColors(live, SLATE, this.grey), this.tintColor, Math.min(1, this.tint));
  }

  /** Knocks it by so many cells, as far as the player allows. */
  shake({ still, look }: Stage, right: number, down: number): void {
    const share = still ? 0 : look.shake * (this.slot.lead ? 1 : 0.4);
    this.sway.kick(right * share);
    this.bounce.kick(down * share);
  }

  tintRim(color: number, strength: number): void {
    this.tintColor = color;
    this.tint = strength;
  }

  /** The rows above a clear start from where they were. */
  dropInto(cleared: readonly ClearedRow[]): void {
    for (let n = 0; n < cleared.length; n++) {
      for (let y = cleared[n].y - n; y < ROWS; y++) this.lifts[y] = n + 1;
    }
  }

  calm(): void {
    this.sway.stop();
    this.bounce.stop();
    this.lifts.fill(0);
    this.lockGlow = this.pieceGlow = this.twist = this.queueSlide = this.holdPop = 0;
    this.meterGlow = this.flash = this.tint = this.party = 0;
    this.pulse = 99;
    this.grey = Number(this.lost);
  }

  step(seconds: number): void {
    const { game } = this;
    // A new round ends the last one's celebration.
    if (game !== this.lastGame) this.party = 0;
    this.lastGame = game;
    this.stack = game.well;
    this.stepPlace(seconds);
    this.readThreat();
    this.stepRim(seconds);
    if (!this.slot.small) this.stepDetail(seconds);
  }

  private stepPlace(seconds: number): void {
    const { frame } = this;
    frame.step(seconds);
    this.sway.step(seconds);
    this.bounce.step(seconds);
    const shown = easeOut(frame.presence);
    this.cell = (frame.width / WIDTH) * (0.85 + 0.15 * shown);
    this.left = frame.x + frame.width / 2 + (this.sway.offset - WIDTH / 2) * this.cell;
    this.bottom = frame.y + frame.height / 2 + (this.bounce.offset + VISIBLE_ROWS / 2) * this.cell;
    this.alpha = shown * (this.slot.faded ? 0.42 : 1);
  }

  private readThreat(): void {
    const { game } = this;
    this.waiting = this.ready = 0;
    for (let i = 0; i < game.garbage.length && !game.end; i++) {
      this.waiting += game.garbage[i].rows;
      if (game.garbage[i].readyAt <= game.time) this.ready = this.waiting;
    }
    // Asked only at a change, since V8 boxes the answer.
    const load = game.end ? 0 : game.well.height + this.waiting;
    if (load !== this.load) this.threat = game.end ? 0 : danger(game);
    this.load = load;
  }

  private stepRim(seconds: number): void {
    this.danger = approach(this.danger, this.threat, 5, seconds);
    this.alert = approach(this.alert, Number(this.danger > 0.12), 7, seconds);
    this.grey = this.lost ? Math.min(1, this.grey + seconds * 1.6) : 0;
    this.flash = approach(this.flash, 0, 7, seconds);
    this.tint = approach(this.tint, 0, 2.5, seconds);
    this.party = Math.max(0, this.party - seconds);
  }

  private stepDetail(seconds: number): void {
    const { lifts } = this;
    this.hold.step(seconds);
    this.next.step(seconds);
    this.lockGlow = approach(this.lockGlow, 0, 9, seconds);
    this.pieceGlow = approach(this.pieceGlow, 0, 10, seconds);
    this.twist = approach(this.twist, 0, 32, seconds);
    this.queueSlide = approach(this.queueSlide, 0, 26, seconds);
    this.holdPop = approach(this.holdPop, 0, 14, seconds);
    this.meterGlow = approach(this.meterGlow, 0, 4, seconds);
    this.pulse = Math.min(99, this.pulse + seconds * 34);
    const kept = Math.exp(-26 * seconds);
    for (let y = 0; y < ROWS; y++) lifts[y] = Math.abs(lifts[y]) < 0.01 ? 0 : lifts[y] * kept;
  }
}
