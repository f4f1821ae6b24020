import { type Orientation, type Piece, piecesOf, shifted } from '../rules/piece.ts';
import type { Spin } from '../rules/spins.ts';
import { clearFullRows, dropDistance, fits, place, raiseRow } from '../rules/well.ts';
import type { ImportedStep, Placement } from './commands.ts';
import type { GameEvent } from './events.ts';
import { remaining } from './figures.ts';
import { changeLevel, finish, spawn } from './lock.ts';
import { countLock, judgeLock, sumOf } from './scoring.ts';
import type { Game } from './state.ts';

// An imported game is told what happened in the other game, so the engine needs none of that game's timing
// or tables. It still checks that each piece fits, and clears and counts the lines itself.

const TURN_BY_QUARTERS = [null, 'cw', 'cw180', 'ccw'] as const;

function turnBetween(from: Orientation, to: Orientation) {
  return TURN_BY_QUARTERS[(to - from + 4) % 4];
}

function put(game: Game, from: Piece, piece: Piece, soft: boolean, spin: Spin, events: GameEvent[]): void {
  if (!fits(game.well.masks, piece)) return;
  const at = game.time;
  const turn = turnBetween(from.orientation, piece.orientation);
  game.piece = piece;
  game.spin = spin;
  if (turn) events.push({ type: 'rotate', at, piece, turn, kick: 0, spin });
  else if (piece.x !== from.x) events.push({ type: 'move', at, piece, columns: piece.x - from.x });
  else if (soft && piece.y < from.y) events.push({ type: 'softDrop', at, piece, rows: from.y - piece.y });
}

function lockAsTold(game: Game, from: Piece, told: Placement, events: GameEvent[]): void {
  const { points, attack, sent: sentAttacks, holes, level } = told;
  const at = game.time;
  const fall = dropDistance(game.well, from);
  const piece = shifted(from, 0, -fall);
  if (fall > 0) game.spin = 'none';
  if (told.hard) events.push({ type: 'hardDrop', at, piece, rows: fall });
  place(game.well, piece);
  const rows = clearFullRows(game.well);
  const clear = judgeLock(game, rows);
  const sent = sumOf(sentAttacks);
  countLock(game, clear, points, attack);
  game.pieces++;
  game.rowsSent += sent;
  game.stats.keys += told.keys;
  events.push({ type: 'lock', at, piece, rows, ...clear, points, attack, sent, sentAttacks, fault: null });
  changeLevel(game, level, events);

  const room = holes.every((hole) => raiseRow(game.well, hole));
  if (holes.length > 0) events.push({ type: 'rise', at, rows: holes.length, source: 'attack' });
  game.garbage = told.waiting.map((waiting) => ({ ...waiting }));
  game.queue.push(...piecesOf(told.dealt));
  game.holdUsed = false;
  if (!room) finish(game, 'topOut', events);
  else if (remaining(game) === 0) finish(game, 'goal', events);
  else spawn(game, events);
}

export function takeStep(game: Game, piece: Piece, step: ImportedStep, events: GameEvent[]): void {
  if (step.type === 'put') {
    const { x, y, orientation, soft, spin } = step;
    put(game, piece, { type: piece.type, orientation, x, y }, soft, spin, events);
  } else if (step.type === 'place') lockAsTold(game, piece, step, events);
  else finish(game, step.reason, events);
}
