import { levelAt } from '../rules/course.ts';
import { shorterKeys } from '../rules/finesse.ts';
import { PIECE_TYPES, type Piece, type PieceType, shapeOf, spawnPiece } from '../rules/piece.ts';
import { addBag } from '../rules/random.ts';
import {
  clearFullRows,
  createWell,
  dropDistance,
  enteringPiece,
  fits,
  place,
  ROWS,
  VISIBLE_ROWS,
} from '../rules/well.ts';
import { hasInstantGravity } from './escalation.ts';
import type { EndReason, GameEvent, LockEvent } from './events.ts';
import { lower, settle } from './falling.ts';
import { remaining, rescuesLeft } from './figures.ts';
import { raiseGarbage, send, topUpDig } from './garbage.ts';
import { extendCurve } from './match-stats.ts';
import { scoreDrop, scoreLock, sumOf } from './scoring.ts';
import { type Game, NEVER } from './state.ts';

// From one piece to the next: spawn, hold, lock, and the ends that they can bring.

export function finish(game: Game, reason: EndReason, events: GameEvent[]): void {
  game.end = reason;
  game.piece = null;
  game.fallAt = game.lockAt = game.solidRowAt = game.timeUpAt = NEVER;
  events.push({ type: 'end', at: game.time, reason });
}

/** Ends the game, or wipes the well in a sandbox or as a rescue. Returns true if play goes on. */
function lose(game: Game, reason: EndReason, events: GameEvent[]): boolean {
  if (rescuesLeft(game) > 0) {
    game.rescuesUsed++;
    // A rescue costs a tenth of the score, or endless rescues would give endless points for dropping pieces.
    game.score -= Math.floor(game.score / 10);
  } else if (!game.mode.sandbox) {
    finish(game, reason, events);
    return false;
  }
  game.well = createWell();
  game.garbage = [];
  events.push({ type: 'wipe', at: game.time, reason });
  return true;
}

export function fillQueue(game: Game): void {
  while (game.queue.length < PIECE_TYPES.length) addBag(game.bag, game.queue);
}

function takeNext(game: Game): PieceType {
  const type = game.queue[0];
  game.queue.shift();
  fillQueue(game);
  return type;
}

/** Whether a blocked spawn would be lifted now. A combo runs exactly when the last lock cleared. */
export function liftsSpawn(game: Game): boolean {
  // Another game may spawn its pieces higher, so an imported one is told when it is lost.
  return (game.rules.liftsSpawn && game.combo >= 0) || game.setup.imported !== undefined;
}

export function spawn(game: Game, events: GameEvent[], type = takeNext(game)): void {
  let piece = enteringPiece(game.well.masks, type, game.gravity, liftsSpawn(game));
  if (!fits(game.well.masks, piece)) {
    if (!lose(game, 'blockOut', events)) return;
    piece = enteringPiece(game.well.masks, type, game.gravity);
  }
  game.fallAt = game.lockAt = NEVER;
  game.touched = game.softDropped = false;
  game.resetsUsed = game.presses = 0;
  game.lowestRow = ROWS;
  game.spin = 'none';
  events.push({ type: 'spawn', at: game.time, piece: settle(game, piece, false) });
}

export function hold(game: Game, piece: Piece, events: GameEvent[]): void {
  if (game.holdUsed) return;
  const released = game.hold ?? takeNext(game);
  game.hold = piece.type;
  game.holdUsed = true;
  events.push({ type: 'hold', at: game.time, held: piece.type });
  spawn(game, events, released);
}

export function hardDrop(game: Game, from: Piece, events: GameEvent[]): void {
  const rows = dropDistance(game.well, from);
  const piece = lower(game, from, rows);
  scoreDrop(game, game.rules.points.hardDrop, rows);
  events.push({ type: 'hardDrop', at: game.time, piece, rows });
  lock(game, piece, events);
}

function levelAfterClear({ setup, mode, rules, level, lines }: Game, cleared: number): number {
  if (setup.course) return levelAt(setup.course, lines);
  if (!mode.levelsRise) return level;
  return (
    level + Math.floor(lines / rules.linesPerLevel) - Math.floor((lines - cleared) / rules.linesPerLevel)
  );
}

/** A course's level can also fall, and only a rise is an event. */
export function changeLevel(game: Game, level: number, events: GameEvent[]): void {
  if (level > game.level) events.push({ type: 'levelUp', at: game.time, level });
  game.level = level;
}

function finesseFault(game: Game, piece: Piece): LockEvent['fault'] {
  if (game.softDropped || !game.judgesFinesse) return null;
  // The shortest keys are counted from the usual spawn, which a lifted piece did not have.
  if (liftsSpawn(game) && !fits(game.well.masks, spawnPiece(piece.type))) return null;
  return shorterKeys(game.well, piece, game.presses, hasInstantGravity(game), game.rules.rotation);
}

export function lock(game: Game, piece: Piece, events: GameEvent[]): void {
  const { well, dig } = game;
  const fault = finesseFault(game, piece);
  if (fault) game.stats.faults++;
  place(well, piece);
  const rows = clearFullRows(well);
  const { clear, points, attacks, attack } = scoreLock(game, rows);
  const { lines, spin, backToBack, combo, perfect } = clear;
  const sentAttacks = send(game, attacks);
  const sent = sumOf(sentAttacks);
  const at = game.time;
  if ((game.setup.players ?? 1) > 1) extendCurve(game);
  // biome-ignore format: spelled out because a spread is several times slower
  events.push({ type: 'lock', at, piece, rows, lines, spin, backToBack, combo, perfect, points, attack, sent, sentAttacks, fault });

  if (lines > 0) {
    const dug = dig.showing > 0 ? rows.filter((row) => row.y < dig.showing).length : 0;
    dig.dug += dug;
    dig.showing -= dug;
    changeLevel(game, levelAfterClear(game, lines), events);
    if (remaining(game) === 0) finish(game, 'goal', events);
  } else if (game.rules.lockOut && piece.y + shapeOf(piece).bottom >= VISIBLE_ROWS) {
    lose(game, 'lockOut', events);
  } else if (!raiseGarbage(game, events) || !topUpDig(game, events)) {
    lose(game, 'topOut', events);
  }
  game.holdUsed = false;
  if (!game.end) spawn(game, events);
}
