import { type Game, VISIBLE_ROWS, type Well, waitingRows } from '../../game/index.ts';
import FITTED from './win-chance.json' with { type: 'json' };

// A logistic model of a Versus round between two wells. scripts/fit-win-chance.ts writes its weights.

/** Rates start from this much average play, so that the first seconds of a round do not swing them. */
const PRIOR = { seconds: 12, pieces: 18, attack: 6 };

/** Rows with an empty cell that has a filled one somewhere above it. */
function coveredRows({ masks, height, solid }: Well): number {
  let rows = 0;
  for (let y = height - 1, above = 0; y >= solid; y--) {
    if (above & ~masks[y]) rows++;
    above |= masks[y];
  }
  return rows;
}

/** What the model knows of one well. More of each is better, and none says who the player is. */
export function featuresOf(game: Game): Features {
  const seconds = game.time / 1000 + PRIOR.seconds;
  const load = Math.min(1.2, (game.well.height + waitingRows(game)) / VISIBLE_ROWS);
  const pace = Math.log((game.pieces + PRIOR.pieces) / seconds);
  const attack = Math.log((game.stats.attack + PRIOR.attack) / seconds);
  // Attack comes in bursts, so its rate tells little until a round has run for a while.
  const settled = 1 - PRIOR.seconds / seconds;
  return {
    nearTop: -(load ** 6),
    covered: -coveredRows(game.well) / VISIBLE_ROWS,
    streak: Math.min(1, game.streak / 4),
    pace,
    attack: attack * settled,
  };
}

export type Features = typeof FITTED;
export const FEATURE_NAMES = Object.keys(FITTED) as (keyof Features)[];

/** The chance, from 0 to 1, that the first well wins the round. */
export function winChance(first: Game, second: Game): number {
  if (first.end || second.end) return first.end ? (second.end ? 0.5 : 0) : 1;
  const [own, other] = [featuresOf(first), featuresOf(second)];
  let lead = 0;
  for (const name of FEATURE_NAMES) lead += FITTED[name] * (own[name] - other[name]);
  return 1 / (1 + Math.exp(-lead));
}
