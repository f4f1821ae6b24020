import { countOf } from '../../bot/columns.ts';
import { type Game, type PieceType, type Rules, WIDTH } from '../../game/index.ts';
import { queueOf } from '../supply.ts';
import { MAX_CLEAR_ROWS } from './gaps.ts';

/** A well and the pieces that are to clear it. It is plain data, so that it can go to a worker. */
export interface ClearRequest {
  /** A bit for each filled cell of each row, bottom row first. */
  masks: readonly number[];
  /** The falling piece, and then those that are known to follow. */
  queue: readonly PieceType[];
  hold?: PieceType | null;
  /** Whether the falling piece can no longer be swapped. */
  holdUsed?: boolean;
  /** Whose kicks apply. They are SRS's unless given. */
  rules?: Pick<Rules, 'rotation'>;
  /** Whether pieces may make 180° turns. They may by default. */
  halfTurns?: boolean;
  /** The rows to clear. Without it, every number up to 6 is tried, from the lowest. */
  rows?: number;
  /** The search gives up after this many nodes. Without it, the answer is always exact. */
  maxNodes?: number;
}

/** A request for the falling piece, or before "go" the one about to spawn, and the previews after it. */
export function clearRequestFor(game: Game, previews = game.rules.previews): ClearRequest {
  return {
    masks: game.well.masks.slice(0, game.well.height),
    queue: queueOf(game).slice(0, previews + 1),
    hold: game.hold,
    holdUsed: game.holdUsed,
    rules: { rotation: game.rules.rotation },
  };
}

/** A number of rows that a whole number of pieces would fill. */
export interface ClearSize {
  rows: number;
  pieces: number;
}

/** The sizes that a perfect clear of this well could have, from the lowest. */
export function clearSizes({ masks, rows: wanted }: Pick<ClearRequest, 'masks' | 'rows'>): ClearSize[] {
  if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 1 && wanted <= MAX_CLEAR_ROWS)) {
    throw new RangeError(`A perfect clear is solved for 1 to ${MAX_CLEAR_ROWS} rows, not ${wanted}`);
  }
  const height = masks.findLastIndex((mask) => mask !== 0) + 1;
  const filled = masks.reduce((sum, mask) => sum + countOf(mask), 0);
  const sizes: ClearSize[] = [];
  for (let rows = height; rows <= MAX_CLEAR_ROWS; rows++) {
    const pieces = (rows * WIDTH - filled) / 4;
    if (pieces > 0 && Number.isInteger(pieces) && rows === (wanted ?? rows)) sizes.push({ rows, pieces });
  }
  return sizes;
}
