import type { RulingAction } from './actions.ts';
import type { EventFormat, EventSettings } from './settings.ts';

// What the server tells of an event. Dates are milliseconds since 1970, and a pair goes by a match's two sides.

export type Pair<T> = [T, T];
export type EventPhase = 'signup' | 'running' | 'finished';

export interface Entrant {
  /** From 1, and never used twice in an event. */
  id: number;
  /** No two entrants have the same. */
  name: string;
  /** A bot's level. */
  level: number | null;
  /** From 1. It is null before the start, and for whoever was not checked in then. */
  seed: number | null;
  /** False for a name that the desk has listed and no player has taken. */
  claimed: boolean;
  checkedIn: boolean;
  rating: number | null;
  /** The best time in the Sprint qualifier, in milliseconds. */
  qualifier: number | null;
  out: 'disqualified' | 'withdrew' | null;
}

/** Where a match stands in the drawing of a bracket. In single elimination, only the last match is in `final`. */
export interface BracketPlace {
  /** Such as `W2-3`: the group's initial, the round and the number. */
  id: string;
  group: 'winners' | 'losers' | 'final' | 'pool';
  /** From 1 in each group. Round 2 of `final` is the reset, which is listed only once it has to be played. */
  round: number;
  /** From 1 in each round, from the top. */
  number: number;
}

/** A place in the bracket where nobody plays. At most one entrant passes through it. */
export interface Bye extends BracketPlace {
  entrant: number | null;
}

/** The largest spike of a round, for a broadcast's best moments. */
export interface Spike {
  side: number;
  rows: number;
  /** When it ended, in the round's time. */
  at: number;
}

export interface PlayedRound {
  /** The side that won. Null for a draw. */
  winner: number | null;
  duration: number;
  spike: Spike | null;
  /** The id of a replay for `/api/replay`, whose wells go by sides, and this round's index in it. */
  replay: { id: string; round: number } | null;
}

/** `bothAbsent` lets the better seed advance. In a round robin it is a loss for both. */
export type Ending =
  'played' | 'corrected' | 'forfeit' | 'noShow' | 'bothAbsent' | 'disqualified' | 'withdrew';

export interface EventMatch extends BracketPlace {
  /** Entrants' ids. Null while a side waits for another match. */
  sides: Pair<number | null>;
  /** The match that fills each side, past any byes. Null for a side that a seed fills. */
  from: Pair<{ match: string; as: 'winner' | 'loser' } | null>;
  /** A `ready` match has both sides, and waits for its turn. A `called` one waits for them to confirm. */
  status: 'waiting' | 'ready' | 'called' | 'playing' | 'held' | 'done';
  firstTo: number;
  wins: Pair<number>;
  /** An entrant's id. */
  winner: number | null;
  ending: Ending | null;
  confirmed: Pair<boolean>;
  /** When whoever has not confirmed forfeits. Null unless the match is called and its timer runs. */
  deadline: number | null;
  /** The key of its room while it is playing. The room's seats go by sides. A ruling or a restart changes it. */
  watchKey: string | null;
  /** Earlier matches that each side won against the other, in this event and in the server's rooms. */
  headToHead: Pair<number>;
  rounds: PlayedRound[];
  /** The id of the replay with all its rounds so far. */
  replay: string | null;
}

export interface Standing {
  entrant: number;
  name: string;
  /** Entrants who are level share one. Everyone who can still win an elimination has rank 1. */
  rank: number;
  /** Whether the entrant has a match still to come. */
  playing: boolean;
  wins: number;
  losses: number;
  roundsWon: number;
  roundsLost: number;
}

export interface EventHeader {
  key: string;
  /** The server's date as it answered. In the public view it is as late as the view, once the event has started. */
  now: number;
  phase: EventPhase;
  settings: EventSettings;
  /** A path below the server's page. */
  logo: string | null;
  /** Whether the desk holds the whole event. */
  held: boolean;
}

/** The public's view of an event. From the start on, it is late by the spectator delay. */
export interface EventView extends EventHeader {
  /** It changes whenever anything but `now` does. */
  revision: string;
  /** The ids of the matches that the desk wants on air. It is never late. */
  pinned: string[];
  /** In the order of their seeds, as far as those can be told yet. */
  entrants: Entrant[];
  /** In the order in which they are called. */
  matches: EventMatch[];
  byes: Bye[];
  standings: Standing[];
}

export interface RecordedRuling {
  /** What `undo` takes. */
  id: number;
  date: number;
  /** The timer forfeits a no-show, or starts an event that is full. A player can only withdraw. */
  by: 'desk' | 'timer' | 'player';
  action:
    | RulingAction
    | { type: 'noShow'; match: string; entrants: number[] }
    | { type: 'withdraw'; entrant: number };
  undone: boolean;
}

export interface MoveCode {
  entrant: number;
  code: string;
  until: number;
}

/** The desk's view, which is never late. */
export interface DeskView extends EventView {
  /** The oldest first. */
  rulings: RecordedRuling[];
  codes: MoveCode[];
}

/** One player's view, which is never late, and so tells of nobody else's matches. */
export interface PlayerView extends EventHeader {
  self: Entrant;
  checkedIn: number;
  standing: Standing | null;
  /** The match that the player is in or waits for. While it is playing, `join` its `watchKey` with the player's token. */
  match: EventMatch | null;
  /** The last match of theirs that was decided. */
  last: EventMatch | null;
  /** The other sides of those two matches. */
  opponents: Entrant[];
  /** How many rounds each group has, from which a round gets its name. */
  roundCounts: Partial<Record<BracketPlace['group'], number>>;
  code: MoveCode | null;
}

export interface ListedEvent {
  key: string;
  name: string;
  format: EventFormat;
  phase: EventPhase;
  logo: string | null;
  date: number;
  entrants: number;
  champion: string | null;
}

export interface EventList {
  /** Who may create an event here. */
  creators: 'anyone' | 'operator' | 'nobody';
  /** The latest first. */
  events: ListedEvent[];
}

/** A view as it differs from the one of an earlier revision. */
export type ViewChange<View extends EventView> = Partial<View> & { changedMatches?: EventMatch[] };

/** Whatever has not changed stays the same object, so that a page can skip it. */
export function applyChange<View extends EventView>(view: View | null, change: ViewChange<View>): View {
  const { changedMatches, ...rest } = change;
  const next = { ...view, ...rest } as View;
  if (!changedMatches) return next;
  const changed = new Map(changedMatches.map((match) => [match.id, match]));
  return { ...next, matches: next.matches.map((match) => changed.get(match.id) ?? match) };
}
