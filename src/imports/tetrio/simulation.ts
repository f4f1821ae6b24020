import {
  type Command,
  clearFullRows,
  createWell,
  type Piece,
  type PieceType,
  place,
  raiseRow,
  shapeOf,
  type Turn,
  VISIBLE_ROWS,
} from '../../game/index.ts';
import { AutoShift } from './auto-shift.ts';
import { FallingPiece } from './falling-piece.ts';
import type { KeyEvent, SourceEvent, SourceWell } from './file.ts';
import { INSTANT_SOFT_DROP } from './limits.ts';
import { Meter } from './meter.ts';
import { millisecondsOf, type Options } from './options.ts';
import { PieceOrder } from './random.ts';
import { Tally } from './tally.ts';

/** After a piece has locked by itself, a hard drop is ignored for this many steps of the simulation. */
const SAFE_LOCK_STEPS = 7;
const QUARTER_TURNS: Record<string, number> = { rotateCW: 1, rotate180: 2, rotateCCW: 3 };
const TURN_BY_QUARTERS: (Turn | null)[] = [null, 'cw', 'cw180', 'ccw'];
/** Our replay is dealt whole bags, and stays at least this far ahead, so that Take over has the true pieces. */
const DEAL = 20 * 7;

export function firstPieces({ seed, no_szo }: Options): string {
  return new PieceOrder(seed, no_szo).letters(0, 2 * DEAL);
}

/** One lock: its frame with the fraction, and where in the log it ends. */
export interface SimulatedLock {
  frame: number;
  lines: number;
  sent: number[];
  logLength: number;
}

/** Plays one well frame by frame as TETR.IO does, and writes down what happens as commands of our engine. */
export class Simulation {
  readonly log: Command[] = [];
  readonly locks: SimulatedLock[] = [];
  private readonly options: Options;
  private readonly well = createWell();
  private readonly order: PieceOrder;
  private readonly meter: Meter;
  private readonly tally: Tally;
  private readonly autoShift: AutoShift;
  private readonly keysDown = new Set<string>();
  private falling: FallingPiece;
  /** Where the log last put the piece. */
  private logged: Piece | null = null;
  private held: PieceType | null = null;
  private holdUsed = false;
  private piecesTaken = 1;
  private piecesDealt = 2 * DEAL;
  private safeLock = 0;
  private over = false;
  private frame = 0;
  private subframe = 0;
  /** Counted since the last lock. */
  private presses = 0;
  private dropPoints = 0;

  /** `seatsByGameId` has every well of the round. */
  constructor(
    private readonly source: SourceWell,
    private readonly seatsByGameId: ReadonlyMap<unknown, number>,
  ) {
    const { options } = source;
    this.options = options;
    this.order = new PieceOrder(options.seed, options.no_szo);
    this.meter = new Meter(options, seatsByGameId.size === 2);
    this.tally = new Tally(options, this.meter);
    this.autoShift = new AutoShift(options.handling);
    this.falling = new FallingPiece(this.order.at(0), this.well.masks, options);
  }

  run(): this {
    const { events, frames } = this.source;
    let next = 0;
    for (; this.frame <= frames && !this.over; this.frame++) {
      this.subframe = 0;
      while (events[next]?.frame === this.frame && !this.over) this.handleEvent(events[next++]);
      if (this.frame < frames) this.advance(1);
    }
    return this;
  }

  private get at(): number {
    return millisecondsOf(this.frame + this.subframe);
  }

  private handleEvent(event: SourceEvent): void {
    if ('key' in event) {
      if (event.subframe > this.subframe) this.advance(event.subframe);
      if (this.over) return;
      if (event.type === 'keydown') this.handlePress(event);
      else this.handleRelease(event.key);
    } else if (event.type === 'confirm') {
      this.meter.confirm(event.attack, this.frame);
    } else {
      const rows = this.meter.receive(event.attack);
      if (rows === 0) return;
      const [{ hole }] = this.meter.forecast(this.frame).slice(-1);
      const from = this.seatsByGameId.get(event.attack.gameid) ?? 0;
      this.log.push({ type: 'garbage', at: this.at, rows, hole, from, seen: 0 });
    }
  }

  private handlePress({ key, hoisted }: KeyEvent): void {
    this.keysDown.add(key);
    this.presses++;
    if (key === 'moveLeft' || key === 'moveRight') {
      this.autoShift.press(key === 'moveLeft' ? -1 : 1, hoisted);
      this.shift(1);
    } else if (key === 'hold') {
      this.hold();
    } else if (key === 'hardDrop') {
      if (this.options.allow_harddrop && this.safeLock === 0) this.lock(true);
    } else if (Object.hasOwn(QUARTER_TURNS, key) && (key !== 'rotate180' || this.options.allow180)) {
      this.turn(QUARTER_TURNS[key]);
    }
  }

  private handleRelease(key: string): void {
    this.keysDown.delete(key);
    if (key === 'moveLeft' || key === 'moveRight') this.autoShift.release(key === 'moveLeft' ? -1 : 1);
  }

  /** Plays on to a later point of this frame: first the sideways repeats, and then gravity. */
  private advance(subframe: number): void {
    if (this.over) return;
    const frames = subframe - this.subframe;
    this.subframe = subframe;
    this.shift(this.autoShift.advance(frames));
    if (this.safeLock > 0) this.safeLock--;

    const { falling } = this;
    const { y } = falling.piece;
    let rows = falling.outOfResets && falling.grounded ? 1 : this.fallIn(frames);
    while (rows > 0 && falling.fall(Math.min(1, rows))) rows -= Math.min(1, rows);
    if (falling.piece.y < y) {
      if (this.keysDown.has('softDrop')) this.dropPoints += y - falling.piece.y;
      this.logPiece();
    }
    if (rows <= 0 || !falling.rest(frames)) return;
    if (this.options.handling.safelock) this.safeLock = SAFE_LOCK_STEPS;
    this.lock(false);
  }

  private fallIn(frames: number): number {
    const { sdf } = this.options.handling;
    let rows = this.tally.gravity(this.frame) * frames;
    // The least speed of a soft drop counts for each step, however short, so every key event speeds it up.
    if (this.keysDown.has('softDrop'))
      rows = sdf === INSTANT_SOFT_DROP ? 400 * frames : Math.max(rows * sdf, 0.05 * sdf);
    return rows + this.falling.extraGravity * frames;
  }

  private get instantGravity(): boolean {
    const { handling, gravitymay20g } = this.options;
    const gravity = this.tally.gravity(this.frame);
    if (gravity > VISIBLE_ROWS && gravitymay20g) return true;
    const fast = handling.sdf === INSTANT_SOFT_DROP || gravity * handling.sdf > VISIBLE_ROWS;
    return fast && handling.may20g && this.keysDown.has('softDrop');
  }

  private shift(columns: number): void {
    let moved = 0;
    while (moved < columns && this.falling.shift(this.autoShift.direction, this.instantGravity)) moved++;
    if (moved > 0) this.logPiece();
  }

  private turn(quarters: number): void {
    const turn = TURN_BY_QUARTERS[quarters % 4];
    if (!turn || !this.falling.turn(turn)) return;
    if (this.falling.againstWall) this.autoShift.cut();
    this.logPiece();
  }

  private hold(): void {
    if (this.holdUsed || !this.options.display_hold) return;
    const released = this.held ?? this.order.at(this.piecesTaken++);
    this.held = this.falling.piece.type;
    this.holdUsed = true;
    // Presses are counted at the lock, and a repeat counts as none.
    this.log.push({ type: 'hold', at: this.at, repeat: true });
    this.spawn(released);
  }

  private spawn(type: PieceType): void {
    const { handling, clutch } = this.options;
    if (this.falling.againstWall) this.autoShift.cut();
    this.falling = new FallingPiece(type, this.well.masks, this.options);
    this.logged = null;
    if (clutch && this.tally.combo >= 0) this.falling.lift();
    this.over = this.falling.blocked;
    if (this.over) return;
    if (handling.ihs === 'hold' && this.keysDown.has('hold')) this.hold();
    // A hold has spawned and turned a piece of its own.
    if (this.over || this.logged) return;
    if (handling.irs === 'hold') {
      const down = Object.keys(QUARTER_TURNS).filter((key) => this.keysDown.has(key));
      this.turn(down.reduce((sum, key) => sum + QUARTER_TURNS[key], 0));
    }
    if (this.instantGravity && this.falling.fallToFloor() > 0) this.logPiece();
  }

  private lock(hard: boolean): void {
    const { falling, well, tally, options, frame } = this;
    this.logPiece();
    if (hard) this.dropPoints += 2 * falling.fallToFloor();
    const { piece, spin } = falling;
    place(well, piece);
    const rows = clearFullRows(well);
    const lines = rows.length;
    const garbage = rows.some(({ cells }) => cells.includes('G'));
    const { points, attack, sent } = tally.count({ lines, spin, perfect: well.height === 0, garbage }, frame);
    const holes = lines > 0 ? [] : this.meter.rise(frame);
    const room = holes.every((hole) => raiseRow(well, hole));
    this.log.push({
      type: 'place',
      at: this.at,
      hard,
      keys: this.presses,
      points: points + this.dropPoints,
      level: tally.level,
      attack,
      sent,
      holes,
      waiting: this.meter.forecast(frame),
      dealt: this.deal(),
    });
    this.locks.push({ frame: frame + this.subframe, lines, sent, logLength: this.log.length });
    this.presses = this.dropPoints = 0;
    this.holdUsed = false;

    const above = piece.y + shapeOf(piece).bottom >= VISIBLE_ROWS;
    const lockedOut = above && !options.nolockout && !(lines > 0 && options.clutch);
    const finished = options.objective_type === 'lines' && tally.lines >= options.objective_count;
    this.over = !room || lockedOut || finished;
    if (!this.over) this.spawn(this.order.at(this.piecesTaken++));
  }

  private deal(): string {
    if (this.piecesDealt - this.piecesTaken > DEAL) return '';
    this.piecesDealt += DEAL;
    return this.order.letters(this.piecesDealt - DEAL, DEAL);
  }

  private logPiece(): void {
    const { piece, spin } = this.falling;
    if (piece === this.logged) return;
    this.logged = piece;
    const { x, y, orientation } = piece;
    this.log.push({ type: 'put', at: this.at, x, y, orientation, soft: this.keysDown.has('softDrop'), spin });
  }
}
