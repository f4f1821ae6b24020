import {
  HANDICAP,
  MATCH_MODES,
  MAX_PLAYERS,
  MAX_QUEUE,
  MAX_SEED,
  MAX_TEAMS,
  RULE_SET_NAMES,
} from '../game/index.ts';
import { CAMERAS, LANGUAGES, QUALITIES, RANGES, THEME_IDS } from '../storage/index.ts';
import { t } from '../ui/text/messages.ts';

/** How one URL option is read. `allowed` is a function because the language is itself an option. */
export interface OptionReader<T> {
  read(text: string): T | undefined;
  allowed(): string;
}

export function oneOf<T extends string>(choices: readonly T[]): OptionReader<T> {
  return {
    read: (text) => choices.find((choice) => choice === text.toLowerCase()),
    allowed: () => choices.join(', '),
  };
}

export function between(min: number, max: number): OptionReader<number> {
  return {
    read: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
    allowed: () => t('allowedRange', { min, max }),
  };
}

function decimal(min: number, max: number): OptionReader<number> {
  return {
    read: (text) => (Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
    allowed: () => `${min}–${max}`,
  };
}

function matching(
  pattern: RegExp,
  tidy: (text: string) => string,
  allowed: () => string,
): OptionReader<string> {
  return { read: (text) => (pattern.test(text) ? tidy(text) : undefined), allowed };
}

/** Whole numbers with `separator` between them, which together must be `valid`. */
function numbers(
  separator: string,
  valid: (list: number[]) => boolean,
  allowed: () => string,
): OptionReader<number[]> {
  const read = (text: string) => {
    const list = text.toLowerCase().split(separator).map(Number);
    return list.every(Number.isInteger) && valid(list) ? list : undefined;
  };
  return { read, allowed };
}

function areTeams(sizes: number[]): boolean {
  const count = sizes.length === 1 ? sizes[0] : sizes.length;
  const seats = sizes.reduce((sum, size) => sum + size);
  return count >= 2 && count <= MAX_TEAMS && Math.min(...sizes) >= 1 && seats <= MAX_PLAYERS;
}

const READERS = {
  quality: oneOf(QUALITIES),
  camera: oneOf(CAMERAS),
  lang: oneOf(LANGUAGES),
  theme: oneOf(THEME_IDS),
  background: matching(
    /^(transparent|[0-9a-f]{6})$/i,
    (text) => (text.length === 6 ? `#${text}` : text).toLowerCase(),
    () => 'transparent, RRGGBB',
  ),
  rules: oneOf(RULE_SET_NAMES),
  seed: between(0, MAX_SEED),
  lines: between(...RANGES.goal),
  queue: matching(
    new RegExp(`^[IOTSZJL]{1,${MAX_QUEUE}}$`, 'i'),
    (text) => text.toUpperCase(),
    () => t('allowedQueue', { max: MAX_QUEUE }),
  ),
  ghost: oneOf(['on', 'off']),
  mode: oneOf(MATCH_MODES),
  level: between(...RANGES.botLevel),
  pps: decimal(...RANGES.botSpeed),
  bots: between(0, RANGES.bots[1]),
  players: between(1, 2),
  first: between(...RANGES.firstTo),
  winby: between(1, 2),
  teams: numbers('v', areTeams, () => `2–${MAX_TEAMS}, 2v2, 1v3, 2v2v2…`),
  handicap: numbers(
    ',',
    (list) => list.every((each) => each >= HANDICAP.least && each <= HANDICAP.most),
    () => t('allowedRange', { min: HANDICAP.least, max: HANDICAP.most }),
  ),
};

type Readers = Record<string, OptionReader<unknown>>;
/** The options that were given and valid, and a message for each that was not. */
export type Read<Table extends Readers> = { [Name in keyof Table]?: ReturnType<Table[Name]['read']> } & {
  errors: (() => string)[];
};
export type Options = Read<typeof READERS>;

export function optionError(name: string, text: string, allowed: string): string {
  return t('badOption', { name, value: text.length > 40 ? `${text.slice(0, 40)}…` : text, allowed });
}

export function readWith<Table extends Readers>(table: Table, query: URLSearchParams): Read<Table> {
  const errors: (() => string)[] = [];
  const values = Object.entries(table).flatMap(([name, reader]) => {
    const text = query.get(name);
    const value = text === null ? undefined : reader.read(text);
    if (text !== null && value === undefined) errors.push(() => optionError(name, text, reader.allowed()));
    return value === undefined ? [] : [[name, value]];
  });
  return { ...Object.fromEntries(values), errors };
}

export function readOptions(query: URLSearchParams): Options {
  return readWith(READERS, query);
}
