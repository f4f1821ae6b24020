import type { EventMatch } from '../../../net/events/index.ts';

/** The later matches that depend on this one's result, and have begun or ended. */
export function playedAfter(matches: readonly EventMatch[], { id }: EventMatch): string[] {
  const affected = new Set([id]);
  // A match comes after those that feed it.
  for (const match of matches)
    if (match.from.some((from) => from && affected.has(from.match))) affected.add(match.id);
  const isBegun = ({ status, rounds }: EventMatch) =>
    status === 'done' || status === 'playing' || rounds.length > 0;
  return matches
    .filter((match) => match.id !== id && affected.has(match.id) && isBegun(match))
    .map((match) => match.id);
}
