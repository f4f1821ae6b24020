import type { Choice } from '../../bot/index.ts';
import {
  advance,
  apply,
  type Command,
  createGame,
  FormatError,
  type Game,
  type GameEvent,
  type LockEvent,
  nextTimerAt,
  restoreSnapshot,
  type Setup,
  type Snapshot,
  saveSnapshot,
  type WaitingGarbage,
  type WellRecord,
} from '../../game/index.ts';
import { roomOf } from './stack.ts';

/** A review takes a well of at most this many pieces, which is hours of play. */
export const MAX_REVIEW_PIECES = 20_000;
/** Garbage that arrives less than this many milliseconds before a lock comes too late to be played around. */
const REACTION_MS = 400;

/** One piece of a recorded game: what the player faced, and what they did. It is plain data. */
export interface Turn {
  /** When the piece spawned, and when it locked. */
  at: number;
  lockedAt: number;
  /** The game at `at`. */
  snapshot: Snapshot;
  /** The meter, as late as the player could react to it. */
  garbage: WaitingGarbage[];
  played: Choice;
  lock: Pick<LockEvent, 'lines' | 'attack' | 'perfect'>;
  /** The rows that the lock cleared, and how many rose after it. */
  cleared: number[];
  risen: number;
  /** The rows that the well had to spare after the lock. */
  room: number;
}

/** An attack that reached the meter while the piece of this turn was falling. */
export interface ReceivedAttack {
  turn: number;
  at: number;
  rows: number;
  hole: number;
}

/** The game as the player saw it when they chose. Without `garbage`, it has the meter of the piece's spawn. */
export function gameAt(setup: Setup, { snapshot, garbage }: Pick<Turn, 'snapshot'> & Partial<Turn>): Game {
  const game = restoreSnapshot(setup, snapshot);
  if (garbage) game.garbage = structuredClone(garbage);
  return game;
}

/** Plays a well in steps so small that at most one piece locks in each, and notes the game at each spawn. */
class TurnReader {
  readonly turns: Turn[] = [];
  readonly attacks: ReceivedAttack[] = [];
  readonly game: Game;
  private start: Pick<Turn, 'at' | 'snapshot'> = { at: 0, snapshot: '' };
  private meters: { at: number; garbage: WaitingGarbage[] }[] = [];
  private holds = false;

  constructor(setup: Setup, seat: number) {
    this.game = createGame(setup, seat);
    this.game.judgesFinesse = false;
  }

  playTo(time: number): void {
    const { game } = this;
    while (!game.end && nextTimerAt(game) <= time) this.handleEvents(advance(game, nextTimerAt(game)));
    advance(game, time);
  }

  apply(command: Command): void {
    this.playTo(command.at);
    this.handleEvents(apply(this.game, command));
  }

  private handleEvents(events: readonly GameEvent[]): void {
    let fresh = this.start.snapshot === '';
    for (const event of events) {
      if (event.type === 'lock') this.addTurn(event);
      else if (event.type === 'hold') this.holds = true;
      else if (event.type === 'incoming') this.addAttack(event.at, event.rows);
      else if (event.type === 'rise' && this.turns.length > 0)
        this.turns[this.turns.length - 1].risen += event.rows;
      // The player chooses anew in a well that has changed under the falling piece.
      fresh ||= ['lock', 'edit', 'wipe', 'rise'].includes(event.type);
    }
    if (!fresh || !this.game.piece) return;
    this.start = { at: this.game.time, snapshot: saveSnapshot(this.game) };
    this.holds = false;
    this.meters = [];
    this.noteMeter(Number.NEGATIVE_INFINITY);
  }

  private addAttack(at: number, rows: number): void {
    const newest = this.game.garbage.at(-1);
    if (rows > 0 && newest) this.attacks.push({ turn: this.turns.length, at, rows, hole: newest.hole });
    this.noteMeter(at);
  }

  private noteMeter(at: number): void {
    this.meters.push({ at, garbage: this.game.garbage.map((waiting) => ({ ...waiting })) });
  }

  private addTurn({ at, piece, spin, rows, lines, attack, perfect }: LockEvent): void {
    if (this.turns.length === MAX_REVIEW_PIECES) {
      throw new FormatError(
        'tooLarge',
        `A well has more pieces than a review's limit of ${MAX_REVIEW_PIECES}`,
      );
    }
    this.turns.push({
      ...this.start,
      lockedAt: at,
      garbage: this.meters.findLast((meter) => meter.at <= at - REACTION_MS)?.garbage ?? [],
      played: { piece, spin, holds: this.holds },
      lock: { lines, attack, perfect },
      cleared: rows.map((row) => row.y),
      risen: 0,
      room: roomOf(this.game),
    });
  }
}

/** A recorded well as its turns, one for each locked piece. */
export interface PlayedWell {
  setup: Setup;
  record: WellRecord;
  turns: Turn[];
  attacks: ReceivedAttack[];
  /** The game as the record ends. */
  last: Game;
}

export function readTurns(setup: Setup, record: WellRecord, seat = 0): PlayedWell {
  const reader = new TurnReader(setup, seat);
  for (const command of record.log) reader.apply(command);
  reader.playTo(record.time);
  return { setup, record, turns: reader.turns, attacks: reader.attacks, last: reader.game };
}
