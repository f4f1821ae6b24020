import { signal } from '@preact/signals';
import type { Attempt, Exercise } from '../../coach/exercises/index.ts';
import {
  attemptRequest,
  exerciseOf,
  type GoalAnswer,
  openingRequest,
  type Puzzle,
} from '../../coach/puzzles/index.ts';
import type { Piece } from '../../game/index.ts';
import type { Coach } from '../../play/coach.ts';
import type { ExerciseSet } from '../../play/exercises/exercise-session.ts';

interface PuzzleListeners {
  onHelped?(): void;
  onSolved?(): void;
}

/** One puzzle for an `ExerciseSession`. Its hints are searched for, so they go on from the player's own moves. */
export class PuzzleSet implements ExerciseSet {
  readonly rounds = 1;
  readonly exit = '';
  /** Whether the puzzle can be solved. It is null until `prove` has found out. */
  readonly proof = signal<GoalAnswer | null>(null);

  constructor(
    readonly puzzle: Puzzle,
    private readonly coach: Coach,
    private readonly listeners: PuzzleListeners = {},
  ) {}

  get hints(): 'asked' | 'never' {
    return this.proof.value?.solution ? 'asked' : 'never';
  }

  async prove(): Promise<void> {
    this.proof.value = await this.coach.solveGoal(openingRequest(this.puzzle));
  }

  exerciseAt(): Exercise {
    return exerciseOf(this.puzzle);
  }

  // The session calls this without its object.
  readonly guide = async (attempt: Attempt): Promise<Piece | null> => {
    this.listeners.onHelped?.();
    const { solution } = await this.coach.solveGoal(attemptRequest(attempt, this.puzzle.goal));
    return solution?.[0] ?? null;
  };

  onSolved(): void {
    this.listeners.onSolved?.();
  }
}
