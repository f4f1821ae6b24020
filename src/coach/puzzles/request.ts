import { addBag, createGame, type Game, type PieceType, type Rules } from '../../game/index.ts';
import { type Attempt, setupOf } from '../exercises/index.ts';
import { queueOf } from '../supply.ts';
import { exerciseOf, type Goal, type Puzzle } from './puzzle.ts';

/** A row's mask has this bit, beyond those of its cells, if the row has garbage in it. */
export const GARBAGE_BIT = 1 << 10;

/** A moment of a puzzle. It is plain data, so that it can go to a worker. */
export interface GoalRequest {
  /** The rows that are not empty, and those under them, from the bottom. */
  rows: number[];
  /** The falling piece, and one more for each piece that is left. */
  queue: PieceType[];
  hold: PieceType | null;
  holdUsed: boolean;
  rules: Pick<Rules, 'rotation' | 'spins'>;
  /** Its `pieces` are those that are left. */
  goal: Goal;
  /** How much of the goal's count has been done. */
  done: number;
}

/** The falling piece and those after it, with as many bags as it takes. The game is not changed. */
export function upcomingPieces(game: Game, count: number): PieceType[] {
  const pieces = queueOf(game);
  for (const bag = { ...game.bag }; pieces.length < count; ) addBag(bag, pieces);
  return pieces.slice(0, count);
}

function requestOf(game: Game, goal: Goal, done: number): GoalRequest {
  const { well, hold, holdUsed } = game;
  return {
    rows: well.masks
      .slice(0, well.height)
      .map((mask, y) => mask | (well.cells[y].includes('G') ? GARBAGE_BIT : 0)),
    queue: upcomingPieces(game, goal.pieces + 1),
    hold,
    holdUsed,
    rules: { rotation: game.rules.rotation, spins: game.rules.spins },
    goal,
    done,
  };
}

export function openingRequest(puzzle: Puzzle): GoalRequest {
  return requestOf(createGame(setupOf(exerciseOf(puzzle))), puzzle.goal, 0);
}

export function attemptRequest({ game, standing }: Attempt, goal: Goal): GoalRequest {
  return requestOf(game, { ...goal, pieces: goal.pieces - standing.placed.length }, standing.done);
}
