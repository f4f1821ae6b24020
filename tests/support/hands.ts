import { setTimeout } from 'node:timers/promises';
import { planMove, searchRequestFor } from '../../src/bot/index.ts';
import { advance, apply, createGame, RULE_SETS } from '../../src/game/index.ts';
import { BOUNCE_MS } from '../../src/input/drop-guard.ts';

let lastTapAt = 0;

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  hard: 'Space',
  hold: 'KeyC',
  cw: 'KeyX',
  ccw: 'KeyZ',
  cw180: 'KeyS',
  ccw180: 'KeyA',
};

/**
 * Presses and releases each key through the browser's own input path. They are stamped with one time,
 * so that however slow the machine is, no tap lasts long enough to repeat.
 */
export async function tap(page, moves) {
  const session = await page.context().newCDPSession(page);
  // Otherwise a hard drop straight after the last call's would be taken for a switch that bounces.
  await setTimeout(Math.max(0, lastTapAt + BOUNCE_MS + 5 - Date.now()));
  lastTapAt = Date.now();
  const timestamp = lastTapAt / 1000;
  const codes = (typeof moves === 'string' ? moves.split(' ') : moves).map((move) => KEYS[move] ?? move);
  await Promise.all(
    codes.flatMap((code) =>
      ['rawKeyDown', 'keyUp'].map((type) =>
        session.send('Input.dispatchKeyEvent', { type, code, key: code, timestamp }),
      ),
    ),
  );
  await session.detach();
}

/** A tidy game by taps and hard drops alone: the moves of each piece, and the game that they give. */
export function planGame(setup, { pieces = 300 } = {}) {
  const game = createGame({ rules: RULE_SETS.modern, ...setup, gravity: false });
  advance(game, 0);
  const turns = [];
  while (!game.end && turns.length < pieces) {
    const question = searchRequestFor(game, 3, 400);
    const level = { ...question.level, depth: 3, misjudgement: 0, slips: 0 };
    const { moves } = planMove({
      ...question,
      level,
      handling: { ...question.handling, taps: true, tucks: false },
    });
    turns.push(moves);
    for (const type of moves) apply(game, { type, at: 0, repeat: false });
  }
  return { turns, game };
}
