import { boardOf, createWell, type Game, packSetup, unpackSetup, VISIBLE_ROWS } from '../../game/index.ts';
import { GOAL_NAMES, type Goal, hasCount, MAX_GOAL_COUNT, MAX_PUZZLE_PIECES, type Puzzle } from './puzzle.ts';
import { upcomingPieces } from './request.ts';

/** What can be wrong with a puzzle besides its packed position: a value of its link, or its stack. */
export type PuzzleFault = 'goal' | 'count' | 'pieces' | 'tooTall' | 'noGarbage';

export class PuzzleError extends Error {
  constructor(
    readonly fault: PuzzleFault,
    /** The link's own text for that value. */
    readonly value = '',
  ) {
    super(`The puzzle is refused: ${fault} ${value}`.trim());
  }
}

/** A game's position as a puzzle. Its score, its combo and the garbage that waits are left behind. */
export function puzzleFrom(game: Game, goal: Goal): Puzzle {
  const queue = upcomingPieces(game, goal.pieces + 1).join('');
  return {
    position: { board: boardOf(game.well), queue, hold: game.hold },
    rules: game.setup.rules,
    seed: 0,
    goal,
  };
}

export function faultOf({ position, goal }: Puzzle): PuzzleFault | null {
  const well = createWell(position.board);
  if (well.height > VISIBLE_ROWS) return 'tooTall';
  return goal.name === 'dig' && !well.cells.some((row) => row.includes('G')) ? 'noGarbage' : null;
}

/** The query of a puzzle's link. It has no solution in it. */
export function writePuzzleQuery({ position, rules, seed, goal }: Puzzle): string {
  return new URLSearchParams({
    goal: goal.name,
    ...(hasCount(goal.name) && { count: String(goal.count) }),
    pieces: String(goal.pieces),
    position: packSetup({ mode: 'practice', rules, seed, position }),
  }).toString();
}

function readNumber(field: 'count' | 'pieces', text: string, most: number): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > most) throw new PuzzleError(field, text);
  return Number(text);
}

/** Throws a PuzzleError, or a FormatError for the packed position. */
export function readPuzzleQuery(query: URLSearchParams): Puzzle {
  const text = (field: string) => query.get(field)?.trim() ?? '';
  const name = GOAL_NAMES.find((each) => each === text('goal'));
  if (!name) throw new PuzzleError('goal', text('goal'));
  const count = hasCount(name) ? readNumber('count', text('count') || '1', MAX_GOAL_COUNT) : 1;
  const pieces = readNumber('pieces', text('pieces'), MAX_PUZZLE_PIECES);
  const { rules, seed, position = { board: [], queue: '', hold: null } } = unpackSetup(text('position'));
  // A link of Practice's own may have garbage waiting, which the search for a solution does not know of.
  const progress = position.progress && { ...position.progress, garbage: [] };
  const puzzle = {
    position: progress ? { ...position, progress } : position,
    rules,
    seed,
    goal: { name, count, pieces },
  };
  const fault = faultOf(puzzle);
  if (fault) throw new PuzzleError(fault);
  return puzzle;
}
