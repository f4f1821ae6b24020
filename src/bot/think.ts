import { cellsOf, dropDistance, fits, isFilled, ORIENTATIONS, ROWS, shifted } from '../game/index.ts';
import type { Plan, Question } from './question.ts';
import { findRoute } from './route.ts';

export function think(question: Question): Plan {
  const { masks, piece } = question;
  const land = (from: typeof piece) => shifted(from, 0, -dropDistance({ masks, height: ROWS }, from));
  const cost = (at: typeof piece) =>
    cellsOf(at).reduce(
      (sum, [x, y], _, cells) =>
        sum + y + (isFilled(masks, x, y - 1) || cells.some(([a, b]) => a === x && b === y - 1) ? 0 : 8),
      0,
    );
  const choices = ORIENTATIONS.flatMap((orientation) =>
    Array.from({ length: 12 }, (_, x) => ({ ...piece, orientation, x: x - 2 })),
  )
    .filter((at) => fits(masks, at))
    .map(land)
    .sort((a, b) => cost(a) - cost(b));
  for (const goal of choices) {
    const moves = findRoute(question, question, { piece: goal, spin: 'none' });
    if (moves) return { moves, piece: goal, spin: 'none' };
  }
  return { moves: ['hard'], piece: land(piece), spin: 'none' };
}
