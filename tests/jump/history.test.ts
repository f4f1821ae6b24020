import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { JUMP_RUNS_KEY, JumpHistory } from '../../src/storage/jump-runs.ts';

function profile(text?) {
  const items = new Map(text === undefined ? [] : [[JUMP_RUNS_KEY, text]]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const troubles = [];
  return {
    items,
    storage,
    troubles,
    tab: () =>
      new JumpHistory(
        (trouble) => troubles.push(trouble),
        () => storage,
      ),
  };
}
const run = (date, score, recording = 'x') => ({ date, seed: 1, score, time: 1000, recording });
const scores = (history) => history.runs().map(({ score }) => score);

test('version 1 is read as it was written', () => {
  const text = readFileSync('tests/fixtures/jump-runs-v1.json', 'utf8');
  expect(profile(text).tab().runs()).toEqual(JSON.parse(text).runs);
});

test('two tabs keep each other’s runs, even when one writes over the other', () => {
  const { tab, items } = profile();
  const [one, two] = [tab(), tab()];
  one.add(run(1, 100));
  two.add(run(2, 200));
  const seenByBoth = items.get(JUMP_RUNS_KEY);
  one.add(run(3, 300));
  items.set(JUMP_RUNS_KEY, seenByBoth);
  two.add(run(4, 400));
  // What the storage event makes the first tab do.
  one.runs();
  expect(scores(tab())).toEqual([400, 300, 200, 100]);
});

test('the highest runs outlast the latest, and the best keeps its recording', () => {
  const { tab, items } = profile();
  const history = tab();
  const long = 'x'.repeat(60_000);
  for (let date = 0; date < 70; date++) history.add(run(date, 9000 - date, long));
  const runs = tab().runs();
  expect(runs).toHaveLength(50);
  expect([runs[0], runs.at(-1)]).toEqual([run(69, 8931, long), run(0, 9000, long)]);
  expect(items.get(JUMP_RUNS_KEY).length).toBeLessThan(1_010_000);
});

test('damaged text is set aside', () => {
  const { tab, items, troubles } = profile('{"format":"stackglow-jump-runs","version":1,"runs":[{}]}');
  tab().add(run(1, 100));
  expect(troubles).toEqual(['damaged']);
  expect(items.get(`${JUMP_RUNS_KEY}.damaged.1`)).toContain('[{}]');
  expect(scores(tab())).toEqual([100]);
});

test('the runs of a newer release stay as they are, and this page remembers its own', () => {
  const newer = '{"format":"stackglow-jump-runs","version":2}';
  const { tab, items, troubles } = profile(newer);
  const history = tab();
  history.add(run(1, 100));
  expect(scores(history)).toEqual([100]);
  expect(troubles).toContain('newer');
  expect(items.get(JUMP_RUNS_KEY)).toBe(newer);
});
