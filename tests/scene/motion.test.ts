import { expect, test } from 'vitest';
import { Recoil } from '../../src/scene/motion.ts';

function offsetAfter(seconds, steps) {
  const recoil = new Recoil();
  recoil.kick(1);
  for (let n = 0; n < steps; n++) recoil.step(seconds / steps);
  return recoil.offset;
}

test('a recoil swings about as far as it was kicked, at any frame rate', () => {
  expect(offsetAfter(0.045, 1)).toBeCloseTo(1, 1);
  expect(offsetAfter(0.2, 48)).toBeCloseTo(offsetAfter(0.2, 1), 9);
});

test('a recoil comes to rest exactly', () => {
  expect(offsetAfter(1, 60)).toBe(0);
});
