import { between, type OptionReader, oneOf, readWith } from '../../shell/options.ts';
import { t } from './text.ts';

export const LAYOUTS = ['auto', 'duel', 'grid', 'featured', 'arena', 'single'] as const;
export const SOUNDS = ['off', 'effects', 'all'] as const;
export const PARTS = ['score', 'names', 'stats', 'feed', 'card', 'replay', 'status'] as const;
export const MAX_FEATURED = 4;
export const HOLD_RANGE = [2, 60] as const;
export type Part = (typeof PARTS)[number];

export interface WatchOptions {
  layout: (typeof LAYOUTS)[number];
  /** How many wells the featured layout shows large. */
  featured: number;
  /** Seconds for which the director stays with a well. */
  hold: number;
  /** Players' numbers or names. */
  pin: string[];
  hide: Part[];
  sound: (typeof SOUNDS)[number];
  volume: number;
}

export const DEFAULT_OPTIONS: WatchOptions = {
  layout: 'auto',
  featured: 2,
  hold: 6,
  pin: [],
  hide: [],
  sound: 'off',
  volume: 80,
};

export function listOf(text: string): string[] {
  return text.split(/[,，]/).flatMap((item) => item.trim() || []);
}

export function someOf<T extends string>(choices: readonly T[]): OptionReader<T[]> {
  return {
    read(text) {
      const named = new Set(listOf(text.toLowerCase()));
      const chosen = choices.filter((choice) => named.has(choice));
      return chosen.length === named.size ? chosen : undefined;
    },
    allowed: () => choices.join(', '),
  };
}

export const READERS = {
  layout: oneOf(LAYOUTS),
  featured: between(1, MAX_FEATURED),
  hold: between(...HOLD_RANGE),
  pin: { read: listOf, allowed: () => t('pinHint') },
  hide: someOf(PARTS),
  sound: oneOf(SOUNDS),
  volume: between(0, 100),
};

export function readWatchOptions(query: URLSearchParams): WatchOptions & { errors: (() => string)[] } {
  return { ...DEFAULT_OPTIONS, ...readWith(READERS, query) };
}

/** The route of a view, with only what differs from the defaults. `look` holds the options of every screen. */
export function watchPath(
  key: string,
  options: Partial<WatchOptions>,
  look: Record<string, string> = {},
): string {
  const defaults = new Map(Object.entries(DEFAULT_OPTIONS));
  const changed = Object.entries({ ...options, ...look })
    .map(([name, value]) => [name, String(value)])
    .filter(([name, text]) => text !== String(defaults.get(name) ?? ''));
  const query = String(new URLSearchParams(changed)).replaceAll('%2C', ',');
  return `watch${key && `/${key}`}${query && `?${query}`}`;
}
