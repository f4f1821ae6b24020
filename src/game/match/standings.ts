import type { Game } from '../engine/state.ts';

/** Higher is better, and equal marks share a place. */
function markOf(game: Game): number {
  if (game.mode.rankedBy === 'place') return game.end ? game.time : Number.POSITIVE_INFINITY;
  return game.end === 'forfeit' ? -1 : game.score;
}

/** Where one of a round's wells stands as of now, from 1. */
export function placeAmong(games: readonly Game[], game: Game): number {
  const mark = markOf(game);
  let place = 1;
  for (const other of games) if (markOf(other) > mark) place++;
  return place;
}

/**
 * Final places, or null while the round is open. Wells may be at different times,
 * so the last one standing wins only once it has outlived every other.
 */
export function placesOf(games: readonly Game[]): number[] | null {
  const standing = games.filter((game) => !game.end);
  if (standing.length > 1) return null;
  if (standing.length === 1) {
    const [last] = standing;
    const others = games.filter((game) => game !== last);
    const byScore = last.mode.rankedBy === 'score';
    if (others.some((game) => game.time > last.time || (byScore && game.end !== 'forfeit'))) return null;
  }
  return games.map((game) => placeAmong(games, game));
}

/** The one seat in first place, or null for a draw. */
export function winnerOf(places: readonly number[]): number | null {
  const first = places.indexOf(1);
  return first === places.lastIndexOf(1) ? first : null;
}
