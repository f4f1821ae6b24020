import { countHoles } from '../../../coach/exercises/judge.ts';
import type { LessonName } from '../../../coach/lessons/index.ts';
import { type Game, piecesPerSecond, piecesPlayed } from '../../../game/index.ts';

/** A beginner's game is long enough to judge, and slower than this many pieces a second. */
const BEGINNER = { pieces: 10, pace: 1 };
/** A stack with this many holes shows that its player does not yet avoid them. */
const MANY_HOLES = 6;
/** The share of pieces with a finesse fault from which finesse is worth learning. */
const MANY_FAULTS = 0.25;

export function isBeginners(game: Game): boolean {
  return piecesPlayed(game) >= BEGINNER.pieces && piecesPerSecond(game) < BEGINNER.pace;
}

const made = ({ stats }: Game, kind: 'quad' | 'spinDouble') =>
  stats.clears[kind] + stats.backToBacks[kind] > 0;

/** What shows that a lesson would help, the most basic first. */
const SIGNS = {
  first: (game) => game.lines === 0,
  downstack: (game) => game.setup.mode === 'dig',
  holes: (game) => countHoles(game.well) >= MANY_HOLES,
  flat: (game) => countHoles(game.well) >= MANY_HOLES,
  quad: (game) => !made(game, 'quad'),
  walls: (game) => game.stats.faults >= piecesPlayed(game) * MANY_FAULTS,
  spinDouble: (game) => !made(game, 'spinDouble'),
} satisfies Partial<Record<LessonName, (game: Game) => boolean>>;

export type Advice = keyof typeof SIGNS | 'drills';

/** The lesson that would help most after this game, among those that the player has not finished. */
export function adviceFor(game: Game, finished: readonly string[]): Advice {
  const lessons = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
  return lessons.find((name) => !finished.includes(name) && SIGNS[name](game)) ?? 'drills';
}
