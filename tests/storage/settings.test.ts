import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isStandard, RULE_SET_NAMES } from '../../src/game/index.ts';
import {
  defaultSettings,
  importSettings,
  LocalItem,
  readSettings,
  rulesFrom,
  writeSettings,
} from '../../src/storage/index.ts';

const fixture = readFileSync('tests/fixtures/settings-v1.json', 'utf8');
const read = (text, encoding = 'utf8') => importSettings(Buffer.from(text, encoding));

test('settings of version 1 open whole', () => {
  const { format: _format, version: _version, ...stored } = JSON.parse(fixture);
  expect(read(fixture)).toMatchObject(stored);
  expect(read(fixture)).not.toEqual(defaultSettings());
});

test('a file that an editor saved again reads the same', () => {
  expect(read(`\uFEFF${fixture.replaceAll('\n', '\r\n')}`)).toEqual(read(fixture));
  expect(read(`\uFEFF${fixture}`, 'utf16le')).toEqual(read(fixture));
});

test('what a file leaves out has its default', () => {
  expect(read('{"format":"stackglow-settings","version":1}')).toEqual(defaultSettings());
});

test.each([
  [fixture.replace('"das": 83', '"das": -5'), 'controls.solo.handling.das'],
  [fixture.replace('"#a55eea"', '"purple"'), 'look.colors.I'],
  [fixture.replace('"version": 1', '"version": 9'), 'newer'],
  [fixture.slice(0, 500), 'cut short'],
  [fixture.replace('"ArrowLeft"', '"ARROWLEFT"'), 'controls.solo.keys.left.0'],
  [fixture.replace('"das": 83', '"DAS": 83'), 'controls.solo.handling.DAS'],
  ['{"format":"stackglow-replay","version":1}', 'not a stackglow-settings file'],
])('a bad file names its cause (%#)', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('a rule set is standard until a value of it is overridden', () => {
  const { rules } = defaultSettings();
  for (const set of RULE_SET_NAMES) expect(isStandard(rulesFrom({ ...rules, set }))).toBe(true);
  const overrides = {
    fallTime: 0,
    lockTime: 900,
    lockResets: 'unlimited',
    previews: 2,
    spins: 'none',
    scoring: 'plain',
    attack: 'royale',
    sendTo: 'everyone',
    cancels: false,
  };
  for (const [name, value] of Object.entries(overrides))
    expect(isStandard(rulesFrom({ ...rules, [name]: value })), name).toBe(false);
});

function store(contents, { full = false } = {}) {
  const troubles = [];
  const storage = {
    getItem: (key) => contents[key] ?? null,
    removeItem: (key) => delete contents[key],
    setItem(key, text) {
      if (full && !(key in contents)) throw new DOMException('', 'QuotaExceededError');
      contents[key] = text;
    },
  };
  const format = { fresh: defaultSettings, read: readSettings, write: writeSettings };
  return {
    troubles,
    item: new LocalItem(
      'key',
      format,
      (trouble) => troubles.push(trouble),
      () => storage,
    ),
  };
}

test('damaged text is set aside beside earlier damage, and saving goes on', () => {
  const contents = { key: '{"form', 'key.damaged.1': 'older' };
  const { item, troubles } = store(contents);
  expect(item.load()).toEqual(defaultSettings());
  item.save(read(fixture));
  expect(contents).toMatchObject({ 'key.damaged.1': 'older', 'key.damaged.2': '{"form' });
  expect([troubles, item.load()]).toEqual([['damaged'], read(fixture)]);
});

test.each([
  ['{"form', { full: true }, 'full'],
  [fixture.replace('"version": 1', '"version": 2'), {}, 'newer'],
])('text that cannot be read or set aside is never overwritten (%#)', (text, options, trouble) => {
  const contents = { key: text };
  const { item, troubles } = store(contents, options);
  item.save(item.load());
  expect([contents, troubles.at(-1)]).toEqual([{ key: text }, trouble]);
});
