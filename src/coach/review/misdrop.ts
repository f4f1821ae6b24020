import type { Choice } from '../../bot/index.ts';
import { dropDistance, fits, type Game, ORIENTATIONS, type Piece, shifted } from '../../game/index.ts';
import { sameCells } from '../exercises/index.ts';

/** The one press by which a piece missed a good place: a tap to that side, or a turn. */
export type Slip = 'left' | 'right' | 'turn';

/** Rows above the stack at which a piece is steered. */
const STEERING_ROWS = 2;

function dropped({ well }: Game, piece: Piece): Piece | null {
  const high = { ...piece, y: well.height + STEERING_ROWS };
  return fits(well.masks, high) ? shifted(high, 0, -dropDistance(well, high)) : null;
}

/** Where the piece would have landed with one press more or fewer. */
export function nearMisses(game: Game, { piece, holds }: Choice): { slip: Slip; choice: Choice }[] {
  const { well } = game;
  const tucked = (dx: number) => {
    if (!fits(well.masks, piece, dx, 0)) return null;
    const moved = shifted(piece, dx, 0);
    return shifted(moved, 0, -dropDistance(well, moved));
  };
  const turned = (quarters: number) =>
    dropped(game, { ...piece, orientation: ORIENTATIONS[(piece.orientation + quarters) % 4] });
  const places: [Slip, Piece | null][] = [
    ['left', tucked(-1) ?? dropped(game, shifted(piece, -1, 0))],
    ['right', tucked(1) ?? dropped(game, shifted(piece, 1, 0))],
    ['turn', turned(1)],
    ['turn', turned(2)],
    ['turn', turned(3)],
  ];
  return places.flatMap(([slip, place]) =>
    place && !sameCells(place, piece) ? { slip, choice: { piece: place, spin: 'none' as const, holds } } : [],
  );
}
