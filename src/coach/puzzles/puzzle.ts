import type { Position, Rules } from '../../game/index.ts';
import type { Exercise, Objective } from '../exercises/index.ts';

export const GOAL_NAMES = [
  'perfect',
  'lines',
  'quad',
  'spinSingle',
  'spinDouble',
  'spinTriple',
  'combo',
  'dig',
] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

/** The pieces of a perfect clear of six rows. */
export const MAX_PUZZLE_PIECES = 15;
export const MAX_GOAL_COUNT = 20;

/** What a puzzle asks for, and with how many pieces. */
export interface Goal {
  name: GoalName;
  /** Lines, clears of the named kind, or clearing pieces in a row. It is 1 for a goal that has no count. */
  count: number;
  pieces: number;
}

export interface Puzzle {
  position: Position;
  rules: Rules;
  /** It deals the bags that follow the position's queue. */
  seed: number;
  goal: Goal;
}

export const MAX_PREVIEWS = 6;

export function hasCount(name: GoalName): boolean {
  return name !== 'perfect' && name !== 'dig';
}

function objectiveOf({ name, count }: Goal): Objective {
  if (name === 'perfect' || name === 'dig') return { kind: name };
  return name === 'lines' || name === 'combo' ? { kind: name, count } : { kind: 'clear', clear: name, count };
}

/** The exercise overrides the rules' number of previews, so that the player sees the pieces that the puzzle allows. */
export function exerciseOf({ position, rules, seed, goal }: Puzzle): Exercise {
  const previews = Math.min(goal.pieces, MAX_PREVIEWS);
  return {
    position,
    rules: { ...rules, previews },
    seed,
    objectives: [objectiveOf(goal)],
    maxPieces: goal.pieces,
  };
}
