import { tsImport } from 'tsx/esm/api';
import { expect, test } from 'vitest';
import { JumpRun } from '../../src/jump/sim/run.ts';
import { objectsIn, triggerHappy } from './helpers.ts';

// Vitest reads every imported name through a getter, which would triple the time of nine million steps.
const { climb } = await tsImport('./helpers.ts', import.meta.url);

function takeBoostsAway({ platforms }) {
  for (const platform of platforms) platform.boost = null;
}

test('on 200 seeds the autopilot climbs to 50,000 points without a boost', () => {
  const worlds = Array.from({ length: 200 }, (_, seed) => climb(seed, 50_000, takeBoostsAway).world);
  expect(worlds.flatMap(({ score, end }, seed) => (score < 50_000 ? [{ seed, score, end }] : []))).toEqual(
    [],
  );
  expect(worlds.filter(({ tally }) => tally.boosts > 0)).toHaveLength(0);
});

test('after an hour of climbing and shooting there are no more objects than at the start', () => {
  const run = new JumpRun(1, false);
  const driver = triggerHappy();
  const counts = Array.from({ length: 3600 }, (_, second) => {
    run.playTo((second + 1) * 120, driver);
    run.events.length = 0;
    return objectsIn(run.world);
  });
  expect(run.world).toMatchObject({ end: null, step: 3600 * 120 });
  expect(run.world.tally.monsters).toBeGreaterThan(100);
  expect(Math.max(...counts.slice(60))).toBeLessThanOrEqual(counts[0]);
  expect(run.log).toEqual([]);
});
