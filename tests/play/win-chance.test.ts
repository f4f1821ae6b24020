import { expect, test } from 'vitest';
import { advance, apply, createGame, RULE_SETS } from '../../src/game/index.ts';
import { winChance } from '../../src/play/spectating/win-chance.ts';

function stackOf(rows, waiting = 0) {
  const position = { board: Array(rows).fill('GGGG.GGGGG'), queue: 'OOOO', hold: null };
  const game = createGame({ mode: 'versus', rules: RULE_SETS.modern, seed: 1, position });
  advance(game, 0);
  if (waiting) apply(game, { type: 'garbage', at: 0, rows: waiting, hole: 0, from: 1, seen: 0 });
  return game;
}

test('equal wells are even, and the two chances add up to one', () => {
  expect(winChance(stackOf(6), stackOf(6))).toBe(0.5);
  expect(winChance(stackOf(3), stackOf(15, 2)) + winChance(stackOf(15, 2), stackOf(3))).toBeCloseTo(1);
});

test('a high stack lowers the chance, and garbage that waits on top of it lowers it more', () => {
  const [high, doomed] = [stackOf(16), stackOf(16, 6)].map((game) => winChance(game, stackOf(4)));
  expect(high).toBeLessThan(0.48);
  expect(doomed).toBeLessThan(high - 0.15);
});

test('between equal stacks, the faster and harder attacker is the favourite', () => {
  const after = (pieces, attack) => {
    const game = Object.assign(stackOf(5), { time: 40_000, pieces });
    game.stats.attack = attack;
    return game;
  };
  expect(winChance(after(90, 40), after(55, 18))).toBeGreaterThan(0.8);
});

test('a well near the top is the underdog against a low one, unless its player is much faster', () => {
  const after = (rows, pieces) => Object.assign(stackOf(rows), { time: 20_000, pieces });
  expect(winChance(after(19, 10), after(3, 10))).toBeLessThan(0.42);
  expect(winChance(after(19, 20), after(3, 10))).toBeGreaterThan(0.5);
});

test('a well that is out has no chance', () => {
  const out = Object.assign(stackOf(0), { end: 'topOut' });
  expect([winChance(out, stackOf(18)), winChance(stackOf(18), out), winChance(out, out)]).toEqual([
    0, 1, 0.5,
  ]);
});
