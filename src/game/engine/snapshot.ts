import { boardOf, createWell } from '../rules/well.ts';
import type { Game, Setup } from './state.ts';

/** A game as JSON text, without its setup, which whoever restores it already has. */
export type Snapshot = string;

type Saved = Omit<Game, 'setup' | 'well'> & { well: string[] };

export function saveSnapshot(game: Game): Snapshot {
  return JSON.stringify({ ...game, setup: undefined, well: boardOf(game.well) });
}

/** Trusts its input: a snapshot comes from this engine, never from a player. */
export function restoreSnapshot(setup: Setup, snapshot: Snapshot): Game {
  const saved: Saved = JSON.parse(snapshot);
  return { setup, ...saved, well: createWell(saved.well) };
}

export function cloneGame(game: Game): Game {
  return restoreSnapshot(game.setup, saveSnapshot(game));
}

export const HASH_START = 0x811c9dc5;

/** FNV-1a's step, over whole numbers instead of bytes. */
export function mixHash(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}

/** 32 bits that tell two games apart as soon as their play has differed. */
export function checksum(game: Game): number {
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
  hash = mixHash(mixHash(hash, game.fallAt % 0x1_0000_0000), game.lockAt % 0x1_0000_0000);
  // Folded, so that a protocol may send only the low bits.
  return (hash ^ (hash >>> 16)) >>> 0;
}
