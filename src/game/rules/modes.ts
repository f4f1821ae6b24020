import type { RuleSetName } from './rules.ts';

export interface Mode {
  /** What a setup's `goal` counts: lines of any kind, or rows of garbage dug out. */
  goal: { counts: 'lines' | 'dug'; standard: number } | null;
  /** Milliseconds. */
  timeLimit: number | null;
  levelsRise: boolean;
  rankedBy: 'time' | 'score' | 'place' | null;
  /** Takes garbage from opponents, and grows harder until the round ends. */
  battle: boolean;
  /** Takes edits, and wipes the well where another mode would be lost. */
  sandbox: boolean;
  defaultRules: RuleSetName;
}

const ENDLESS: Mode = {
  goal: null,
  timeLimit: null,
  levelsRise: true,
  rankedBy: 'score',
  battle: false,
  sandbox: false,
  defaultRules: 'modern',
};

export const SOLO_MODES = ['sprint', 'marathon', 'blitz', 'dig'] as const;
export const MATCH_MODES = ['versus', 'duel'] as const;
export const MODE_NAMES = [...SOLO_MODES, 'practice', ...MATCH_MODES] as const;
export type SoloMode = (typeof SOLO_MODES)[number];
export type MatchMode = (typeof MATCH_MODES)[number];
export type ModeName = (typeof MODE_NAMES)[number];

export const MAX_GOAL = 1000;

export const MODES: Record<ModeName, Mode> = {
  sprint: { ...ENDLESS, goal: { counts: 'lines', standard: 40 }, levelsRise: false, rankedBy: 'time' },
  marathon: ENDLESS,
  blitz: { ...ENDLESS, timeLimit: 120_000 },
  dig: { ...ENDLESS, goal: { counts: 'dug', standard: 18 }, levelsRise: false, rankedBy: 'time' },
  practice: { ...ENDLESS, rankedBy: null, sandbox: true },
  versus: { ...ENDLESS, levelsRise: false, rankedBy: 'place', battle: true },
  duel: { ...ENDLESS, timeLimit: 60_000, defaultRules: 'classic' },
};
