import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatGap, formatTime } from '../../src/ui/format.ts';
import { brushFor, cellsBetween } from '../../src/screens/practice/brush.ts';
import { paceOf } from '../../src/play/results/pace.ts';
import { defineText, languageFor } from '../../src/ui/text/table.ts';

const tables = readdirSync('src/ui/text').filter((file) => file !== 'table.ts');
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test.each(tables)('every text of %s is in Chinese too, with the same values', async (file) => {
  const { t } = await import(`../../src/ui/text/${file.slice(0, -3)}.ts`);
  for (const [key, [english, chinese]] of Object.entries(t.entries)) {
    // The faults of a file are told in English by the reader itself.
    if (!key.startsWith('fault_')) expect(placeholders(chinese), key).toEqual(placeholders(english));
    if (/[a-z]{3,} [a-z]{3,}/.test(english)) expect(chinese, key).toMatch(/\p{Script=Han}/u);
    expect(chinese, key).not.toBe('');
  }
});

test('a value goes in as it is', () => {
  expect(defineText({ hi: ['{name} and {other}', ''] })('hi', { name: '{other} $&', other: 1 })).toBe(
    '{other} $& and 1',
  );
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
