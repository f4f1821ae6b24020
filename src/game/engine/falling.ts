import type { Turn } from '../rules/kicks.ts';
import { type Piece, shapeOf, shifted } from '../rules/piece.ts';
import { rotate } from '../rules/rotation.ts';
import { judgeSpin } from '../rules/spins.ts';
import { dropDistance, fits } from '../rules/well.ts';
import { fallTime, hasInstantGravity, lockResetsAllowed } from './escalation.ts';
import type { GameEvent } from './events.ts';
import { scoreDrop } from './scoring.ts';
import { type Game, NEVER } from './state.ts';

/** Moves the piece down. Falling a row cancels a spin. */
export function lower(game: Game, piece: Piece, rows: number): Piece {
  if (rows === 0) return piece;
  game.spin = 'none';
  return shifted(piece, 0, -rows);
}

function pulledDown(game: Game, piece: Piece): Piece {
  return hasInstantGravity(game) ? lower(game, piece, dropDistance(game.well, piece)) : piece;
}

/**
 * Makes `moved` the falling piece and sets its timers. This is the whole lock-delay rule.
 * `steered` is true for a move or a turn, which spends a reset once the piece has touched down.
 */
export function settle(game: Game, moved: Piece, steered: boolean): Piece {
  const piece = pulledDown(game, moved);
  game.piece = piece;
  if (!game.gravity) return piece;

  const resets = game.touched ? lockResetsAllowed(game) : Number.POSITIVE_INFINITY;
  let restart = steered && game.touched && game.resetsUsed < resets;
  if (restart) game.resetsUsed++;
  const row = piece.y + shapeOf(piece).bottom;
  if (row < game.lowestRow) {
    game.lowestRow = row;
    game.resetsUsed = 0;
    restart = true;
  }

  if (fits(game.well.masks, piece, 0, -1)) {
    game.lockAt = NEVER;
    if (game.fallAt === NEVER) game.fallAt = game.now + fallTime(game);
    return piece;
  }
  const landing = game.lockAt === NEVER;
  if (restart || (landing && game.resetsUsed < resets)) game.lockAt = game.now + game.rules.lockTime * 1000;
  else if (landing) game.lockAt = game.now;
  game.fallAt = NEVER;
  game.touched = true;
  return piece;
}

/** Gravity's step, or a soft drop: both restart the fall timer. */
export function fall(game: Game, piece: Piece, rows: number): Piece {
  game.fallAt = NEVER;
  return settle(game, lower(game, piece, rows), false);
}

export function softDrop(game: Game, piece: Piece, maxSteps: number, events: GameEvent[]): void {
  const rows = Math.min(maxSteps, dropDistance(game.well, piece));
  if (rows === 0) return;
  game.softDropped = true;
  scoreDrop(game, game.rules.points.softDrop, rows);
  events.push({ type: 'softDrop', at: game.time, piece: fall(game, piece, rows), rows });
}

/** Moves the piece sideways by up to `maxSteps` columns. However far it goes, it spends one reset. */
export function shift(
  game: Game,
  from: Piece,
  direction: -1 | 1,
  maxSteps: number,
  events: GameEvent[],
): void {
  let piece = from;
  for (let n = 0; n < maxSteps && fits(game.well.masks, piece, direction, 0); n++) {
    piece = pulledDown(game, shifted(piece, direction, 0));
  }
  if (piece === from) return;
  game.spin = 'none';
  events.push({ type: 'move', at: game.time, piece: settle(game, piece, true), columns: piece.x - from.x });
}

export function turn(game: Game, from: Piece, way: Turn, events: GameEvent[]): void {
  const rotation = rotate(game.well.masks, from, way, game.rules);
  if (!rotation) return;
  game.spin = rotation.spin;
  const piece = settle(game, rotation.piece, true);
  // A piece in the air will fall, which cancels its spin, so the event reports none.
  const rests = game.spin !== 'none' && !fits(game.well.masks, piece, 0, -1);
  const spin = rests ? judgeSpin(game.rules, game.spin, 1) : 'none';
  events.push({ type: 'rotate', at: game.time, piece, turn: way, kick: rotation.kick, spin });
}
