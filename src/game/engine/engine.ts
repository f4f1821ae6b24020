import type { ClearKind } from '../rules/clears.ts';
import { levelAt } from '../rules/course.ts';
import { MODES } from '../rules/modes.ts';
import { type Piece, shifted } from '../rules/piece.ts';
import { createRandom, randomBelow } from '../rules/random.ts';
import { completeRules } from '../rules/rules.ts';
import { createWell, fits, ROWS, raiseRow, WIDTH } from '../rules/well.ts';
import { checkAttack, checkEdit, checkSetup } from './checks.ts';
import { type Command, MOVES, type Move } from './commands.ts';
import type { GameEvent } from './events.ts';
import { fall, settle, shift, softDrop, turn } from './falling.ts';
import { timeLimitOf } from './figures.ts';
import { takeIn, topUpDig } from './garbage.ts';
import { HANDICAP } from './handicap.ts';
import { takeStep } from './imported.ts';
import { fillQueue, finish, hardDrop, hold, lock, spawn } from './lock.ts';
import { withMatchStats } from './match-stats.ts';
import { edit, loadPosition } from './position.ts';
import { type Game, NEVER, type Setup } from './state.ts';

function noClears(): Record<ClearKind, number> {
  return {
    single: 0,
    double: 0,
    triple: 0,
    quad: 0,
    spinMini: 0,
    spinSingle: 0,
    spinDouble: 0,
    spinTriple: 0,
  };
}

/**
 * A game that waits for "go": its first piece spawns at the first `advance` or `apply`.
 * `seat` picks its handicap. Throws a RangeError that names the cause if the setup cannot be played.
 */
export function createGame(setup: Setup, seat = 0): Game {
  checkSetup(setup);
  const rules = completeRules(setup.rules);
  const timeLimit = timeLimitOf(setup);
  const mode = MODES[setup.mode];
  const digRandom = createRandom(setup.seed, 1);
  const game: Game = {
    setup,
    rules,
    mode,
    time: 0,
    now: 0,
    end: null,
    well: createWell(),
    piece: null,
    queue: [],
    hold: null,
    holdUsed: false,
    bag: createRandom(setup.seed),
    gravity: setup.gravity ?? true,
    fallAt: NEVER,
    lockAt: NEVER,
    solidRowAt: mode.battle && rules.suddenDeath ? rules.suddenDeath.solidRowsFrom * 1000 : NEVER,
    timeUpAt: timeLimit === null ? NEVER : timeLimit * 1000,
    touched: false,
    resetsUsed: 0,
    lowestRow: ROWS,
    spin: 'none',
    presses: 0,
    softDropped: false,
    judgesFinesse: true,
    score: 0,
    lines: 0,
    pieces: 0,
    level: setup.course ? levelAt(setup.course, 0) : mode.levelsRise ? (setup.level ?? 1) : 1,
    combo: -1,
    streak: 0,
    garbage: [],
    attacksTaken: 0,
    attacksSent: 0,
    inFlight: [],
    dig: { dug: 0, showing: 0, lastHole: randomBelow(digRandom, WIDTH), random: digRandom },
    stats: withMatchStats({
      keys: 0,
      attack: 0,
      faults: 0,
      longestCombo: 0,
      perfects: 0,
      clears: noClears(),
      backToBacks: noClears(),
    }),
    rowsSent: 0,
    inheritedPieces: 0,
    rescuesUsed: 0,
    handicap: setup.handicaps?.[seat] ?? HANDICAP.none,
    attackRemainder: 0,
  };
  if (setup.position) loadPosition(game, setup.position);
  fillQueue(game);
  topUpDig(game, []);
  return game;
}

function nextDue(game: Game): number {
  return Math.min(game.fallAt, game.lockAt, game.solidRowAt, game.timeUpAt);
}

/** The first whole millisecond at which `advance` would do something, or Infinity. */
export function nextTimerAt(game: Game): number {
  if (!game.piece && !game.end) return game.time;
  const due = nextDue(game);
  return due === NEVER ? Number.POSITIVE_INFINITY : Math.ceil(due / 1000);
}

function raiseSolidRow(game: Game, piece: Piece, events: GameEvent[]): void {
  game.solidRowAt += (game.rules.suddenDeath?.solidRowEvery ?? 0) * 1000;
  const room = raiseRow(game.well, null);
  events.push({ type: 'rise', at: game.time, rows: 1, source: 'solid' });
  const lifted = fits(game.well.masks, piece) ? piece : shifted(piece, 0, 1);
  if (room && fits(game.well.masks, lifted)) settle(game, lifted, false);
  else finish(game, 'topOut', events);
}

/** Runs every timer due at or before `time`, in whole milliseconds, and appends what happened to `events`. */
export function advance(game: Game, time: number, events: GameEvent[] = []): GameEvent[] {
  if (!Number.isInteger(time)) throw new RangeError(`Game time is in whole milliseconds, but got ${time}`);
  if (game.end || time < game.time) return events;
  if (!game.piece) spawn(game, events);
  for (let due = nextDue(game); game.piece && due <= time * 1000; due = nextDue(game)) {
    game.now = due;
    game.time = Math.ceil(due / 1000);
    if (due === game.fallAt) fall(game, game.piece, 1);
    else if (due === game.lockAt) lock(game, game.piece, events);
    else if (due === game.solidRowAt) raiseSolidRow(game, game.piece, events);
    else finish(game, 'time', events);
  }
  if (!game.end) game.time = time;
  game.now = game.time * 1000;
  return events;
}

/** Carries out a move, and returns whether it was one that steers: a shift or a turn. */
function move(game: Game, piece: Piece, type: Move, events: GameEvent[]): boolean {
  switch (type) {
    case 'hard':
      hardDrop(game, piece, events);
      return false;
    case 'hold':
      hold(game, piece, events);
      return false;
    case 'soft':
    case 'sonic':
      softDrop(game, piece, type === 'soft' ? 1 : ROWS, events);
      return false;
    case 'left':
    case 'slideLeft':
      shift(game, piece, -1, type === 'left' ? 1 : WIDTH, events);
      return true;
    case 'right':
    case 'slideRight':
      shift(game, piece, 1, type === 'right' ? 1 : WIDTH, events);
      return true;
    case 'cw':
    case 'ccw':
    case 'cw180':
    case 'ccw180':
      turn(game, piece, type, events);
      return true;
    default:
      throw new RangeError(
        `${JSON.stringify(type satisfies never)} is not a command. The moves are ${MOVES.join(', ')}`,
      );
  }
}

/** Advances to the command's time, then carries it out. A finished game ignores it. */
export function apply(game: Game, command: Command, events: GameEvent[] = []): GameEvent[] {
  if (command.at < game.time && !game.end) {
    throw new RangeError(`A command at ${command.at} ms is earlier than the game's time, ${game.time} ms`);
  }
  advance(game, command.at, events);
  if (!game.piece) return events;
  switch (command.type) {
    case 'garbage':
      checkAttack(command);
      takeIn(game, command, events);
      break;
    case 'forfeit':
      finish(game, 'forfeit', events);
      break;
    case 'paint':
    case 'load':
    case 'gravity':
      if (!game.mode.sandbox) break;
      checkEdit(command);
      edit(game, command, events);
      break;
    case 'put':
    case 'place':
    case 'lose':
      if (game.setup.imported) takeStep(game, game.piece, command, events);
      break;
    default: {
      const steered = move(game, game.piece, command.type, events);
      if (command.repeat) break;
      game.stats.keys++;
      if (steered) game.presses++;
    }
  }
  // A landing with no resets left locks at once.
  return game.lockAt <= game.now ? advance(game, command.at, events) : events;
}
