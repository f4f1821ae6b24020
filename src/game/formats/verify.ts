import { checksum } from '../engine/checksum.ts';
import type { Command } from '../engine/commands.ts';
import { advance, apply, createGame, nextTimerAt } from '../engine/engine.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Game, Setup } from '../engine/state.ts';
import { FormatError } from './format-error.ts';
import { commandsOf } from './packed-log.ts';
import type { Replay, WellRecord } from './replay.ts';
import { DAY_MS } from './time.ts';

/**
 * What keeps any replay quick to check. `time` and `waitingAttacks` are for one well, and the others count
 * every well of every round. A writer cannot see the pieces that lock by themselves, so it stops at `hardDrops`.
 */
export const REPLAY_LIMITS = {
  time: 31 * DAY_MS,
  totalTime: 1000 * DAY_MS,
  pieces: 1_000_000,
  hardDrops: 750_000,
  waitingAttacks: 10_000,
};

/** Timers run for at most this long between two checks of the limits. */
const SLICE_MS = 10_000;

function tooLong(limit: string): FormatError {
  return new FormatError('endless', `The replay runs past the limit of ${limit}`);
}

/** Sees every command and event of a replay as it is checked. */
export interface ReplayObserver {
  handleCommand(seat: number, command: Command): void;
  handleEvent(seat: number, event: GameEvent): void;
}

/** Plays wells from their records, and keeps neither commands nor events. */
class Playback {
  private pieces = 0;
  private readonly events: GameEvent[] = [];

  constructor(private readonly observer?: ReplayObserver) {}

  /** The game as the record ends, or null if it does not play as recorded. */
  play(setup: Setup, record: WellRecord, seat: number): Game | null {
    const game = createGame(setup, seat);
    game.judgesFinesse = false;
    let started = record.time > 0;
    for (const command of commandsOf(record)) {
      if (command.at > record.time) return null;
      started = true;
      this.runTimers(game, command.at - SLICE_MS, seat);
      this.observer?.handleCommand(seat, command);
      apply(game, command, this.events);
      this.takeEvents(game, seat);
    }
    // A well that was recorded before "go" has no piece yet.
    if (!started && checksum(game) === record.checksum) return game;
    this.runTimers(game, record.time, seat);
    advance(game, record.time);
    return game.time === record.time && checksum(game) === record.checksum ? game : null;
  }

  private runTimers(game: Game, until: number, seat: number): void {
    while (!game.end && game.time < until) {
      advance(game, Math.min(until, nextTimerAt(game) + SLICE_MS), this.events);
      this.takeEvents(game, seat);
    }
  }

  private takeEvents(game: Game, seat: number): void {
    for (const event of this.events) {
      if (event.type === 'lock') this.pieces++;
      this.observer?.handleEvent(seat, event);
    }
    this.events.length = 0;
    const { pieces, waitingAttacks } = REPLAY_LIMITS;
    if (this.pieces > pieces) throw tooLong(`${pieces} pieces`);
    if (game.garbage.length > waitingAttacks) throw tooLong(`${waitingAttacks} waiting attacks`);
  }
}

function checkTimes({ rounds }: Replay): void {
  const { time, totalTime } = REPLAY_LIMITS;
  const times = rounds.flatMap((round) => round.wells.map((well) => well.time));
  if (times.some((each) => each > time)) throw tooLong(`${time / DAY_MS} days`);
  if (times.reduce((sum, each) => sum + each, 0) > totalTime)
    throw tooLong(`${totalTime / DAY_MS} days over all wells`);
}

/** Plays a replay one round at a time, and yields each round's games. Throws if one differs from its record. */
export function* playRounds(replay: Replay, observer?: ReplayObserver): Generator<Game[]> {
  checkTimes(replay);
  const playback = new Playback(observer);
  for (const [round, { setup, wells }] of replay.rounds.entries()) {
    yield wells.map((record, seat) => {
      const game = playback.play(setup, record, seat);
      if (game) return game;
      const well = `well ${seat + 1} of round ${round + 1}`;
      throw new FormatError('altered', `The replay was altered: ${well} does not play as recorded`);
    });
  }
}

/** Like `verify`, for a caller that needs no games. It holds only one round in memory. */
export function checkReplay(replay: Replay): void {
  for (const _games of playRounds(replay));
}

/** Plays every well to its end and returns the games, by round. Throws if one differs from its record. */
export function verify(replay: Replay): Game[][] {
  return [...playRounds(replay)];
}
