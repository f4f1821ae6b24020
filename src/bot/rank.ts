import { createRandom, type Random } from '../game/index.ts';
import type { Line } from './beam.ts';
import { type Placement, placementAt } from './placements.ts';
import { Search } from './search.ts';
import type { SearchRequest } from './search-request.ts';

// The bot's boundary: a position goes in, and placements come out. `plan.ts` finds their keys afterwards.

/** Where to lock the falling piece, or the one that a hold brings. */
export interface Choice extends Placement {
  holds: boolean;
}

export interface RankedChoice extends Choice {
  /** What the line is worth, where a row of attack is worth 100. Only the scores of equally long lines can be compared. */
  score: number;
  /** The best placements found from this one on, this one first. Each lies in the well that the last one left. */
  line: Placement[];
}

export interface ScoredChoice extends RankedChoice {
  /** The score of the best line of each length, from this placement alone up to `score`. */
  scores: number[];
}

function choiceOf(end: Line): RankedChoice {
  const line: Placement[] = [];
  for (let at = end; at.previous; at = at.previous) line.unshift(placementAt(at.type, at.packed));
  const [{ piece, spin }] = line;
  return { piece, spin, holds: end.firstMove?.from === 'hold', score: end.value, line };
}

/**
 * Every placement that leads to a position of its own, best first. The search follows a placement only for as long
 * as it might be the best, so the longer lines come first, and lines of one length are in the order of their scores.
 */
export function rankChoices(
  request: SearchRequest,
  random: Random = createRandom(request.seed),
): RankedChoice[] {
  return new Search(request, random).bestLines().map(choiceOf);
}

/**
 * Spends the whole budget on the lines that start with one choice, so any two scores of one request can be compared.
 * The choice is trusted to be possible, which lets it judge a placement that was made under other kicks.
 */
export function scoreChoice(request: SearchRequest, choice: Choice): ScoredChoice {
  const search = new Search(request, createRandom(request.seed));
  const lines = search.bestLinesAfter(choice, choice.holds ? 'hold' : 'falling');
  return { ...choiceOf(lines[lines.length - 1]), scores: lines.map((line) => line.value) };
}
