import { LEVELS, type SearchRequest, searchRequestFor } from '../../bot/index.ts';
import { WEIGHTS, type Weights } from '../../bot/weights.ts';
import type { AttackTable, Game } from '../../game/index.ts';

/** What a mode is played for: rows of attack, points, any lines at all, or rows of garbage dug out. */
export type Aim = 'attack' | 'score' | 'lines' | 'dig';

export function aimOf({ mode, rules }: Game): Aim {
  if (mode.goal) return mode.goal.counts === 'dug' ? 'dig' : 'lines';
  return mode.rankedBy === 'score' || !rules.attack ? 'score' : 'attack';
}

/** The bot's level whose speed decides whether a piece falls too fast to be steered above the stack. */
const HUMAN_PACE_LEVEL = 6;
const FAULTLESS = { ...LEVELS[LEVELS.length - 1], misjudgement: 0 };

const NO_ATTACK: AttackTable = {
  clears: [0],
  spins: [0],
  minis: [0],
  combos: [0],
  backToBack: 0,
  perfect: 0,
};

/** These weights want a stack without holes that is easy to build on. They neither reward nor punish a clear. */
const SOUND: Weights = {
  ...WEIGHTS.tidy,
  height: -4,
  transition: -14,
  step: -12,
  stepSquared: -2,
  wellAtWall: 0,
  wellSecond: 0,
  single: 0,
};
const DIGGING: Weights = { ...WEIGHTS.tidy, cover: -30, dugRow: 60 };

/** The two ways in which a position is searched. */
export interface Judges {
  /** It plays for the mode's aim, as well as the bot can. */
  ambitious: SearchRequest;
  /** It only keeps the stack sound. */
  sound: SearchRequest;
}

export function judgesOf(game: Game): Judges {
  const aim = aimOf(game);
  const seen = { ...searchRequestFor(game, HUMAN_PACE_LEVEL), level: FAULTLESS };
  const rules = { ...seen.rules, attack: NO_ATTACK, surgeFrom: null };
  const peaceful = (weights: Weights): SearchRequest => ({ ...seen, aim: 'attack', rules, weights });
  if (aim === 'dig') return { ambitious: peaceful(DIGGING), sound: peaceful(SOUND) };
  return { ambitious: aim === 'lines' ? peaceful(WEIGHTS.tidy) : seen, sound: peaceful(SOUND) };
}
