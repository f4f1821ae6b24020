import { MODES } from '../rules/modes.ts';
import { entryAt } from '../rules/rules.ts';
import { VISIBLE_ROWS } from '../rules/well.ts';
import { type Game, NEVER, type Setup } from './state.ts';
import { suddenDeathSteps } from './sudden-death.ts';

/** Microseconds that a piece takes to fall one row now. 0 is instant. */
export function fallTime(game: Game): number {
  const time = entryAt(game.setup.rules.fallTimes, game.level - 1);
  const halvings = suddenDeathSteps(game);
  return halvings > 30 ? 0 : time >> halvings;
}

export function goalOf(setup: Setup): number | null {
  const { goal } = MODES[setup.mode];
  return goal && (setup.goal ?? goal.standard);
}

/** Lines or rows still to clear, in a mode with a goal. */
export function remaining(game: Game): number | null {
  const goal = goalOf(game.setup);
  if (goal === null) return null;
  return Math.max(0, goal - (MODES[game.setup.mode].goal?.counts === 'dug' ? game.dig.dug : game.lines));
}

export function waitingRows(game: Game): number {
  let rows = 0;
  for (let n = 0; n < game.garbage.length; n++) rows += game.garbage[n].rows;
  return rows;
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
  return 1 - (game.lockAt - game.now) / Math.max(1, game.setup.rules.lockTime * 1000);
}

export function piecesPerSecond(game: Pick<Game, 'pieces' | 'time'>): number {
  return game.time > 0 ? (game.pieces * 1000) / game.time : 0;
}

export function attackPerMinute(game: Game): number {
  return game.time > 0 ? (game.stats.attack * 60_000) / game.time : 0;
}

export function keysPerPiece(game: Game): number {
  return game.pieces > 0 ? game.stats.keys / game.pieces : 0;
}
