import type { Progress } from '../../game/index.ts';
import { drawnBoard, drawnSolution } from '../exercises/drawing.ts';
import type { Exercise, Objective } from '../exercises/exercise.ts';

interface StepOptions extends Omit<Exercise, 'position' | 'objectives' | 'solution'> {
  /** The pieces that come first. By default they are the drawn ones, in their order. */
  queue?: string;
  /** What the game has come with, such as waiting garbage. */
  progress?: Partial<Progress>;
}

export const QUAD: Objective = { kind: 'clear', clear: 'quad', count: 1 };

const NEW_GAME: Progress = {
  bag: 0,
  score: 0,
  lines: 0,
  pieces: 0,
  level: 1,
  combo: -1,
  streak: 0,
  holdUsed: false,
  garbage: [],
};

/** An exercise on a drawn stack, in which the player chooses the places. */
export function open(drawing: string, objective: Objective, options: StepOptions = {}): Exercise {
  const { queue = '', progress, ...rest } = options;
  const position = { board: drawnBoard(drawing), queue, hold: null };
  return {
    position: progress ? { ...position, progress: { ...NEW_GAME, ...progress } } : position,
    objectives: [objective],
    ...rest,
  };
}

/**
 * An exercise that a drawing's numbered pieces solve, and that allows no more pieces than those.
 * Where a piece takes the place of a cleared row, a further drawing shows the well by then.
 */
export function puzzle(
  drawings: string | string[],
  objective: Objective,
  options: StepOptions = {},
): Exercise {
  const [drawing] = [drawings].flat();
  const solution = [drawings].flat().flatMap(drawnSolution);
  const queue = solution.map(({ type }) => type).join('');
  return { ...open(drawing, objective, { queue, maxPieces: solution.length, ...options }), solution };
}

/** An exercise in which the drawing's numbered pieces are marked in the well, one after another. */
export function marked(drawing: string, options: StepOptions = {}): Exercise {
  const objectives = drawnSolution(drawing).map((piece): Objective => ({ kind: 'place', pieces: [piece] }));
  return { ...puzzle(drawing, objectives[0], { maxPieces: undefined, ...options }), objectives };
}
