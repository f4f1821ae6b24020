import {
  advance,
  apply,
  type Command,
  type Game,
  type GameEvent,
  restoreSnapshot,
  type Snapshot,
  saveSnapshot,
} from '../game/index.ts';
import type { WellUpdate } from './wire.ts';

const MAX_DELAY_MS = 600;
/** The share of passing time by which the delay shrinks, so that a well catches up unnoticed. */
const CATCH_UP = 0.1;
/** After a longer leap a well shows its present, with none of the effects on the way. */
const MAX_SHOWN_LEAP_MS = 1000;

/** Commands that have entered and left the jitter buffers. */
export interface CommandCounts {
  queued: number;
  played: number;
}

/** Another player's well. It replays their commands just late enough to keep their rhythm. */
export class RemoteWell {
  /** Events collect here until whoever shows the well empties the list. */
  readonly events: GameEvent[] = [];
  /** The time up to which the server has sent every command, or null before it has sent anything. */
  confirmed: number | null;
  /** The game as it was first seen, and every command since. Those from `cursor` on are still to play. */
  private readonly first: Snapshot;
  private readonly log: Command[] = [];
  private cursor = 0;
  private delay = 0;
  private updatedAt: number | null = null;

  constructor(
    readonly game: Game,
    private readonly counts: CommandCounts,
  ) {
    this.first = saveSnapshot(game);
    this.confirmed = game.piece || game.end ? game.time : null;
  }

  /** `time` is the round's time at which the update arrived. */
  handleUpdate({ until, commands }: Pick<WellUpdate, 'until' | 'commands'>, time: number): void {
    this.confirmed = until;
    for (const command of commands) this.log.push(command);
    this.counts.queued += commands.length;
    const age = Math.min(MAX_DELAY_MS, time - (commands[0]?.at ?? until));
    // The delay grows only half way, so that one late update does not hold up all that follow.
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
    const { game, events, log } = this;
    const until = Math.min(time, this.confirmed);
    const leaps = until - game.time > MAX_SHOWN_LEAP_MS && !game.end;
    while (this.cursor < log.length && log[this.cursor].at <= until) {
      apply(game, log[this.cursor++], events);
      this.counts.played++;
    }
    advance(game, until, events);
    if (leaps) events.length = 0;
  }

  /** A copy that plays on from an earlier time, or from where this well was first seen if that is later. */
  rewound(time: number): RemoteWell {
    const copy = new RemoteWell(restoreSnapshot(this.game.setup, this.first), { queued: 0, played: 0 });
    copy.game.judgesFinesse = false;
    copy.handleUpdate({ until: this.confirmed ?? 0, commands: this.log }, 0);
    copy.playTo(time);
    copy.events.length = 0;
    return copy;
  }
}
