import { MODES, placeAmong, placesOf, type Series, winnerOf } from '../../game/index.ts';
import type { Shell } from '../../shell/shell.ts';
import type { WellBinding } from '../presenter.ts';

/** Writes each place on its well as soon as it is known: at a knock-out in Versus, and for all at the round's end. */
export function showPlaces(performers: readonly WellBinding[], series?: Series): void {
  const games = performers.map(({ source }) => source.game);
  const places = placesOf(games);
  performers.forEach(({ id, panel }, n) => {
    const out = games[n].end !== null && MODES[games[n].setup.mode].rankedBy === 'place';
    panel.place.value = places?.[n] ?? (out ? placeAmong(games, games[n]) : null);
    if (series) panel.wins.value = { won: series.wins[id], of: series.firstTo };
  });
}

/** The light and the sound of a round's end. `places` goes by seat. */
export function celebrateRound(
  { wells, sound }: Shell,
  places: readonly number[],
  cheered: (seat: number) => boolean,
): void {
  const winner = winnerOf(places);
  if (winner === null) return;
  wells.celebrate(winner);
  if (cheered(winner)) sound.play('win');
}
