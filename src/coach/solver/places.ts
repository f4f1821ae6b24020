import { FORMS } from '../../bot/forms.ts';
import { type PackedPlacement, packPlacement } from '../../bot/placements.ts';
import {
  cellsOf,
  ORIENTATIONS,
  PIECE_TYPES,
  type Piece,
  type PieceType,
  shifted,
  WIDTH,
} from '../../game/index.ts';
import { type Cells, packCells } from './gaps.ts';

/** A place for a piece within the rows that are to be cleared. */
export interface Place extends Cells {
  piece: Piece;
  packed: PackedPlacement;
  /** The cells right under it, of which one must be filled. It is null on the floor. */
  under: Cells | null;
  /** The cells that it passes in a hard drop. */
  above: Cells;
}

function placeOf(piece: Piece, rows: number): Place {
  const raised = (dy: number) => cellsOf(shifted(piece, 0, dy));
  const { left, right } = packCells(raised(0));
  const passed = Array.from({ length: rows }, (_, dy) => raised(dy)).flat();
  return {
    left,
    right,
    piece,
    packed: packPlacement({ piece, spin: 'none' }),
    under: raised(0)[0][1] === 0 ? null : packCells(raised(-1)),
    above: packCells(passed.filter(([, y]) => y < rows)),
  };
}

function listPlaces(type: PieceType, rows: number): Place[] {
  const places: Place[] = [];
  for (let bottom = 0; bottom < rows; bottom++) {
    for (const orientation of ORIENTATIONS) {
      const { shape, twin } = FORMS[type][orientation];
      if (twin !== orientation || bottom + shape.masks.length > rows) continue;
      for (let x = 0 - shape.left; x + shape.right < WIDTH; x++) {
        places.push(placeOf({ type, orientation, x, y: bottom - shape.bottom }, rows));
      }
    }
  }
  return places;
}

const PLACES = PIECE_TYPES.map((): Place[][] => []);

/** Whether all of the cells are gaps. */
export function areGaps(cells: Cells, left: number, right: number): boolean {
  return ((cells.left & ~left) | (cells.right & ~right)) === 0;
}

/** Where a piece could rest among the gaps, lowest first, whether or not it can get there. */
export function restingPlaces(type: number, left: number, right: number, rows: number): Place[] {
  PLACES[type][rows] ??= listPlaces(PIECE_TYPES[type], rows);
  return PLACES[type][rows].filter(
    (place) => areGaps(place, left, right) && !(place.under && areGaps(place.under, left, right)),
  );
}
