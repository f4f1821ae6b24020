import {
  countCheckedIn,
  type DeskView,
  type Entrant,
  type EventHeader,
  type EventMatch,
  type EventView,
  type ListedEvent,
  type PlayerView,
} from '../../net/events/index.ts';
import { isUnderWay } from './bracket.ts';
import { type StoredEntrant, validCodeOf } from './entrant-list.ts';
import type { EventState } from './event-state.ts';

/** `shown` is the event as the audience may know it. The settings and the logo are never late, and come from `live`. */
function headerOf(key: string, shown: EventState, live: EventState, now: number): EventHeader {
  const logo = live.logo === null ? null : `api/event/logo?key=${key}&v=${live.logo}`;
  return { key, now, phase: shown.phase, settings: live.settings, logo, held: shown.held };
}

function entrantOf({ bracket }: EventState, listed: StoredEntrant): Entrant {
  const { id, name, level, checkedIn, rating, qualifier, token } = listed;
  const seed = (bracket?.seeds.indexOf(id) ?? -1) + 1 || null;
  const out = bracket?.outs.get(id)?.how ?? null;
  return { id, name, level, seed, claimed: token !== null, checkedIn, rating, qualifier, out };
}

export function publicRevisionOf(shown: EventState, live: EventState): string {
  return `${shown.log.length}.${live.presented}`;
}

export function publicViewOf(key: string, shown: EventState, live: EventState, now: number): EventView {
  const entrants = shown.entrants.rankedBy(shown.settings.seeding).map((listed) => entrantOf(shown, listed));
  const order = ({ seed }: Entrant) => seed ?? Number.MAX_VALUE;
  return {
    revision: publicRevisionOf(shown, live),
    ...headerOf(key, shown, live, now),
    // A pin on the final's reset would give away who has won the final.
    pinned: live.pinned.filter((id) => shown.bracket?.match(id)),
    entrants: entrants.sort((a, b) => order(a) - order(b)),
    matches: [...(shown.bracket?.matches ?? [])],
    byes: shown.bracket?.byes ?? [],
    standings: shown.standings,
  };
}

export function deskRevisionOf(state: EventState, now: number): string {
  return `${state.log.length}.${state.entrants.all.filter((listed) => validCodeOf(listed, now)).length}`;
}

export function deskViewOf(key: string, state: EventState, now: number): DeskView {
  return {
    ...publicViewOf(key, state, state, now),
    revision: deskRevisionOf(state, now),
    rulings: state.rulings.map(({ number, date, by, action }) => {
      return { id: number, date, by, action, undone: state.undone.has(number) };
    }),
    codes: state.entrants.all.flatMap((listed) => validCodeOf(listed, now) ?? []),
  };
}

export function playerViewOf(key: string, state: EventState, self: StoredEntrant, now: number): PlayerView {
  const { bracket, entrants } = state;
  const open = bracket?.matchesOf(self.id).filter(({ winner }) => winner === null) ?? [];
  const match = open.find(isUnderWay) ?? open.at(0) ?? null;
  const last = bracket?.lastMatchOf(self.id) ?? null;
  const opponentIn = (played: EventMatch | null) => played?.sides.find((id) => id !== self.id);
  const opponents = [...new Set([match, last].map(opponentIn))].flatMap((id) => entrants.get(id ?? 0) ?? []);
  // With the spread first, V8 would make hidden classes for each answer, which only a full collection frees.
  return {
    self: entrantOf(state, self),
    ...headerOf(key, state, state, now),
    checkedIn: countCheckedIn(entrants.all),
    standing: state.standings.find(({ entrant }) => entrant === self.id) ?? null,
    match,
    last,
    opponents: opponents.map((listed) => entrantOf(state, listed)),
    roundCounts: bracket?.layout.roundCounts ?? {},
    code: validCodeOf(self, now),
  };
}

export function listingOf(key: string, shown: EventState, live: EventState): ListedEvent {
  const { phase, logo, settings } = headerOf(key, shown, live, 0);
  return {
    key,
    name: settings.name,
    format: settings.format,
    phase,
    logo,
    date: live.log[0].date,
    entrants: shown.bracket?.seeds.length ?? shown.entrants.all.length,
    champion: phase === 'finished' ? shown.standings[0].name : null,
  };
}
