import { expect, test } from 'vitest';
import { cuesOf, distantCueOf } from '../../src/audio/effects/cues.ts';
import { replacementFor } from '../../src/audio/effects/replacements.ts';
import { REPLACEABLE } from '../../src/audio/index.ts';
import { CLEAR } from '../pages/audio/fixtures.ts';

const { piece } = CLEAR;
const lock = (changes) => ({ ...CLEAR, ...changes });

test.each([
  ['a move', { type: 'move', piece }, 'normal'],
  ['a turn', { type: 'rotate', piece, spin: 'none' }, 'rotate'],
  ['a turn into a slot', { type: 'rotate', piece, spin: 'full' }, 'spin'],
  ['a hard drop', { type: 'hardDrop', piece }, 'hardDrop'],
  ['a hold', { type: 'hold' }, 'hold'],
  ['a lock without a clear', lock({ lines: 0, combo: -1 }), 'put'],
  ['a triple', lock({ lines: 3 }), 'erase'],
  ['a quad', lock({ lines: 4 }), 'special'],
  ['a back-to-back T-spin', lock({ lines: 2, spin: 'full', backToBack: true, sent: 5 }), 'tSpin b2b attack'],
  ['a perfect clear in a combo', lock({ combo: 2, perfect: true }), 'erase combo perfect'],
  ['an attack', { type: 'incoming', rows: 4, crossed: 0 }, 'warning'],
  ['an attack cancelled in flight', { type: 'incoming', rows: 0, crossed: 4 }, ''],
  ['rising garbage', { type: 'rise', rows: 2, source: 'attack' }, 'rise'],
  ['a finish', { type: 'end', reason: 'goal' }, 'success'],
  ['a block out', { type: 'end', reason: 'blockOut' }, 'fail'],
  ['a spawn', { type: 'spawn', piece }, ''],
])('the sound of %s', (_, event, names) => {
  expect(
    cuesOf(event)
      .map((cue) => cue.name)
      .join(' '),
  ).toBe(names);
});

test("only an opponent's big moments are heard, and quietly", () => {
  const small = [
    { type: 'move', piece },
    lock({ lines: 3 }),
    { type: 'incoming', rows: 4 },
    { type: 'end', reason: 'time' },
  ];
  expect(small.map(distantCueOf)).toEqual([null, null, null, null]);
  const big = [lock({ lines: 4 }), lock({ perfect: true }), { type: 'end', reason: 'topOut' }].map(
    distantCueOf,
  );
  expect(big.map((cue) => cue.name)).toEqual(['special', 'perfect', 'knockOut']);
  for (const cue of big) expect(cue.gain).toBeLessThan(0.7);
});

test.each([
  ['normal', 'file', 'rotate', 'file'],
  ['special', 'file', 'tSpin', 'file'],
  ['put', 'file', 'hardDrop', 'silence'],
  ['put', 'silence', 'hardDrop', 'silence'],
  ['erase', 'silence', 'combo', 'silence'],
  ['erase', 'file', 'combo', undefined],
  ['hold', 'silence', 'warning', undefined],
  ...REPLACEABLE.map((name) => [name, 'file', name, 'file']),
])('with %s set to %s, %s gives %s', (replaced, choice, name, expected) => {
  expect(replacementFor(name, new Map([[replaced, choice]]))).toBe(expected);
});
