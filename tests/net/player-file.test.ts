import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPlayer, writePlayer } from '../../src/net/index.ts';

const file = readFileSync('tests/fixtures/player-v1.json', 'utf8');
const read = (text) => readPlayer(Buffer.from(text));

test('the player file of version 1 opens, and is written the same', () => {
  expect(read(file)).toEqual({ name: 'Zoë 玩家', secret: '0123456789abcdef0123456789abcdef' });
  expect(writePlayer(read(file))).toBe(file.trim());
});

test('a file with a blank name still gives its secret', () => {
  expect(read(file.replace('Zoë 玩家', '\u2800'))).toEqual({ name: '', secret: read(file).secret });
});

test.each([
  ['"0123', '"123', 'secret'],
  ['Zoë 玩家', ' ', 'name'],
  ['"version": 1', '"version": 2', 'newer Stackglow'],
  ['-player', '-settings', 'not a stackglow-player'],
])('with %s changed to %s, the error names the cause', (from, to, cause) => {
  expect(() => read(file.replace(from, to))).toThrow(cause);
});
