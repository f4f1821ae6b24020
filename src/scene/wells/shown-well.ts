import { Matrix4, Vector3 } from 'three';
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
import type { Framing } from '../camera/framing.ts';
import { ALARM, AMBER, mixColors, SLATE } from '../color.ts';
import type { Rect } from '../look.ts';
import { approach, easeOut, Recoil } from '../motion.ts';
import type { Stage } from '../stage.ts';
import { Placement } from './placement.ts';
import type { WellSlot } from './slot.ts';
import { glide, type Stand } from './stand.ts';

/** The visible rows, and those above them where pieces spawn. */
export const DRAWN_ROWS = VISIBLE_ROWS + 4;
/** The value of `pulse` and `sinceEnd` while there is neither. */
const NEVER = 99;
/** The most cells that play may knock a well from its place. */
const MAX_SHAKE = 0.25;
/** While the camera faces a well, the well leans so that it is seen from before the middle of this row. */
const VIEWPOINT_ROW = 16;
const FLAT_DEPTH = 0.04;
const step = new Matrix4();

/** A well on the stage: where it is, and the motion that its game's state does not hold. */
export class ShownWell {
  readonly frame = new Placement();
  readonly hold = new Placement();
  readonly next = new Placement();
  /** From the well's space to the world's. Its unit is a cell, and its origin is the front bottom left corner. */
  readonly matrix = new Matrix4();
  /** In cells. */
  readonly sway = new Recoil();
  readonly bounce = new Recoil();
  /** How far above its place each row is drawn, while it falls or rises into it. */
  readonly lifts = new Float32Array(ROWS);
  hint: Piece | null = null;
  /** Whether the hint is a piece of glass, and not only an outline. */
  hintFilled = false;
  locked: Piece | null = null;
  /** The stack that was last drawn, which outlives a wipe. */
  stack: Well | null = null;

  /** A cell's size in world units. */
  cell = 0;
  alpha = 0;
  danger = 0;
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
  pulse = NEVER;
  /** Seconds of a win that are left to celebrate. */
  party = 0;
  /** Seconds since the game was seen to end, which time the shattering of its stack. */
  sinceEnd = NEVER;

  /** From 0 to 1 as danger begins. */
  private alert = 0;
  /** These glide to what the slot asks for. */
  private stand: Stand | null = null;
  private turn = 0;
  private lastGame: Game | null = null;

  constructor(public slot: WellSlot) {
    this.clearEffects();
  }

  get game(): Game {
    return this.slot.source.game;
  }

  get lost(): boolean {
    const { end } = this.game;
    return end !== null && isLoss(end);
  }

  /** The world's point for a point of the well. */
  pointAt(x: number, y: number, z = 0): Vector3 {
    return new Vector3(x, y, z).applyMatrix4(this.matrix);
  }

  /** A rect of the page in the well's cells, with `y` at its top. */
  cellsOf({ x, y, width, height }: Rect): Rect {
    const { frame } = this;
    const pixels = frame.width / WIDTH;
    return {
      x: (x - frame.x) / pixels,
      y: VISIBLE_ROWS - (y - frame.y) / pixels,
      width: width / pixels,
      height: height / pixels,
    };
  }

  rimColor(accent: number): number {
    // It goes by way of amber, since a cool accent and red mix to grey.
    const warning = mixColors(AMBER, ALARM, Math.min(1, this.danger * 1.6));
    const live = mixColors(this.slot.color ?? accent, warning, this.alert);
    return mixColors(mixColors(live, SLATE, this.grey), this.tintColor, Math.min(1, this.tint));
  }

  get rimPower(): number {
    return 1 - this.grey * 0.55 + this.flash * 0.9;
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
    for (const [n, row] of cleared.entries()) this.lifts.fill(n + 1, row.y - n);
  }

  clearEffects(): void {
    this.sway.stop();
    this.bounce.stop();
    this.lifts.fill(0);
    this.lockGlow = this.pieceGlow = this.twist = this.queueSlide = this.holdPop = 0;
    this.meterGlow = this.flash = this.tint = this.party = 0;
    this.pulse = this.sinceEnd = NEVER;
    this.grey = Number(this.lost);
  }

  step(seconds: number): void {
    const { game } = this;
    // A new round ends the last one's celebration.
    if (game !== this.lastGame) {
      this.party = 0;
      this.sinceEnd = NEVER;
    }
    this.lastGame = game;
    this.stack = game.well;
    this.frame.step(seconds);
    this.stepStand(seconds);
    this.sway.step(seconds);
    this.bounce.step(seconds);
    this.alpha = easeOut(this.frame.presence) * (this.slot.faded ? 0.42 : 1);
    this.readMeter();
    this.stepRim(seconds);
    if (!this.slot.small) this.stepDetail(seconds);
  }

  /** Where the well stands in the world: on its own stand, or else where the resting camera sees it in its rect. */
  standIn(framing: Framing): Stand {
    const { frame, stand, turn } = this;
    if (stand) return stand;
    const cell = frame.width / WIDTH / framing.pixelsPerUnit;
    return {
      x: framing.xOf(frame.x + frame.width / 2),
      y: framing.yOf(frame.y + frame.height),
      z: 0,
      yaw: turn,
      cell,
    };
  }

  /** Whether the resting camera sees it exactly in its rect. */
  get onPage(): boolean {
    return !this.stand && this.turn === 0;
  }

  /** Brings `matrix` up to date. */
  place({ framing, rig, look }: Stage): void {
    const { frame, matrix, sway, bounce } = this;
    const { x, y, z, yaw, cell: fullCell } = this.standIn(framing);
    const shown = easeOut(frame.presence);
    const cell = fullCell * (frame.wanted ? 0.85 + 0.15 * shown : shown);
    const shaken = MAX_SHAKE / Math.max(MAX_SHAKE, Math.hypot(sway.offset, bounce.offset));
    const middleY = y + (VISIBLE_ROWS / 2) * fullCell;
    this.cell = cell;
    matrix.makeRotationY(yaw).setPosition(x, middleY, z);
    matrix.multiply(step.makeScale(cell, cell, look.flat ? cell * FLAT_DEPTH : cell));
    matrix.multiply(
      step.makeTranslation(sway.offset * shaken - WIDTH / 2, -bounce.offset * shaken - VISIBLE_ROWS / 2, 0),
    );
    if (!this.onPage) return;

    // Without this lean, a well at the edge of the screen would show its cubes' sides in place of their faces.
    const { pose, squareness } = rig;
    const share = squareness / pose.distance;
    const leanX = (pose.x + pose.eyeX - x) * share;
    const leanY = (pose.y + pose.eyeY - y - VIEWPOINT_ROW * cell) * share;
    matrix.multiply(step.makeShear(0, 0, 0, 0, leanX, leanY));
  }

  private stepStand(seconds: number): void {
    const { stand, turn = 0 } = this.slot;
    this.turn = approach(this.turn, turn, 4, seconds);
    if (stand && this.stand) glide(this.stand, stand, seconds);
    else this.stand = stand ? { ...stand } : null;
  }

  private readMeter(): void {
    const { game } = this;
    this.waiting = this.ready = 0;
    if (game.end) return;
    for (const { rows, readyAt } of game.garbage) {
      this.waiting += rows;
      if (readyAt <= game.time) this.ready = this.waiting;
    }
  }

  private stepRim(seconds: number): void {
    this.danger = approach(this.danger, this.game.end ? 0 : danger(this.game), 5, seconds);
    this.alert = approach(this.alert, Number(this.danger > 0.12), 7, seconds);
    this.grey = this.lost ? Math.min(1, this.grey + seconds * 0.6) : 0;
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
    this.pulse = Math.min(NEVER, this.pulse + seconds * 34);
    this.sinceEnd = Math.min(NEVER, this.sinceEnd + seconds);
    const kept = Math.exp(-26 * seconds);
    for (let y = 0; y < ROWS; y++) lifts[y] = Math.abs(lifts[y]) < 0.01 ? 0 : lifts[y] * kept;
  }
}
