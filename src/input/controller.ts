import {
  fallTime,
  fits,
  type GameEvent,
  type Move,
  nextTimerAt,
  type Piece,
  type Run,
  TURNS,
  VISIBLE_ROWS,
} from '../game/index.ts';
import type { PlayAction } from './bindings.ts';
import { DropGuard } from './drop-guard.ts';
import type { Handling } from './handling.ts';

/** Microseconds per row at which a soft drop crosses the well within a millisecond. */
const INSTANT_ROW_TIME = 1000 / VISIBLE_ROWS;

const SHIFTS = {
  left: { columns: -1, slide: 'slideLeft' },
  right: { columns: 1, slide: 'slideRight' },
} as const;

/**
 * Turns presses into commands. It steps its run from one due moment to the next, so the game does not
 * depend on when `update` is called. Times are game milliseconds, negative during the countdown.
 */
export class Controller {
  private readonly held = new Set<PlayAction>();
  /** Held directions, the last pressed first, each with the time of its next repeat. */
  private directions: { way: keyof typeof SHIFTS; dueAt: number }[] = [];
  private cutUntil = 0;
  /** In microseconds, since a soft drop can be faster than a row a millisecond. */
  private softDueAt = 0;
  private started = false;
  /** True from a spawn until the turn and hold keys that are down have been applied to it. */
  private pieceIsNew = false;
  private readonly guard = new DropGuard();

  constructor(
    readonly run: Run,
    public handling: Handling,
    /** Called with each event that this controller's commands and steps cause. */
    private readonly onEvent?: (event: GameEvent) => void,
  ) {}

  /** `stamp` is when the device reported the press, in milliseconds on any clock. */
  press(action: PlayAction, time: number, stamp = time): void {
    this.update(time);
    // An event can be stamped before the frame that was last drawn.
    this.setHeld(action, true, this.started ? this.run.game.time : time);
    if (!this.started) return;
    if (action !== 'hard') this.guard.noteOtherPress();
    else if (this.guard.isAccident(this.run.game.time, stamp) && this.handling.dropGuard) return;
    if (action === 'soft') this.softDrop(false);
    else this.issue(action, false);
    this.playHeld();
  }

  release(action: PlayAction, time: number, stamp = time): void {
    this.update(time);
    this.setHeld(action, false, time);
    if (action === 'hard') this.guard.noteRelease(stamp);
    if (this.started) this.playHeld();
  }

  /** Records that an action is down or up, and plays nothing. A press during a pause does only this. */
  setHeld(action: PlayAction, down: boolean, time: number): void {
    const wasLeading = this.directions.at(0)?.way === action;
    this.directions = this.directions.filter(({ way }) => way !== action);
    if (down) this.held.add(action);
    else this.held.delete(action);
    const dueAt = time + this.handling.das;
    if (down && (action === 'left' || action === 'right')) this.directions.unshift({ way: action, dueAt });
    else if (wasLeading && this.handling.dasCancel) for (const other of this.directions) other.dueAt = dueAt;
  }

  update(time: number): void {
    if (time < 0) return;
    if (!this.started) this.start();
    this.playHeld();
    while (!this.run.game.end && this.run.game.time < time) {
      const from = this.run.events.length;
      this.run.advance(Math.min(time, nextTimerAt(this.run.game), this.nextRepeatAt()));
      this.readEvents(from, false);
      this.playHeld();
    }
  }

  private start(): void {
    this.started = true;
    this.run.advance(this.run.game.time);
    this.playAtSpawn(true, true);
  }

  private playAtSpawn(hold: boolean, turns: boolean): void {
    if (hold && this.held.has('hold') && !this.run.game.holdUsed) this.issue('hold', false);
    this.pieceIsNew = false;
    if (turns) for (const turn of TURNS) if (this.held.has(turn)) this.issue(turn, false);
  }

  private shiftDueAt(): number {
    return this.directions.length > 0 ? Math.max(this.directions[0].dueAt, this.cutUntil) : Infinity;
  }

  private dropDueAt(): number {
    return this.held.has('soft') ? Math.ceil(this.softDueAt / 1000) : Infinity;
  }

  /** A repeat that is overdue is left out, because the stack blocks it until a timer or a press moves the piece. */
  private nextRepeatAt(): number {
    const { time } = this.run.game;
    const shift = this.shiftDueAt();
    const drop = this.dropDueAt();
    return Math.min(shift > time ? shift : Infinity, drop > time ? drop : Infinity);
  }

  /** Issues whatever the held keys call for now. It loops, because a slide can make a drop possible, and the reverse. */
  private playHeld(): void {
    const { game } = this.run;
    const { holdAtSpawn, turnAtSpawn, softDropFirst } = this.handling;
    while (game.piece) {
      if (this.pieceIsNew) {
        this.playAtSpawn(holdAtSpawn, turnAtSpawn);
        continue;
      }
      const { masks } = game.well;
      const canShift =
        this.shiftDueAt() <= game.time && fits(masks, game.piece, SHIFTS[this.directions[0].way].columns, 0);
      const canDrop = this.dropDueAt() <= game.time && fits(masks, game.piece, 0, -1);
      if (canDrop && (softDropFirst || !canShift)) this.softDrop(true);
      else if (canShift) this.shift(game.piece);
      else return;
    }
  }

  private shift(piece: Piece): void {
    const [direction] = this.directions;
    const { columns, slide } = SHIFTS[direction.way];
    const { arr, softDropFirst } = this.handling;
    const { time } = this.run.game;
    direction.dueAt = time + arr;
    // A slide to the wall would carry the piece over a gap that it is meant to drop into.
    const stepwise = arr > 0 || (softDropFirst && this.dropDueAt() <= time && this.passesGap(piece, columns));
    this.issue(stepwise ? direction.way : slide, true);
  }

  private passesGap(piece: Piece, columns: number): boolean {
    const { masks } = this.run.game.well;
    for (let x = columns; fits(masks, piece, x, 0); x += columns) if (fits(masks, piece, x, -1)) return true;
    return false;
  }

  private softDrop(repeat: boolean): void {
    const { game } = this.run;
    const speed = this.handling.softDrop;
    const interval = speed === 'instant' ? 0 : Math.floor(fallTime(game) / speed);
    const instant = interval <= INSTANT_ROW_TIME;
    const onTime = repeat && this.softDueAt > game.now - 1000;
    this.softDueAt = (onTime ? this.softDueAt : game.now) + (instant ? 0 : interval);
    this.issue(instant ? 'sonic' : 'soft', repeat);
  }

  private issue(type: Move, repeat: boolean): void {
    const from = this.run.events.length;
    this.run.apply({ type, at: this.run.game.time, repeat });
    this.readEvents(from, type === 'hard');
  }

  private readEvents(from: number, hardDropped: boolean): void {
    const { events } = this.run;
    for (let n = from; n < events.length; n++) {
      const event = events[n];
      const { type, at } = event;
      if (type === 'spawn') this.pieceIsNew = true;
      if (type === 'spawn' || type === 'rotate') this.cutUntil = at + this.handling.dasCut;
      if (type === 'lock' && !hardDropped) this.guard.noteTimedLock(at);
      this.onEvent?.(event);
    }
  }
}
