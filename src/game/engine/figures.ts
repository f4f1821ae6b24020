import { surgeOf } from '../rules/clears.ts';
import { MODES } from '../rules/modes.ts';
import { VISIBLE_ROWS } from '../rules/well.ts';
import { type Game, NEVER, type Setup, type Stats } from './state.ts';

// Figures that are derived from a game, for the engine and for whatever shows it.

export function goalOf(setup: Setup): number | null {
  if (setup.course) return setup.course.legs[setup.course.legs.length - 1].until;
  const { goal } = MODES[setup.mode];
  return goal && (setup.goal ?? goal.standard);
}

export function timeLimitOf(setup: Setup): number | null {
  return setup.timeLimit ?? MODES[setup.mode].timeLimit;
}

/** Lines or rows still to clear, in a game with a goal or a course. */
export function remaining(game: Game): number | null {
  const { goal } = game.mode;
  if (!goal) return game.setup.course ? Math.max(0, (goalOf(game.setup) ?? 0) - game.lines) : null;
  return Math.max(
    0,
    (game.setup.goal ?? goal.standard) - (goal.counts === 'dug' ? game.dig.dug : game.lines),
  );
}

/** How many more times a full well would be emptied. It can be Infinity. */
export function rescuesLeft({ setup: { course }, rescuesUsed }: Game): number {
  return course ? (course.rescues ?? Number.POSITIVE_INFINITY) - rescuesUsed : 0;
}

export function waitingRows(game: Game): number {
  let rows = 0;
  for (let n = 0; n < game.garbage.length; n++) rows += game.garbage[n].rows;
  return rows;
}

/** The rows that ending the streak now would send, before any factor on attack. */
export function surgeCharge({ rules, streak }: Game): number {
  return rules.attack ? surgeOf(rules, streak) : 0;
}

const SAFE_HEIGHT = 12;

/** 0 while the stack and its waiting garbage are low, rising to 1 at the top of the well. */
export function danger(game: Game): number {
  const above = game.well.height + waitingRows(game) - SAFE_HEIGHT;
  return Math.min(1, Math.max(0, above / (VISIBLE_ROWS - SAFE_HEIGHT)));
}

/** How much of the lock delay has gone, from 0 to 1. */
export function lockProgress(game: Game): number {
  if (game.lockAt === NEVER) return 0;
  return 1 - (game.lockAt - game.now) / Math.max(1, game.rules.lockTime * 1000);
}

type PieceCounts = Pick<Game, 'pieces'> & Partial<Pick<Game, 'inheritedPieces'>>;

/** The pieces that were locked in this game, without those that its position came with. */
export function piecesPlayed({ pieces, inheritedPieces = 0 }: PieceCounts): number {
  return pieces - inheritedPieces;
}

export function piecesPerSecond(game: PieceCounts & Pick<Game, 'time'>): number {
  return game.time > 0 ? (piecesPlayed(game) * 1000) / game.time : 0;
}

type Counts<Name extends keyof Stats> = { time: number; stats: Pick<Stats, Name> };

export function attackPerMinute(game: Counts<'attack'>): number {
  return game.time > 0 ? (game.stats.attack * 60_000) / game.time : 0;
}

/** Rows of attack and rows dug, in 100 seconds. */
export function versusScore({ time, stats }: Counts<'attack' | 'dug'>): number {
  return time > 0 ? ((stats.attack + stats.dug) * 100_000) / time : 0;
}

export function keysPerPiece(game: Game): number {
  const pieces = piecesPlayed(game);
  return pieces > 0 ? game.stats.keys / pieces : 0;
}
