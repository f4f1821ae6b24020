import { fallTime, fits, type Move, nextTimerAt, type Run, TURNS, VISIBLE_ROWS } from '../game/index.ts';
import type { PlayAction } from './bindings.ts';

/** Times are in milliseconds. */
export interface Handling {
  das: number;
  /** 0 goes to the wall at once. */
  arr: number;
  /** How long a held direction waits after a spawn or a rotation. */
  dasCut: number;
  /** A multiple of gravity. */
  softDrop: number | 'instant';
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, dasCut: 0, softDrop: 20 };

/** Microseconds per row at which a soft drop crosses the well within a millisecond. */
const AS_GOOD_AS_INSTANT = 1000 / VISIBLE_ROWS;

/**
 * Presses in, commands out. It steps its run from one due moment to the next, so the game does not
 * depend on when `update` is called. Times are game milliseconds, negative during the countdown.
 */
export class Controller {
  private readonly held = new Set<PlayAction>();
  /** Held directions, the last pressed first, each with the time of its next repeat. */
  private directions: { way: 'left' | 'right'; dueAt: number }[] = [];
  private cutUntil = 0;
  /** In microseconds, since a soft drop can be faster than a row a millisecond. */
  private softDueAt = 0;
  private started = false;

  constructor(
    readonly run: Run,
    public handling: Handling,
  ) {}

  press(action: PlayAction, time: number): void {
    this.update(time);
    // An event can be stamped before the frame that was last drawn.
    this.note(action, true, this.started ? this.run.game.time : time);
    if (!this.started) return;
    if (action === 'soft') this.softDrop(false);
    else this.issue(action, false);
    this.repeat();
  }

  release(action: PlayAction, time: number): void {
    this.update(time);
    this.note(action, false, time);
    if (this.started) this.repeat();
  }

  /** Notes that an action is down or up, and plays nothing: that is all that a press in a pause does. */
  note(action: PlayAction, down: boolean, time: number): void {
    this.directions = this.directions.filter(({ way }) => way !== action);
    if (down) this.held.add(action);
    else this.held.delete(action);
    if (down && (action === 'left' || action === 'right')) {
      this.directions.unshift({ way: action, dueAt: time + this.handling.das });
    }
  }

  update(time: number): void {
    if (time < 0) return;
    if (!this.started) this.start();
    this.repeat();
    while (!this.run.game.end && this.run.game.time < time) {
      const from = this.run.events.length;
      this.run.advance(Math.min(time, nextTimerAt(this.run.game), this.nextRepeatAt()));
      this.noteCuts(from);
      this.repeat();
    }
  }

  private start(): void {
    this.started = true;
    this.run.advance(this.run.game.time);
    if (this.held.has('hold')) this.issue('hold', false);
    for (const turn of TURNS) if (this.held.has(turn)) this.issue(turn, false);
  }

  private shiftDueAt(): number {
    return this.directions.length > 0 ? Math.max(this.directions[0].dueAt, this.cutUntil) : Infinity;
  }

  private dropDueAt(): number {
    return this.held.has('soft') ? Math.ceil(this.softDueAt / 1000) : Infinity;
  }

  /** A repeat that is overdue is blocked, and only a timer or a press can free it. */
  private nextRepeatAt(): number {
    const { time } = this.run.game;
    const shift = this.shiftDueAt();
    const drop = this.dropDueAt();
    return Math.min(shift > time ? shift : Infinity, drop > time ? drop : Infinity);
  }

  /** Issues the repeats that are due and not blocked. Either kind may free the other. */
  private repeat(): void {
    const { game } = this.run;
    while (game.piece) {
      const [direction] = this.directions;
      if (
        this.shiftDueAt() <= game.time &&
        fits(game.well.masks, game.piece, direction.way === 'left' ? -1 : 1, 0)
      ) {
        direction.dueAt = game.time + this.handling.arr;
        const slide = direction.way === 'left' ? 'slideLeft' : 'slideRight';
        this.issue(this.handling.arr === 0 ? slide : direction.way, true);
      } else if (this.dropDueAt() <= game.time && fits(game.well.masks, game.piece, 0, -1)) {
        this.softDrop(true);
      } else {
        return;
      }
    }
  }

  private softDrop(repeat: boolean): void {
    const { game } = this.run;
    const speed = this.handling.softDrop;
    const interval = speed === 'instant' ? 0 : Math.floor(fallTime(game) / speed);
    const instant = interval <= AS_GOOD_AS_INSTANT;
    const onTime = repeat && this.softDueAt > game.now - 1000;
    this.softDueAt = (onTime ? this.softDueAt : game.now) + (instant ? 0 : interval);
    this.issue(instant ? 'sonic' : 'soft', repeat);
  }

  private issue(type: Move, repeat: boolean): void {
    const from = this.run.events.length;
    this.run.apply({ type, at: this.run.game.time, repeat });
    this.noteCuts(from);
  }

  private noteCuts(from: number): void {
    const { events } = this.run;
    for (let n = from; n < events.length; n++) {
      const { type, at } = events[n];
      if (type === 'spawn' || type === 'rotate') this.cutUntil = at + this.handling.dasCut;
    }
  }
}
