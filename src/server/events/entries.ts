import type { EventSettings, Pair, PlayedRound, RecordedRuling } from '../../net/events/index.ts';

// The entries of an event's log. They are stored as JSON, so a released one never changes its meaning.

/** A match between two particular entrants. When a ruling sends others there, they start from 0–0. */
export interface Pairing {
  match: string;
  sides: Pair<number>;
}

/** Who holds a place. `token` and `player` are hashes of the entrant's token and of their browser's secret. */
export interface Holder {
  token: string;
  player: string | null;
}

export type ListEntry =
  | { type: 'list'; entrant: number; name: string; by: 'desk' | 'player' }
  | ({ type: 'claim'; entrant: number; level: number | null } & Holder)
  /** The player has given back a name that the desk listed. */
  | { type: 'unclaim'; entrant: number }
  | { type: 'rename'; entrant: number; name: string }
  | { type: 'checkIn'; entrants: number[]; checkedIn: boolean }
  | { type: 'remove'; entrant: number }
  | { type: 'code'; entrant: number; code: string }
  | { type: 'marks'; entrant: number; rating: number | null; qualifier: number | null }
  | { type: 'order'; order: number[] };

export type MatchEntry = Pairing &
  (
    | { type: 'call'; headToHead: Pair<number> }
    | { type: 'confirm'; side: number }
    | { type: 'open'; room: string }
    /** `attempt` is the number of the ruling that last had the match replayed, or 0. */
    | { type: 'round'; attempt: number; round: PlayedRound }
  );

export interface RulingEntry extends Pick<RecordedRuling, 'by' | 'action'> {
  type: 'ruling';
  /** Of a ruling on a match. */
  sides?: Pair<number>;
  /** Of the start: the entrants, from the first seed on. */
  seeds?: number[];
}

export type Entry =
  | ListEntry
  | MatchEntry
  | RulingEntry
  | { type: 'settings'; settings: Partial<EventSettings> }
  | { type: 'logo'; present: boolean }
  | { type: 'pin'; matches: string[] }
  /** The server or its database was away, so every timer starts again. */
  | { type: 'resume' };

/** `number` counts from 1, without gaps. */
export type Logged<Kind extends Entry = Entry> = Kind & { number: number; date: number };
