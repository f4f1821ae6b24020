import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, shareBudget } from '../../src/bot/index.ts';
import { NODES_PER_SECOND } from '../../src/bot/levels.ts';

test('each of ten levels is faster and judges more finely than the one before', () => {
  expect(LEVELS).toHaveLength(10);
  LEVELS.slice(1).forEach((level, n) => {
    expect(level.piecesPerSecond).toBeGreaterThan(LEVELS[n].piecesPerSecond);
    expect(level.nodes).toBeGreaterThanOrEqual(LEVELS[n].nodes);
    expect(level.slips).toBeLessThanOrEqual(LEVELS[n].slips);
    expect(level.misjudgement).toBeLessThan(LEVELS[n].misjudgement);
  });
});

test('a lone bot, and any number of low ones, keep their own budgets', () => {
  expect(shareBudget([10])).toEqual([LEVELS[9].nodes]);
  expect(shareBudget(Array(98).fill(5))).toEqual(Array(98).fill(LEVELS[4].nodes));
  expect(shareBudget([])).toEqual([]);
});

test('any bots fit the shared budget, and none is cut while budget is left', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 98, size: 'max' }), (levels) => {
      const nodes = shareBudget(levels);
      const spent = levels.reduce((sum, level, n) => sum + nodes[n] * LEVELS[level - 1].piecesPerSecond, 0);
      expect(spent).toBeLessThanOrEqual(NODES_PER_SECOND);
      const cut = levels.some((level, n) => nodes[n] < LEVELS[level - 1].nodes);
      if (cut) expect(spent).toBeGreaterThan(NODES_PER_SECOND * 0.99);
    }),
  );
});

test('an unknown level is refused', () => {
  expect(() => shareBudget([3, 11])).toThrow('1 to 10, not 11');
});

test('a faster bot gets fewer nodes a piece out of the same budget', () => {
  const [usual, fast] = [undefined, 8].map(
    (piecesPerSecond) => shareBudget([{ level: 10, piecesPerSecond }])[0],
  );
  expect([usual, fast]).toEqual([LEVELS[9].nodes, NODES_PER_SECOND / 8]);
});
