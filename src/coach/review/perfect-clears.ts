import type { Choice, Placement } from '../../bot/index.ts';
import { type Game, waitingRows } from '../../game/index.ts';
import {
  chanceRequestFor,
  clearRequestFor,
  clearSizes,
  findPerfectClear,
  perfectClearChance,
} from '../solver/index.ts';
import { aimOf } from './aims.ts';
import { LinePlayer } from './line.ts';

const MAX_NODES = 20_000;
/** With more pieces still to place, nearly any low stack could be cleared by someone who knew the whole order. */
const SETUP = { maxPieces: 5, minChance: 0.5 };

/** The placements of a perfect clear with the pieces that the player could see, if the mode rewards one. */
export function visiblePerfectClear(game: Game): Placement[] | null {
  const { attack, scoring } = game.rules;
  const aim = aimOf(game);
  const pays = aim === 'score' ? scoring !== 'plain' : aim === 'attack' && Boolean(attack?.perfect);
  // Waiting garbage would rise at the first piece that clears nothing.
  if (!pays || waitingRows(game) > 0 || game.well.height === 0) return null;
  const { clear } = findPerfectClear({ ...clearRequestFor(game), maxNodes: MAX_NODES });
  return clear?.steps.map(({ piece }) => ({ piece, spin: 'none' })) ?? null;
}

/** Whether a perfect clear is certain after a choice, or likely over the pieces that are still unseen. */
export function setsUpPerfectClear(game: Game, choice: Choice): boolean {
  const after = new LinePlayer(game, [choice]).playOut().game;
  if (!after.piece) return false;
  if (after.well.height === 0) return true;
  const request = { ...chanceRequestFor(after), maxNodes: MAX_NODES };
  if (findPerfectClear(request).clear) return true;
  const size = clearSizes(request).findLast(({ pieces }) => pieces <= SETUP.maxPieces);
  const chance = size && perfectClearChance({ ...request, rows: size.rows });
  return Boolean(chance && chance.tried > 0 && chance.solvable >= chance.tried * SETUP.minChance);
}
