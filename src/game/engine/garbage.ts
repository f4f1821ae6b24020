import { MODES } from '../rules/modes.ts';
import { randomBelow } from '../rules/random.ts';
import { raiseRow, WIDTH } from '../rules/well.ts';
import type { Attack } from './commands.ts';
import type { GameEvent } from './events.ts';
import { remaining } from './figures.ts';
import type { Game } from './state.ts';

/** Milliseconds that an attack waits in the meter. */
export const GARBAGE_DELAY = 500;
/** The most rows that rise at one lock. */
export const GARBAGE_CAP = 8;
const DIG_ROWS_SHOWING = 10;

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

/** Cancels waiting garbage with an attack, and returns the rows that go out. */
export function send(game: Game, attack: number): number {
  const { rules, players } = game.setup;
  const rows = rules.cancels ? cancel(game.garbage, attack) : attack;
  if (rows === 0) return 0;
  game.attacksSent++;
  if (rules.cancels && players === 2) game.inFlight.push({ number: game.attacksSent, rows });
  return rows;
}

/**
 * Both wells of a pair cancel crossing attacks by themselves, and agree, since each
 * attack says what its sender had seen. So nobody has to take an announcement back.
 */
export function takeIn(game: Game, attack: Attack, events: GameEvent[]): void {
  game.attacksTaken++;
  while (game.inFlight.length > 0 && game.inFlight[0].number <= attack.seen) game.inFlight.shift();
  const rows = cancel(game.inFlight, attack.rows);
  if (rows > 0) game.garbage.push({ rows, hole: attack.hole, readyAt: game.time + GARBAGE_DELAY });
  events.push({ type: 'incoming', at: game.time, from: attack.from, rows, crossed: attack.rows - rows });
}

/** Raises what has waited long enough. False if that topped the well out. */
export function raiseGarbage(game: Game, events: GameEvent[]): boolean {
  const { garbage } = game;
  let rows = 0;
  let room = true;
  while (room && rows < GARBAGE_CAP && garbage.length > 0 && garbage[0].readyAt <= game.time) {
    room = raiseRow(game.well, garbage[0].hole);
    cancel(garbage, 1);
    rows++;
  }
  if (rows > 0) events.push({ type: 'rise', at: game.time, rows, source: 'attack' });
  return room;
}

/** Brings Dig's rows back up to the number that show. False if that topped the well out. */
export function topUpDig(game: Game, events: GameEvent[]): boolean {
  if (MODES[game.setup.mode].goal?.counts !== 'dug') return true;
  const { dig } = game;
  const rows = Math.min(DIG_ROWS_SHOWING, remaining(game) ?? 0) - dig.showing;
  let room = true;
  for (let n = 0; n < rows && room; n++) {
    dig.lastHole = (dig.lastHole + 1 + randomBelow(dig.random, WIDTH - 1)) % WIDTH;
    room = raiseRow(game.well, dig.lastHole);
    dig.showing++;
  }
  if (rows > 0) events.push({ type: 'rise', at: game.time, rows, source: 'dig' });
  return room;
}
