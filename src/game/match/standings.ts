import type { Game } from '../engine/state.ts';
import { areOpponents, rankSides, sideOf, type Teams } from './teams.ts';

/** Higher is better, and equal marks share a place. */
function markOf(game: Game): number {
  if (game.mode.rankedBy === 'place') return game.end ? game.time : Number.POSITIVE_INFINITY;
  return game.end === 'forfeit' ? -1 : game.score;
}

/** Where each of a round's wells stands as of now, from 1. A team has the place of its best well. */
export function placesSoFar(games: readonly Game[]): number[] {
  const marks = games.map(markOf);
  return rankSides(games[0]?.setup.teams, games.length, (a, b) => marks[a] > marks[b]);
}

/** Where one of a round's wells stands as of now, from 1. */
export function placeAmong(games: readonly Game[], game: Game): number {
  if (game.setup.teams) return placesSoFar(games)[games.indexOf(game)];
  const mark = markOf(game);
  let place = 1;
  for (const other of games) if (markOf(other) > mark) place++;
  return place;
}

/** Whether this seat's well, or a teammate's, is still in play. */
export function isSideStanding(games: readonly Game[], seat: number): boolean {
  const { teams } = games[seat].setup;
  return games.some((game, mate) => !game.end && !areOpponents(teams, mate, seat));
}

/**
 * The milliseconds by which the one side that still stands has outlived every other. Wells may be at different
 * times, so this can be negative. It is null while several sides stand, and infinite if none does.
 */
export function leadOfLastSide(games: readonly Game[]): number | null {
  const last = games.findIndex((game) => !game.end);
  if (last < 0) return Number.POSITIVE_INFINITY;
  const { teams } = games[last].setup;
  let [own, others] = [0, 0];
  for (let seat = 0; seat < games.length; seat++) {
    const { end, time } = games[seat];
    if (!areOpponents(teams, seat, last)) own = Math.max(own, time);
    else if (end) others = Math.max(others, time);
    else return null;
  }
  return own - others;
}

/** Final places, or null while the round is open. The last side standing wins only once it has outlived every other. */
export function placesOf(games: readonly Game[]): number[] | null {
  const lead = leadOfLastSide(games);
  if (lead === null || lead < 0) return null;
  const playsOnForScore = games.some((game) => !game.end && game.mode.rankedBy === 'score');
  if (playsOnForScore && games.some(({ end }) => end && end !== 'forfeit')) return null;
  return placesSoFar(games);
}

/** The seats of the one side in first place. A draw has none. */
export function winnersOf(places: readonly number[], teams?: Teams): number[] {
  const first = [...places.keys()].filter((seat) => places[seat] === 1);
  return new Set(first.map((seat) => sideOf(teams, seat))).size === 1 ? first : [];
}

/** The one seat in first place, or the first seat of the winning team. Null for a draw. */
export function winnerOf(places: readonly number[], teams?: Teams): number | null {
  return winnersOf(places, teams)[0] ?? null;
}
