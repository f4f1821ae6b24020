import { expect, test } from 'vitest';
import { Placement } from '../../../src/scene/wells/placement.ts';

const HERE = { x: 10, y: 20, width: 100, height: 200 };
const THERE = { x: 310, y: 0, width: 50, height: 100 };

function shownAt(rect) {
  const placement = new Placement();
  placement.send(rect, false);
  placement.step(1);
  return placement;
}

test('it fades in where it is first sent, and out when sent nowhere', () => {
  const placement = new Placement();
  placement.send(HERE, false);
  placement.step(0.15);
  expect(placement).toMatchObject({ ...HERE, presence: 0.5 });
  placement.send(undefined, false);
  placement.step(0.15);
  expect(placement.presence).toBe(0);
});

test('it eases to a new rect in 300 ms, however often it is sent there', () => {
  const placement = shownAt(HERE);
  placement.send(THERE, false);
  placement.step(0.15);
  expect(placement.x).toBeGreaterThan(HERE.x);
  expect(placement.x).toBeLessThan(THERE.x);
  placement.send({ ...THERE }, false);
  placement.step(0.15);
  expect(placement).toMatchObject(THERE);
});

test('it jumps when told to', () => {
  const placement = shownAt(HERE);
  placement.send(THERE, true);
  expect(placement).toMatchObject(THERE);
});
