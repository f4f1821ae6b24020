import type { RuleSetName } from './rules.ts';

export interface Mode {
  /** Solo modes have records and leaderboards, a journey follows a course, and match modes are played in rounds. */
  kind: 'solo' | 'journey' | 'practice' | 'match';
  /** What a setup's `goal` counts: lines of any kind, or rows of garbage dug out. */
  goal: { counts: 'lines' | 'dug'; standard: number } | null;
  /** Milliseconds after which the game ends. */
  timeLimit: number | null;
  levelsRise: boolean;
  rankedBy: 'time' | 'score' | 'place' | null;
  /** Whether wells send each other garbage, with sudden death to end the round. */
  battle: boolean;
  /** Whether the game takes edits, and wipes the well where another mode would be lost. */
  sandbox: boolean;
  defaultRules: RuleSetName;
}

const ENDLESS = {
  kind: 'solo',
  goal: null,
  timeLimit: null,
  levelsRise: true,
  rankedBy: 'score',
  battle: false,
  sandbox: false,
  defaultRules: 'modern',
} satisfies Mode;

/** A new mode is an entry here, and its text. Menus, routes, records and schemas all follow this table. */
const TABLE = {
  sprint: { ...ENDLESS, goal: { counts: 'lines', standard: 40 }, levelsRise: false, rankedBy: 'time' },
  marathon: ENDLESS,
  blitz: { ...ENDLESS, timeLimit: 120_000 },
  dig: { ...ENDLESS, goal: { counts: 'dug', standard: 18 }, levelsRise: false, rankedBy: 'time' },
  practice: { ...ENDLESS, kind: 'practice', rankedBy: null, sandbox: true },
  versus: { ...ENDLESS, kind: 'match', levelsRise: false, rankedBy: 'place', battle: true },
  duel: { ...ENDLESS, kind: 'match', timeLimit: 60_000, defaultRules: 'classic' },
  journey: { ...ENDLESS, kind: 'journey', levelsRise: false },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof TABLE;
type NamesOf<Kind> = {
  [Name in ModeName]: (typeof TABLE)[Name]['kind'] extends Kind ? Name : never;
}[ModeName];
export type SoloMode = NamesOf<'solo'>;
export type MatchMode = NamesOf<'match'>;

export const MODES: Record<ModeName, Mode> = TABLE;
export const MODE_NAMES = Object.keys(TABLE) as readonly ModeName[];
export const SOLO_MODES: readonly SoloMode[] = MODE_NAMES.filter(
  (name): name is SoloMode => MODES[name].kind === 'solo',
);
export const MATCH_MODES: readonly MatchMode[] = MODE_NAMES.filter(
  (name): name is MatchMode => MODES[name].kind === 'match',
);

/** The modes that one player plays for a best. */
export const BEST_MODES = [...SOLO_MODES, 'journey'] as const;
export type BestMode = (typeof BEST_MODES)[number];

export const MAX_GOAL = 1000;
