import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as deprecated from '../../src/game/deprecated.ts';
import * as namespace from '../../src/game/public.ts';

const published = { ...namespace };
const page = readFileSync('docs/engine.md', 'utf8');

test('every export of the first release is still there', () => {
  const released = JSON.parse(readFileSync('tests/fixtures/exports-v1.json', 'utf8'));
  expect(released).toHaveLength(132);
  expect(released.filter((name) => published[name] === undefined)).toEqual([]);
  const { GARBAGE_CAP, GARBAGE_DELAY, SUDDEN_DEATH } = published;
  expect([GARBAGE_CAP, GARBAGE_DELAY, SUDDEN_DEATH]).toEqual([
    8,
    500,
    { from: 120_000, step: 20_000, solidRowsFrom: 300_000, solidRowEvery: 1000, lockResets: 15 },
  ]);
});

test('every export is documented or deprecated', () => {
  const documented = new Set(Array.from(page.matchAll(/`(\w+)[`(]/g), ([, name]) => name));
  expect(Object.keys(published).filter((name) => !(name in deprecated) && !documented.has(name))).toEqual([]);
});

const examples = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);

test('the page has examples', () => {
  expect(examples.length).toBeGreaterThanOrEqual(5);
});

test.each(examples)('example %# of the page prints what its comments say, from the core alone', (code) => {
  const [head, list] = /^import \{([^}]*)\} from 'stackglow\/game';/.exec(code);
  const names = list.match(/\w+/g);
  expect(names.filter((name) => !(name in published) || name in deprecated)).toEqual([]);
  const printed = [];
  const console = { log: (...values) => printed.push(values.join(' ')) };
  new Function('console', ...names, code.slice(head.length))(
    console,
    ...names.map((name) => published[name]),
  );
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(printed).toEqual(promised);
});
