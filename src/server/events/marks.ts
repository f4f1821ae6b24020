import type { Entry } from './entries.ts';
import type { EventState } from './event-state.ts';

/** What the database knows of some players: their ratings, and their ranked Sprint runs since an event began. */
export interface PlayerMarks {
  ratings: { player: string; rating: number }[];
  sprints: { player: string; date: number; time: number }[];
}

/** Each time that a player's browser took an entrant's place, except for places that were given back. */
function claimsOf({ log }: EventState) {
  let claims: { entrant: number; player: string; date: number }[] = [];
  for (const entry of log) {
    if (entry.type === 'claim' && entry.player) claims.push({ ...entry, player: entry.player });
    if (entry.type === 'unclaim') claims = claims.filter(({ entrant }) => entrant !== entry.entrant);
  }
  return claims;
}

/** The ids of the players whose browsers have held a place in the event. */
export function playersOf(state: EventState): string[] {
  return [...new Set(claimsOf(state).map(({ player }) => player))];
}

/** The entries that bring the marks up to date. Where entrants share a machine, a run counts for the last one to use it. */
export function changedMarks(state: EventState, { ratings, sprints }: PlayerMarks): Entry[] {
  if (state.bracket) return [];
  const claims = claimsOf(state);
  const bests = new Map<number | undefined, number>();
  for (const { player, date, time } of state.settings.seeding === 'qualifier' ? sprints : []) {
    const entrant = claims.findLast((claim) => claim.player === player && claim.date <= date)?.entrant;
    bests.set(entrant, Math.min(time, bests.get(entrant) ?? time));
  }
  const ratingOf = new Map(ratings.map(({ player, rating }) => [player, Math.round(rating)]));
  return state.entrants.all.flatMap((listed): Entry[] => {
    const [rating, qualifier] = [ratingOf.get(listed.player ?? '') ?? null, bests.get(listed.id) ?? null];
    if (rating === listed.rating && qualifier === listed.qualifier) return [];
    return [{ type: 'marks', entrant: listed.id, rating, qualifier }];
  });
}
