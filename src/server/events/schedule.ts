import { countCheckedIn, type Pair } from '../../net/events/index.ts';
import { isPaired, isUnderWay, type PairedMatch } from './bracket.ts';
import type { Pairing, RulingEntry } from './entries.ts';
import type { EventState } from './event-state.ts';

// What an event does by itself, as functions of its state and the date.

/** After the desk has undone a start, only the desk starts the event again. */
export function isDueToStart({ settings, entrants, rulings, held }: EventState): boolean {
  if (held || settings.startAt === null || rulings.some(({ action }) => action.type === 'start'))
    return false;
  return countCheckedIn(entrants.all) >= settings.startAt;
}

/** False if nothing can happen until somebody asks for it, as when all that is left to play is held. */
export function canMoveOn({ bracket, held }: EventState): boolean {
  return !held && (bracket?.matches.some((match) => match.status === 'ready' || isUnderWay(match)) ?? false);
}

/** The matches to call now. In a round robin, each player takes their matches in order, and one at a time. */
export function matchesToCall({ bracket, settings, held }: EventState): PairedMatch[] {
  if (!bracket || held) return [];
  const underWay = bracket.matches.filter(isUnderWay);
  const busy = new Set(underWay.flatMap(({ sides }) => sides));
  const due: PairedMatch[] = [];
  for (const match of bracket.matches) {
    if (underWay.length + due.length >= settings.matchesAtOnce || busy.size === bracket.seeds.length) break;
    if (match.status !== 'ready' || !isPaired(match)) continue;
    if (!match.sides.some((id) => busy.has(id))) due.push(match);
    for (const id of match.sides) busy.add(id);
  }
  return due;
}

export function noShowOf({ match, sides }: Pairing, absent: number[]): RulingEntry {
  return { type: 'ruling', by: 'timer', action: { type: 'noShow', match, entrants: absent }, sides };
}

export function noShowsAt({ bracket }: EventState, now: number): RulingEntry[] {
  return (bracket?.matches.filter(isUnderWay) ?? []).flatMap(({ id, sides, deadline, confirmed }) => {
    const absent = sides.filter((_, side) => !confirmed[side]);
    return deadline !== null && now >= deadline ? [noShowOf({ match: id, sides }, absent)] : [];
  });
}

/** How often each side has beaten the other in this event. */
export function earlierWins({ bracket }: EventState, { sides }: PairedMatch): Pair<number> {
  const played = (bracket?.matchesOf(sides[0]) ?? []).filter(
    (match) => match.sides.includes(sides[1]) && (match.ending === 'played' || match.ending === 'corrected'),
  );
  const winsOf = (id: number) => played.filter(({ winner }) => winner === id).length;
  return [winsOf(sides[0]), winsOf(sides[1])];
}
