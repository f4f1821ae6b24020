import { between, oneOf, readWith } from '../../../shell/options.ts';
import { DEFAULT_OPTIONS, READERS, someOf, type WatchOptions } from '../watch-options.ts';

const SHOWS = ['all', 'bracket', 'next', 'standings'] as const;
const PARTS = [
  'score',
  'stats',
  'card',
  'replay',
  'status',
  'chance',
  'ticker',
  'moments',
  'join',
  'wipe',
] as const;

export interface EventOptions extends Pick<WatchOptions, 'sound' | 'volume'> {
  /** The whole broadcast, or one card as a source of its own. */
  show: (typeof SHOWS)[number];
  /** How many matches are on air at once. */
  matches: number;
  /** Seconds for which the director stays with a match. */
  hold: number;
  hide: (typeof PARTS)[number][];
}

export function readEventOptions(query: URLSearchParams): EventOptions & { errors: (() => string)[] } {
  const { hold, sound, volume } = READERS;
  const readers = { show: oneOf(SHOWS), matches: between(1, 2), hide: someOf(PARTS), hold, sound, volume };
  return { ...DEFAULT_OPTIONS, show: 'all', matches: 1, hold: 20, hide: [], ...readWith(readers, query) };
}

/** How each match's room is shown. */
export function roomOptions({ hide }: EventOptions): WatchOptions {
  return { ...DEFAULT_OPTIONS, layout: 'duel', hide: hide.includes('replay') ? ['replay'] : [] };
}
