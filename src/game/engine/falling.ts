import { type Piece, shapeOf, shifted } from '../rules/piece.ts';
import { rotate, type Turn } from '../rules/rotation.ts';
import { dropDistance, fits } from '../rules/well.ts';
import type { GameEvent } from './events.ts';
import { fallTime } from './figures.ts';
import { DROP_POINTS, judgeSpin, scoreDrop } from './scoring.ts';
import { type Game, NEVER } from './state.ts';
import { lockResetsAllowed } from './sudden-death.ts';

export function hasInstantGravity(game: Game): boolean {
  return game.gravity && fallTime(game) === 0;
}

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
  if (restart || (landing && game.resetsUsed < resets))
    game.lockAt = game.now + game.setup.rules.lockTime * 1000;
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

export function softDrop(game: Game, piece: Piece, most: number, events: GameEvent[]): void {
  const rows = Math.min(most, dropDistance(game.well, piece));
  if (rows === 0) return;
  game.softDropped = true;
  scoreDrop(game, DROP_POINTS.soft, rows);
  events.push({ type: 'softDrop', at: game.time, piece: fall(game, piece, rows), rows });
}

/** However far a slide goes, it spends one reset. */
export function shift(game: Game, from: Piece, direction: -1 | 1, most: number, events: GameEvent[]): void {
  let piece = from;
  for (let n = 0; n < most && fits(game.well.masks, piece, direction, 0); n++) {
    piece = pulledDown(game, shifted(piece, direction, 0));
  }
  if (piece === from) return;
  game.spin = 'none';
  events.push({ type: 'move', at: game.time, piece: settle(game, piece, true), columns: piece.x - from.x });
}

export function turn(game: Game, from: Piece, way: Turn, events: GameEvent[]): void {
  const rotation = rotate(game.well.masks, from, way);
  if (!rotation) return;
  game.spin = rotation.spin;
  const piece = settle(game, rotation.piece, true);
  // A T that is still in the air will fall, which cancels its spin: it earns no sound or flash.
  const rests = game.spin !== 'none' && !fits(game.well.masks, piece, 0, -1);
  const spin = rests ? judgeSpin(game.setup.rules, game.spin, 1) : 'none';
  events.push({ type: 'rotate', at: game.time, piece, turn: way, kick: rotation.kick, spin });
}
