import { MAX_BOT_LEVEL } from '../../net/index.ts';

/** The gap in rating that a player accepts at once, and how it widens. It has no end, so any two meet in time. */
const RANGE = { first: 150, perSecond: 40 };
/** The bots' ratings are fixed points of the scale. A new player's rating is that of level 4. */
const BOT_RATINGS = { first: 600, perLevel: 300 };

export interface Waiting {
  rating: number;
  /** Milliseconds. */
  waited: number;
}

export function rangeAfter(waited: number): number {
  return RANGE.first + Math.floor(waited / 1000) * RANGE.perSecond;
}

/**
 * The pairs that can play now, the closest first. A pair's gap must be within the mean of its two ranges,
 * so that a long wait does not throw a newcomer against just anybody.
 */
export function findPairs<Player extends Waiting>(players: readonly Player[]): [Player, Player][] {
  const inOrder = players.toSorted((a, b) => a.rating - b.rating);
  const neighbours = inOrder
    .slice(1)
    .map((high, n) => ({ low: inOrder[n], high, gap: high.rating - inOrder[n].rating }))
    .filter(({ low, high, gap }) => 2 * gap <= rangeAfter(low.waited) + rangeAfter(high.waited))
    .sort((a, b) => a.gap - b.gap);
  const taken = new Set<Player>();
  const pairs: [Player, Player][] = [];
  for (const { low, high } of neighbours) {
    if (taken.has(low) || taken.has(high)) continue;
    taken.add(low).add(high);
    pairs.push([low, high]);
  }
  return pairs;
}

export function botOfLevel(level: number): { level: number; rating: number } {
  return { level, rating: BOT_RATINGS.first + (level - 1) * BOT_RATINGS.perLevel };
}

/** The level of the bot whose rating is nearest. */
export function levelFor(rating: number): number {
  const level = 1 + Math.round((rating - BOT_RATINGS.first) / BOT_RATINGS.perLevel);
  return Math.min(MAX_BOT_LEVEL, Math.max(1, level));
}
