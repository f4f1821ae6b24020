import { HANDICAP } from './handicap.ts';
import type { Game } from './state.ts';

export const HASH_START = 0x811c9dc5;

/** FNV-1a's step, over whole numbers instead of bytes. Only the low 32 bits of `value` count. */
export function mixHash(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}

function mixText(start: number, text: string): number {
  let hash = mixHash(start, text.length);
  for (let n = 0; n < text.length; n++) hash = mixHash(hash, text.charCodeAt(n));
  return hash;
}

/** The whole checksum of engine version 1. Stored replays hold it, so it must never change. */
function firstVersionHash(game: Game): number {
  const { well, piece } = game;
  let hash = mixHash(HASH_START, game.time);
  for (let y = 0; y < well.height; y++) hash = mixHash(hash, well.masks[y]);
  if (piece) {
    hash = mixHash(hash, piece.type.charCodeAt(0) | (piece.orientation << 8));
    hash = mixHash(mixHash(hash, piece.x), piece.y);
  }
  for (const waiting of game.garbage) hash = mixHash(mixHash(hash, waiting.rows), waiting.hole);
  const counts = [game.score, game.lines, game.pieces, game.combo, game.streak, game.stats.keys];
  for (const value of counts) hash = mixHash(hash, value);
  hash = mixHash(mixHash(hash, game.bag.state), game.hold?.charCodeAt(0) ?? 0);
  return mixHash(mixHash(hash, game.fallAt), game.lockAt);
}

/** Adds the rest of what decides play. Only finesse and the statistics stay out. */
function fullHash(game: Game): number {
  const { well, dig } = game;
  let hash = mixText(mixText(firstVersionHash(game), game.end ?? ''), game.spin);
  for (let y = 0; y < well.height; y++) {
    for (const cell of well.cells[y]) hash = mixHash(hash, cell.charCodeAt(0));
  }
  for (const type of game.queue) hash = mixHash(hash, type.charCodeAt(0));
  for (const { readyAt } of game.garbage) hash = mixHash(hash, readyAt);
  for (const { number, rows } of game.inFlight) hash = mixHash(mixHash(hash, number), rows);
  // biome-ignore format: grouped as in Game
  const values = [
    well.solid, Number(game.holdUsed), Number(game.gravity), game.solidRowAt, game.timeUpAt,
    Number(game.touched), game.resetsUsed, game.lowestRow, game.level,
    game.attacksTaken, game.attacksSent, game.rowsSent,
    dig.dug, dig.showing, dig.lastHole, dig.random.state,
  ];
  for (const value of values) hash = mixHash(hash, value);
  if (game.handicap !== HANDICAP.none) hash = mixHash(mixHash(hash, game.handicap), game.attackRemainder);
  return game.rescuesUsed !== 0 ? mixHash(hash, game.rescuesUsed) : hash;
}

/** 32 bits that tell two games apart as soon as their play has differed. */
export function checksum(game: Game): number {
  const hash = game.setup.engine === 1 ? firstVersionHash(game) : fullHash(game);
  // The halves are folded together, so that a protocol may send only the low bits.
  return (hash ^ (hash >>> 16)) >>> 0;
}
