import type { Game } from '../engine/state.ts';
import { MODES } from '../rules/modes.ts';

/** Higher is better, and equal marks share a place. */
function markOf(game: Game): number {
  if (MODES[game.setup.mode].rankedBy === 'place') return game.end ? game.time : Number.POSITIVE_INFINITY;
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
    const byScore = MODES[last.setup.mode].rankedBy === 'score';
    if (others.some((game) => game.time > last.time || (byScore && game.end !== 'forfeit'))) return null;
  }
  return games.map((game) => placeAmong(games, game));
}

/** The one seat in first place, or null for a draw. */
export function winnerOf(places: readonly number[]): number | null {
  const first = places.indexOf(1);
  return first === places.lastIndexOf(1) ? first : null;
}

/** Rounds played until somebody has won `firstTo` of them. */
export interface Series {
  firstTo: number;
  wins: number[];
}

export const MAX_FIRST_TO = 15;

export function createSeries(players: number, firstTo: number): Series {
  return { firstTo, wins: Array.from({ length: players }, () => 0) };
}

/** A draw counts for nobody. */
export function countRound(series: Series, places: readonly number[]): void {
  const winner = winnerOf(places);
  if (winner !== null) series.wins[winner]++;
}

export function championOf(series: Series): number | null {
  const seat = series.wins.findIndex((wins) => wins >= series.firstTo);
  return seat < 0 ? null : seat;
}
