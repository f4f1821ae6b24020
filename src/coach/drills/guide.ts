import { cellsOf, FULL_ROW, type Game, type Piece, shapeOf, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import type { Attempt } from '../exercises/attempt.ts';
import { botChoices, dropsStraight } from '../exercises/bot-choices.ts';
import { followExercise, type Guide } from '../exercises/guide.ts';
import { countHoles } from '../exercises/judge.ts';
import { masksAfter } from '../exercises/route.ts';
import { clearRequestFor, clearSizes, findPerfectClear } from '../solver/index.ts';
import { supplyOf } from '../supply.ts';
import { findCombo } from './combo-drill.ts';

/** The search for a perfect clear gives up after about a tenth of a second. */
const MAX_NODES = 100_000;

function nextOfPerfect({ exercise, standing, game }: Attempt): Piece | undefined {
  const left = (exercise.maxPieces ?? WIDTH) - standing.placed.length;
  const request = clearRequestFor(game, left);
  const size = clearSizes(request).findLast(({ pieces }) => pieces <= left);
  return size && findPerfectClear({ ...request, rows: size.rows, maxNodes: MAX_NODES }).clear?.steps[0].piece;
}

function coversCells({ well }: Game, piece: Piece): boolean {
  const masks = masksAfter(well.masks, piece);
  return countHoles({ masks, height: masks.length }) > countHoles(well);
}

const topOf = (piece: Piece) => piece.y + shapeOf(piece).top;
const cellsInRightColumn = (piece: Piece) => cellsOf(piece).filter(([x]) => x === WIDTH - 1).length;

/** Fills the lowest rows and keeps the right column open, and saves the I until it clears four lines there. */
function nextOfQuad({ well }: Game, choices: Piece[]): Piece | undefined {
  const ready = well.masks[3] === FULL_ROW >> 1;
  const quad = ready && choices.find((piece) => cellsInRightColumn(piece) === 4);
  const cost = (piece: Piece) => topOf(piece) + (piece.type === 'I' ? VISIBLE_ROWS : 0);
  return (
    quad || choices.filter((piece) => cellsInRightColumn(piece) === 0).sort((a, b) => cost(a) - cost(b))[0]
  );
}

function nextOfBot({ exercise, objective, game }: Attempt): Piece | undefined {
  if (objective.kind === 'attack') return botChoices(game, 'attacking')[0];
  const choices = botChoices(game, 'tidy').filter(
    (piece) =>
      dropsStraight(game, piece) && !(exercise.forbids?.includes('hole') && coversCells(game, piece)),
  );
  return objective.kind === 'clear' ? nextOfQuad(game, choices) : choices[0];
}

function search(attempt: Attempt): Piece | undefined {
  const { exercise, objective, standing, game } = attempt;
  if (standing.outcome || objective.kind === 'place') return undefined;
  if (objective.kind === 'perfect') return nextOfPerfect(attempt);
  if (objective.kind === 'combo') return findCombo(supplyOf(game), objective.count - standing.done)?.[0];
  return exercise.solution ? undefined : nextOfBot(attempt);
}

/**
 * The guide of lessons and drills. Where the player has left the solution, it searches for another perfect clear
 * or combo. Where the exercise has no solution, it asks the bot.
 */
export const searchingGuide: Guide = (attempt) => followExercise(attempt) ?? search(attempt) ?? null;
