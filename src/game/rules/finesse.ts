import type { RotationSystemName } from './kicks.ts';
import { PIECE_TYPES, type Piece, type PieceType, shapeOf, shifted, spawnPiece } from './piece.ts';
import { rotate } from './rotation.ts';
import { createWell, dropDistance, fits, type Well, WIDTH } from './well.ts';

/** Each of these costs one press. A slide is a direction held until the piece stops. */
const FINESSE_KEYS = ['slideLeft', 'slideRight', 'left', 'right', 'cw', 'ccw', 'cw180', 'ccw180'] as const;
export type FinesseKey = (typeof FINESSE_KEYS)[number];
type Routes = Map<number, readonly FinesseKey[]>;

/** Under this height the stack is out of reach of a piece that turns where it spawned. */
const OPEN_HEIGHT = 17;

/** A number that is the same for pieces that fill the same columns with the same outline, such as both upright S. */
function outlineOf(piece: Piece): number {
  const { masks, left } = shapeOf(piece);
  let outline = 0;
  for (let row = 0; row < masks.length; row++) outline = (outline << 4) | masks[row];
  return outline * WIDTH + piece.x + left;
}

function dropped(well: Well, piece: Piece): Piece {
  return shifted(piece, 0, -dropDistance(well, piece));
}

function placeOf(piece: Piece): number {
  return outlineOf(piece) * 64 + piece.y + shapeOf(piece).bottom;
}

/** What decides where a press takes a piece. `instant` is gravity that drops it to the stack at once. */
interface Physics {
  instant: boolean;
  rotation: RotationSystemName;
}

function sideways(well: Well, from: Piece, dx: number, slides: boolean, { instant }: Physics): Piece {
  let piece = from;
  while (fits(well.masks, piece, dx, 0)) {
    piece = shifted(piece, dx, 0);
    if (instant) piece = dropped(well, piece);
    if (!slides) break;
  }
  return piece;
}

function press(well: Well, from: Piece, key: FinesseKey, physics: Physics): Piece {
  if (key === 'left' || key === 'slideLeft') return sideways(well, from, -1, key === 'slideLeft', physics);
  if (key === 'right' || key === 'slideRight') return sideways(well, from, 1, key === 'slideRight', physics);
  const turned = rotate(well.masks, from, key, physics)?.piece ?? from;
  return physics.instant ? dropped(well, turned) : turned;
}

/** A breadth-first search, so the first route to each place is a shortest one. */
function search(
  well: Well,
  type: PieceType,
  physics: Physics,
  nameOf: (landed: Piece) => number,
  maxPresses = 8,
): Routes {
  const routes: Routes = new Map();
  const seen = new Set<number>();
  const spawned = spawnPiece(type);
  const open: [Piece, FinesseKey[]][] = [];
  const reach = (piece: Piece, keys: FinesseKey[], key?: FinesseKey) => {
    const state = placeOf(piece) * 4 + piece.orientation;
    if (seen.has(state)) return;
    seen.add(state);
    open.push([piece, key ? [...keys, key] : keys]);
  };
  reach(physics.instant ? dropped(well, spawned) : spawned, []);
  for (const [piece, keys] of open) {
    const name = nameOf(dropped(well, piece));
    if (!routes.has(name)) routes.set(name, keys);
    if (keys.length >= maxPresses) continue;
    for (const key of FINESSE_KEYS) reach(press(well, piece, key, physics), keys, key);
  }
  return routes;
}

const OPEN_ROUTES: Partial<Record<RotationSystemName, Routes>> = {};

/** The routes in an empty well, by outline. No two types of piece share an outline. */
function findOpenRoutes(rotation: RotationSystemName): Routes {
  OPEN_ROUTES[rotation] = new Map(
    PIECE_TYPES.flatMap((type) => [...search(createWell(), type, { instant: false, rotation }, outlineOf)]),
  );
  return OPEN_ROUTES[rotation];
}

/** The shortest keys to where `piece` rests, if they are fewer than `presses`. Call it before the piece is placed. */
export function shorterKeys(
  well: Well,
  piece: Piece,
  presses: number,
  instant: boolean,
  rotation: RotationSystemName,
): readonly FinesseKey[] | null {
  if (presses === 0) return null;
  if (instant || well.height > OPEN_HEIGHT) {
    return search(well, piece.type, { instant, rotation }, placeOf, presses - 1).get(placeOf(piece)) ?? null;
  }
  const keys = (OPEN_ROUTES[rotation] ?? findOpenRoutes(rotation)).get(outlineOf(piece));
  if (!keys || keys.length >= presses) return null;
  // A piece that gravity carried under an overhang could not have been dropped straight there.
  const lift = well.height - piece.y;
  return lift <= 0 || dropDistance(well, shifted(piece, 0, lift)) === lift ? keys : null;
}
