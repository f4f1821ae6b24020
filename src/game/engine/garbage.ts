import { randomBelow } from '../rules/random.ts';
import { raiseRow, WIDTH } from '../rules/well.ts';
import type { Attack } from './commands.ts';
import type { GameEvent } from './events.ts';
import { remaining, waitingRows } from './figures.ts';
import type { Game } from './state.ts';

/** Takes `rows` off a list, oldest first, and returns those that found nothing to cancel. */
function cancel(list: { rows: number }[], rows: number): number {
  let left = rows;
  while (left > 0 && list.length > 0) {
    const cancelled = Math.min(left, list[0].rows);
    left -= cancelled;
    list[0].rows -= cancelled;
    if (list[0].rows === 0) list.shift();
  }
  return left;
}

/** Cancels waiting garbage with an attack, and returns the rows that are left of it. */
function cancelWaiting(game: Game, attack: number): number {
  const waiting = waitingRows(game);
  const doubled = game.pieces <= game.rules.openerPieces && waiting >= game.rowsSent;
  const left = cancel(game.garbage, attack);
  if (doubled) cancel(game.garbage, attack);
  game.stats.cancelled += waiting - waitingRows(game);
  return left;
}

/** Sends a lock's attacks one by one, and returns the rows of those that were not spent on cancelling. */
export function send(game: Game, attacks: readonly number[]): readonly number[] {
  if (attacks.length === 0) return attacks;
  const { cancels } = game.rules;
  const sent: number[] = [];
  for (const attack of attacks) {
    const rows = cancels ? cancelWaiting(game, attack) : attack;
    if (rows === 0) continue;
    sent.push(rows);
    game.rowsSent += rows;
    game.attacksSent++;
    if (cancels && game.setup.players === 2) game.inFlight.push({ number: game.attacksSent, rows });
  }
  return sent;
}

/**
 * Puts an attack into the meter. Between two players, attacks that crossed in flight cancel first.
 * Each attack says how many its sender had seen, so both wells reach the same result without a referee.
 */
export function takeIn(game: Game, attack: Attack, events: GameEvent[]): void {
  game.attacksTaken++;
  while (game.inFlight.length > 0 && game.inFlight[0].number <= attack.seen) game.inFlight.shift();
  const rows = cancel(game.inFlight, attack.rows);
  game.stats.received += attack.rows;
  game.stats.cancelled += attack.rows - rows;
  if (rows > 0) game.garbage.push({ rows, hole: attack.hole, readyAt: game.time + game.rules.garbageDelay });
  events.push({ type: 'incoming', at: game.time, from: attack.from, rows, crossed: attack.rows - rows });
}

/** Raises what has waited long enough. Returns false if that topped the well out. */
export function raiseGarbage(game: Game, events: GameEvent[]): boolean {
  const { garbage } = game;
  let rows = 0;
  let room = true;
  while (room && rows < game.rules.garbageCap && garbage.length > 0 && garbage[0].readyAt <= game.time) {
    room = raiseRow(game.well, garbage[0].hole);
    cancel(garbage, 1);
    rows++;
  }
  if (rows > 0) events.push({ type: 'rise', at: game.time, rows, source: 'attack' });
  return room;
}

/** Brings Dig's rows back up to the number that show. Returns false if that topped the well out. */
export function topUpDig(game: Game, events: GameEvent[]): boolean {
  if (game.mode.goal?.counts !== 'dug') return true;
  const { dig } = game;
  const rows = Math.min(game.rules.digRowsShowing, remaining(game) ?? 0) - dig.showing;
  let room = true;
  for (let n = 0; n < rows && room; n++) {
    dig.lastHole = (dig.lastHole + 1 + randomBelow(dig.random, WIDTH - 1)) % WIDTH;
    room = raiseRow(game.well, dig.lastHole);
    dig.showing++;
  }
  if (rows > 0) events.push({ type: 'rise', at: game.time, rows, source: 'dig' });
  return room;
}
