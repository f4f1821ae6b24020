import {
  ORIENTATIONS,
  type Piece,
  type PieceType,
  type RowMasks,
  SHAPES,
  type Spin,
  spawnPiece,
  type TurnRules,
  WIDTH,
} from '../game/index.ts';
import { ALL_ROWS, type Columns, columnsOf, heightOf, lowestOf, peakOf } from './columns.ts';
import { cornersAt, FORMS, type Form, type Kick, type TurnTable, turnTableOf } from './forms.ts';

/** Where a piece is, and what it would count as if it locked there. */
export interface Placement {
  piece: Piece;
  spin: Spin;
}

export interface Movement {
  table: TurnTable;
  halfTurns: boolean;
  /** Whether the piece drops to the stack after every move. */
  grounded: boolean;
}

/** A placement packed into a number, since the search makes millions. */
export type PackedPlacement = number;
/** The spins, from worst to best. */
export const SPINS: readonly Spin[] = ['none', 'mini', 'full'];
export const bottomOf = (packed: PackedPlacement) => packed & 31;
export const leftOf = (packed: PackedPlacement) => (packed >> 5) & 15;
export const orientationOf = (packed: PackedPlacement) => (packed >> 9) & 3;
export const spinOf = (packed: PackedPlacement) => SPINS[packed >> 11];
export const withoutSpin = (packed: PackedPlacement) => packed & ((1 << 11) - 1);

export function placementAt(type: PieceType, packed: PackedPlacement): Placement {
  const orientation = ORIENTATIONS[orientationOf(packed)];
  const { left, bottom } = SHAPES[type][orientation];
  return {
    piece: { type, orientation, x: leftOf(packed) - left, y: bottomOf(packed) - bottom },
    spin: spinOf(packed),
  };
}

export function packPlacement({ piece, spin }: Placement): PackedPlacement {
  const { shape, twin } = FORMS[piece.type][piece.orientation];
  return (SPINS.indexOf(spin) << 11) | (laneOf(twin, piece.x + shape.left) << 5) | (piece.y + shape.bottom);
}

// A lane is an orientation and a leftmost column. Each table has a bit for each height in each lane.
const LANES = 64;
const laneOf = (orientation: number, left: number) => (orientation << 4) | left;
const free = new Int32Array(LANES);
const reached = new Int32Array(LANES);
const unexplored = new Int32Array(LANES);
const minis = new Int32Array(LANES);
const fulls = new Int32Array(LANES);
const agenda = new Int32Array(LANES);
let agendaSize = 0;

/** With this many rows between it and the stack, a piece can get above any column in any orientation. */
const ROOM_TO_TURN = 4;

const restingIn = (lane: number) => free[lane] & ~(free[lane] << 1);

/** The heights of a lane at which a piece can move in none of the four directions. */
function immobileIn(lane: number): number {
  const left = lane & 15;
  const beside = (left > 0 ? free[lane - 1] : 0) | (left < WIDTH - 1 ? free[lane + 1] : 0);
  return restingIn(lane) & ~(free[lane] >> 1) & ~beside;
}

/** Finds where the piece fits, and clears the other tables. */
function measureRoom(columns: Columns, forms: Form[]): void {
  for (let orientation = 0; orientation < 4; orientation++) {
    const { shape, stamp, twin } = forms[orientation];
    const { cells } = shape;
    for (let left = 0; left < WIDTH; left++) {
      let room = 0;
      if (twin < orientation) room = free[laneOf(twin, left)];
      else if (left + stamp.length <= WIDTH) {
        room = ALL_ROWS >> (shape.top - shape.bottom);
        for (let n = 0; n < 4; n++) {
          room &= ~(columns[left + cells[n][0] - shape.left] >> (cells[n][1] - shape.bottom));
        }
      }
      const lane = laneOf(orientation, left);
      free[lane] = room;
      reached[lane] = unexplored[lane] = minis[lane] = fulls[lane] = 0;
    }
  }
  agendaSize = 0;
}

/** Adds the heights `rows` of a lane, and all that a piece falls to from them. */
function arrive(lane: number, rows: number, grounded: boolean): void {
  let fallen = rows & free[lane] & ~reached[lane];
  if (fallen === 0) return;
  for (let open = free[lane], step = 1; step < 32; open &= open >> step, step *= 2) {
    fallen |= open & (fallen >> step);
  }
  const fresh = fallen & ~reached[lane] & (grounded ? restingIn(lane) : -1);
  if (fresh === 0) return;
  if (unexplored[lane] === 0) agenda[agendaSize++] = lane;
  unexplored[lane] |= fresh;
  reached[lane] |= fresh;
}

function noteCornerSpins(columns: Columns, lane: number, rows: number, { spins }: Kick): void {
  const shape = SHAPES.T[lane >> 4];
  for (let rest = rows & restingIn(lane); rest !== 0; rest &= rest - 1) {
    const spin = spins[cornersAt(columns, (lane & 15) - shape.left, lowestOf(rest) - shape.bottom)];
    if (spin === 'full') fulls[lane] |= rest & -rest;
    else if (spin === 'mini') minis[lane] |= rest & -rest;
  }
}

/** Follows every shift and turn from the lanes on the agenda, until nothing new is reached. */
function explore(columns: Columns, type: PieceType, { table, halfTurns, grounded }: Movement): void {
  const turns = table.turns[type];
  const turnCount = type === 'O' && !table.immobileSpins ? 0 : halfTurns ? 4 : 2;
  while (agendaSize > 0) {
    const lane = agenda[--agendaSize];
    const left = lane & 15;
    const rows = unexplored[lane];
    unexplored[lane] = 0;
    if (left > 0) arrive(lane - 1, rows, grounded);
    if (left < WIDTH - 1) arrive(lane + 1, rows, grounded);
    for (let turn = 0; turn < turnCount; turn++) {
      const { to, kicks } = turns[lane >> 4][turn];
      for (let n = 0, unturned = rows; unturned !== 0 && n < kicks.length; n++) {
        const { dx, dy } = kicks[n];
        if (left + dx < 0 || left + dx >= WIDTH) continue;
        const target = laneOf(to, left + dx);
        const turned = (dy < 0 ? unturned >> -dy : unturned << dy) & free[target];
        if (turned === 0) continue;
        unturned &= ~(dy < 0 ? turned << -dy : turned >> dy);
        if (type === 'T') noteCornerSpins(columns, target, turned, kicks[n]);
        if (table.immobileSpins) minis[target] |= turned & immobileIn(target);
        arrive(target, turned, grounded);
      }
    }
  }
}

/** Marks every place that a straight drop from above reaches. Returns true if tucks or spins could add to that. */
function dropFromSky(columns: Columns, type: PieceType, height: number, table: TurnTable): boolean {
  const { spins } = table.turns.T[0][0].kicks[0];
  const sky = (8 << height) - 1;
  let more = false;
  for (let orientation = 0; orientation < 4; orientation++) {
    const { shape, stamp } = FORMS[type][orientation];
    for (let left = 0; left + stamp.length <= WIDTH; left++) {
      const lane = laneOf(orientation, left);
      const bottom = heightOf(~free[lane] & sky);
      reached[lane] = unexplored[lane] = sky & (-1 << bottom);
      agenda[agendaSize++] = lane;
      more ||=
        (free[lane] & ((1 << bottom) - 1)) !== 0 ||
        (type === 'T' && spins[cornersAt(columns, left - shape.left, bottom - shape.bottom)] !== 'none');
    }
  }
  return more;
}

/**
 * Writes into `placements` every distinct set of cells on which the piece can come to rest,
 * each with the best spin that it can have there, and returns how many there are.
 */
export function findPlacements(
  placements: PackedPlacement[],
  columns: Columns,
  from: Piece,
  movement: Movement,
): number {
  const { type } = from;
  const forms = FORMS[type];
  const { shape } = forms[from.orientation];
  const bottom = from.y + shape.bottom;
  const height = peakOf(columns);

  measureRoom(columns, forms);
  if (movement.grounded || bottom < height + ROOM_TO_TURN) {
    arrive(laneOf(from.orientation, from.x + shape.left), 1 << bottom, movement.grounded);
    explore(columns, type, movement);
  } else if (dropFromSky(columns, type, height, movement.table)) explore(columns, type, movement);

  let count = 0;
  for (let orientation = 3; orientation >= 0; orientation--) {
    const { twin, stamp } = forms[orientation];
    for (let left = 0; left + stamp.length <= WIDTH; left++) {
      const lane = laneOf(orientation, left);
      if (twin < orientation) {
        reached[laneOf(twin, left)] |= reached[lane];
        minis[laneOf(twin, left)] |= minis[lane];
        continue;
      }
      for (let rest = reached[lane] & restingIn(lane); rest !== 0; rest &= rest - 1) {
        const row = rest & -rest;
        const spin = fulls[lane] & row ? 2 : minis[lane] & row ? 1 : 0;
        placements[count++] = (spin << 11) | (lane << 5) | lowestOf(row);
      }
    }
  }
  return count;
}

interface ReachOptions extends Partial<Omit<Movement, 'table'>> {
  from?: Piece;
  rules?: TurnRules;
}

/** Every place where a piece can lock, tucks and spins included. By default it starts from its spawn. */
export function reachablePlacements(
  masks: RowMasks,
  type: PieceType,
  { halfTurns = true, grounded = false, from = spawnPiece(type), rules = {} }: ReachOptions = {},
): Placement[] {
  const placements: PackedPlacement[] = [];
  findPlacements(placements, columnsOf(masks), from, { table: turnTableOf(rules), halfTurns, grounded });
  return placements.map((packed) => placementAt(type, packed));
}
