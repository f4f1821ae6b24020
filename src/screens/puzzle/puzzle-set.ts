import { signal } from '@preact/signals';
import { type Attempt, type Exercise, routeTo, sameCells } from '../../coach/exercises/index.ts';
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
  /** The solutions that have been found, each from the first piece on. */
  private readonly lines: Piece[][] = [];

  constructor(
    readonly puzzle: Puzzle,
    private readonly coach: Coach,
    private readonly listeners: PuzzleListeners = {},
  ) {}

  get hints(): 'asked' | 'never' {
    return this.proof.value?.solution ? 'asked' : 'never';
  }

  /** Searches for a solution, unless it is given one. */
  async prove(solution?: Piece[]): Promise<void> {
    const proof = solution
      ? { solution, gaveUp: false }
      : await this.coach.solveGoal(openingRequest(this.puzzle));
    if (proof.solution) this.lines.push(proof.solution);
    this.proof.value = proof;
  }

  exerciseAt(): Exercise {
    return exerciseOf(this.puzzle);
  }

  // This is an arrow function, because the session calls it without `this`.
  readonly guide = async (attempt: Attempt): Promise<Piece | null> => {
    this.listeners.onHelped?.();
    const { placed } = attempt.standing;
    // A new search could miss what an earlier one found.
    for (const line of this.lines) {
      const next =
        placed.every((piece, n) => n < line.length && sameCells(piece, line[n])) && line.at(placed.length);
      if (next && routeTo(attempt.game, next)) return next;
    }
    const { solution } = await this.coach.solveGoal(attemptRequest(attempt, this.puzzle.goal));
    if (solution) this.lines.push([...placed, ...solution]);
    return solution?.[0] ?? null;
  };

  onSolved(): void {
    this.listeners.onSolved?.();
  }
}
