import { expect, test } from 'vitest';
import { readOptions } from '../../src/shell/options.ts';

const read = (query) => readOptions(new URLSearchParams(query));

test('good options are read, in either case', () => {
  expect(read('lines=20&quality=LOW&queue=tio&seed=0&background=00FF00&other=1')).toEqual({
    lines: 20,
    quality: 'low',
    queue: 'TIO',
    seed: 0,
    background: '#00ff00',
    errors: [],
  });
});

test.each([
  ['quality=ultra', 'low, medium, high'],
  ['lines=0', 'from 1 to 1000'],
  ['lines=1e2', 'from 1 to 1000'],
  ['seed=-1', 'from 0 to 4294967295'],
  ['rules=constructor', 'modern, steady, classic, arena'],
  ['queue=TX', 'I, O, T, S, Z, J, L'],
  ['lang=', 'en, zh'],
  ['theme=11', 'nebula'],
  ['level=11', 'from 1 to 10'],
  ['background=red', 'transparent, RRGGBB'],
])('%s is left out, with a message that names it and what is allowed', (query, allowed) => {
  const { errors, ...values } = read(query);
  expect(values).toEqual({});
  expect(errors[0]()).toContain(query);
  expect(errors[0]()).toContain(allowed);
});
