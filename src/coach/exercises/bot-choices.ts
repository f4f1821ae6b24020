import { rankChoices, searchRequestFor } from '../../bot/index.ts';
import { dropDistance, type Game, type Piece, shifted, VISIBLE_ROWS } from '../../game/index.ts';

/** `tidy` is the highest level that builds no overhangs, and `attacking` the lowest that never slips. */
const LEVEL = { tidy: 3, attacking: 7 };
/** A search this small takes a few milliseconds, so it needs no worker. */
const SEARCH = { nodes: 500, depth: 3 };

/** The bot's placements, best first, with none of the misjudgement that its level would have. */
export function botChoices(game: Game, style: keyof typeof LEVEL, holds = true): Piece[] {
  const request = searchRequestFor(game, LEVEL[style], SEARCH.nodes);
  const level = { ...request.level, depth: SEARCH.depth, misjudgement: 0, holds };
  return rankChoices({ ...request, level }).map(({ piece }) => piece);
}

/** Whether a hard drop from above the stack ends here. */
export function dropsStraight({ well }: Game, piece: Piece): boolean {
  return dropDistance(well, shifted(piece, 0, VISIBLE_ROWS - piece.y)) === VISIBLE_ROWS - piece.y;
}
