import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { paceOf } from '../../src/play/results/pace.ts';
import { brushFor, cellsBetween } from '../../src/screens/practice/brush.ts';
import { formatGap, formatTime } from '../../src/ui/format.ts';
import { defineText, fillIn, languageFor, setLanguage, textReady } from '../../src/ui/text/table.ts';

const translations = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.zh.ts'));
const formsOf = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

afterEach(() => setLanguage('en'));

test.each(translations)('%s has the keys and values of its English table', async (file) => {
  const { t } = await import(resolve('src', file.replace('.zh.ts', '.ts')));
  const { default: chinese } = await import(resolve('src', file));
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(t.english).sort());
  for (const [key, entry] of Object.entries(t.english)) {
    const english = formsOf(entry).at(-1);
    for (const form of formsOf(chinese[key])) {
      // The errors of a file are told in English by the reader itself.
      if (english !== '{detail}.') expect(placeholders(form), key).toEqual(placeholders(english));
      if (/[a-z]{3,} [a-z]{3,}/.test(english)) expect(form, key).toMatch(/\p{Script=Han}/u);
      expect(form, key).not.toBe('');
    }
  }
});

test('a value goes in as it is', () => {
  expect(fillIn('{name} and {other}', { name: '{other} $&', other: 1 }, 'en')).toBe('{other} $& and 1');
});

test('a translation is fetched only once it is chosen, and plurals follow the language', async () => {
  const zh = vi.fn(async () => ({ default: { lines: '{count} 行' } }));
  const t = defineText({ lines: { one: '{count} line', other: '{count} lines' } }, { zh });
  await textReady();
  expect([0, 1, 2].map((count) => t('lines', { count }))).toEqual(['0 lines', '1 line', '2 lines']);
  expect(zh).not.toHaveBeenCalled();
  await setLanguage('zh');
  expect(t('lines', { count: 1 })).toBe('1 行');
});

test('a translation that cannot be fetched leaves English, and is tried again', async () => {
  const zh = vi.fn(async () => ({ default: { hi: '你好' } })).mockRejectedValueOnce(new Error('offline'));
  const t = defineText({ hi: 'Hello' }, { zh });
  await setLanguage('zh');
  expect(t('hi')).toBe('Hello');
  await textReady();
  expect(t('hi')).toBe('你好');
});

test('the language is the first of the browser that the game speaks', () => {
  expect([['zh-TW'], ['fr', 'zh-CN', 'en'], ['en-GB', 'zh'], ['de'], []].map(languageFor)).toEqual([
    'zh',
    'zh',
    'en',
    'en',
    'en',
  ]);
});

test('times are cut, never rounded up', () => {
  expect([formatTime(59_999, 2), formatTime(3_605_007), formatGap(-420), formatGap(1500)]).toEqual([
    '0:59.99',
    '60:05.007',
    '−0.42',
    '+1.50',
  ]);
});

test('the pace of an even game is flat, however long it is', () => {
  for (const pieces of [3, 100, 20_000]) {
    const [seconds, pace] = paceOf(Array.from({ length: pieces }, (_, n) => (n + 1) * 400));
    expect(new Set(pace)).toEqual(new Set([2.5]));
    expect(seconds.at(-1)).toBeCloseTo(pieces * 0.4);
    expect(pace.length).toBeLessThanOrEqual(60);
  }
});

test('the left button cycles the colours, the right one backward, and the middle toggles', () => {
  const cells = [...'.IOTSZJLG'];
  expect([0, 2, 1].map((button) => cells.map((cell) => brushFor(cell, button)).join(''))).toEqual([
    'IOTSZJL..',
    'L.IOTSZJ.',
    'G........',
  ]);
  expect(cellsBetween([0, 0], [3, 1]).join(' ')).toBe('1,0 2,1 3,1');
});
