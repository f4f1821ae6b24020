import { advance, apply, createGame } from '../engine/engine.ts';
import type { GameEvent } from '../engine/events.ts';
import { restoreSnapshot, type Snapshot, saveSnapshot } from '../engine/snapshot.ts';
import type { Game, Setup } from '../engine/state.ts';
import type { LogCursor } from './log.ts';
import { cursorOf } from './packed-log.ts';
import type { WellRecord } from './replay.ts';

/** Plays one recorded well forward. Like a Run, it gathers `events` until they are emptied. */
export class Tape {
  readonly events: GameEvent[] = [];
  game: Game;
  /** The next command of the log. */
  protected cursor: LogCursor;

  constructor(
    setup: Setup,
    readonly record: WellRecord,
    seat = 0,
  ) {
    this.game = createGame(setup, seat);
    this.game.judgesFinesse = false;
    this.cursor = cursorOf(record);
  }

  get finished(): boolean {
    return this.game.end !== null || (this.game.piece !== null && this.game.time >= this.record.time);
  }

  playTo(time: number): void {
    const { cursor } = this;
    const until = Math.min(time, this.record.time);
    for (; cursor.command && cursor.command.at <= until; cursor.step())
      apply(this.game, cursor.command, this.events);
    advance(this.game, until, this.events);
  }

  /** Plays to the end in slices of `step` ms. After each, `handleEvents` gets its events, which are then dropped. */
  playOut(step: number, handleEvents: (events: readonly GameEvent[]) => void): void {
    for (let time = 0; !this.finished; time += step) {
      this.playTo(time);
      handleEvents(this.events);
      this.events.length = 0;
    }
  }
}

const KEYFRAME_EVERY_MS = 10_000;
/** A game of many hours has its keyframes further apart. */
const MAX_KEYFRAMES = 2000;

/** A tape that can jump. It plays itself through once, to keep a snapshot of every ten seconds. */
export class SeekableTape extends Tape {
  /** When each piece locked. */
  readonly lockTimes: number[] = [];
  private readonly keyframes: { snapshot: Snapshot; cursor: LogCursor }[] = [];
  private readonly spacing: number;

  constructor(setup: Setup, record: WellRecord, seat = 0) {
    super(setup, record, seat);
    this.spacing = Math.max(KEYFRAME_EVERY_MS, Math.ceil(record.time / MAX_KEYFRAMES));
    this.playOut(this.spacing, (events) => {
      for (const event of events) if (event.type === 'lock') this.lockTimes.push(event.at);
      this.keyframes.push({ snapshot: saveSnapshot(this.game), cursor: this.cursor.copy() });
    });
    this.seek(0);
  }

  /** Jumps to `time`, and drops the events on the way. */
  seek(time: number): void {
    const index = Math.min(Math.floor(Math.max(0, time) / this.spacing), this.keyframes.length - 1);
    this.game = restoreSnapshot(this.game.setup, this.keyframes[index].snapshot);
    this.cursor = this.keyframes[index].cursor.copy();
    this.playTo(time);
    this.events.length = 0;
  }
}
