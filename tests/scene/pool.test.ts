import { expect, test } from 'vitest';
import { Pool } from '../../src/scene/pool.ts';

const make = () => ({ age: 0, life: 0 });
const lives = (pool) =>
  pool.items
    .slice(0, pool.count)
    .map((item) => item.life)
    .sort();

test('things live for their own time, and their objects are reused', () => {
  const pool = new Pool(4, make);
  const objects = new Set(pool.items);
  for (const life of [1, 4, 2, 3]) pool.take(life);
  pool.step(2.5);
  expect(lives(pool)).toEqual([3, 4]);
  expect(pool.items.every((item) => objects.delete(item))).toBe(true);
});

test('a full pool makes way for the newest', () => {
  const pool = new Pool(2, make);
  for (const life of [1, 1, 5]) pool.take(life);
  expect(lives(pool)).toEqual([1, 5]);
});
