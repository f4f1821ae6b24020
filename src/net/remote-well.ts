import { advance, apply, type Command, type Game, type GameEvent } from '../game/index.ts';
import type { Stretch } from './wire.ts';

const MOST_DELAY = 600;
/** The share of passing time by which the delay shrinks, so that a well catches up unnoticed. */
const CATCH_UP = 0.1;
/** After a longer leap a well shows its present, with none of the effects on the way. */
const LONGEST_SHOWN_LEAP = 1000;

/** Commands that have entered and left the jitter buffers. */
export interface CommandCounts {
  queued: number;
  played: number;
}

/** Another player's well. It replays their commands just late enough to keep their rhythm. */
export class RemoteWell {
  /** Gathers until whoever shows the well empties it. */
  readonly events: GameEvent[] = [];
  /** The time up to which the server has sent every command, or null before it has sent anything. */
  confirmed: number | null;
  private readonly queue: Command[] = [];
  private delay = 0;
  private updatedAt: number | null = null;

  constructor(
    readonly game: Game,
    private readonly counts: CommandCounts,
  ) {
    this.confirmed = game.piece || game.end ? game.time : null;
  }

  /** `time` is the round's, on arrival. */
  hear({ until, commands }: Stretch, time: number): void {
    this.confirmed = until;
    for (const command of commands) this.queue.push(command);
    this.counts.queued += commands.length;
    const age = Math.min(MOST_DELAY, time - (commands[0]?.at ?? until));
    // Only half way, so that one straggler does not hold up all that follow.
    if (age > this.delay) this.delay = (this.delay + age) / 2;
  }

  update(time: number): void {
    const passed = Math.max(0, time - (this.updatedAt ?? time));
    this.updatedAt = time;
    this.delay = Math.max(0, this.delay - passed * CATCH_UP);
    this.playTo(Math.floor(time - this.delay));
  }

  playTo(time: number): void {
    if (this.confirmed === null) return;
    const { game, events, queue } = this;
    const until = Math.min(time, this.confirmed);
    const leaps = until - game.time > LONGEST_SHOWN_LEAP && !game.end;
    let due = 0;
    for (; due < queue.length && queue[due].at <= until; due++) apply(game, queue[due], events);
    if (due > 0) queue.splice(0, due);
    this.counts.played += due;
    advance(game, until, events);
    if (leaps) events.length = 0;
  }
}
