import { expect, test } from 'vitest';
import { shortWay } from '../../src/jump/sim/rules.ts';
import { JumpRun } from '../../src/jump/sim/run.ts';
import { Steering } from '../../src/jump/steering.ts';
import { ofType } from './helpers.ts';

function hands() {
  const run = new JumpRun(0);
  run.world.platforms.length = 1;
  const steering = new Steering();
  /** Returns the hero's hardest acceleration in that time, in units a second squared. */
  const wait = (steps, each = () => {}) => {
    let hardest = 0;
    for (let n = 0; n < steps; n++) {
      const { speedX } = run.world.hero;
      each(n);
      run.playTo(run.world.step + 1, steering);
      hardest = Math.max(hardest, Math.abs(run.world.hero.speedX - speedX) * 120);
    }
    return hardest;
  };
  return { run, hero: run.world.hero, steering, wait };
}

test('a pointer that sweeps out of the field and back moves the hero as smoothly as one inside it', () => {
  const hardestAround = (x) => {
    const { steering, wait } = hands();
    steering.point(x - 60, 0);
    wait(300);
    return wait(240, (n) => steering.point(x - 60 + Math.min(n, 240 - n), 0));
  };
  for (const edge of [0, 390]) expect(hardestAround(edge)).toBeCloseTo(hardestAround(195), 0);
});

test('the hero stays when the pointer leaves the window, and glides when it comes back elsewhere', () => {
  const comeBack = (left) => {
    const { hero, steering, wait } = hands();
    steering.point(100, 0);
    wait(400);
    if (left) steering.losePointer();
    expect(wait(60)).toBeLessThan(1);
    steering.point(280 + 2 * 390, 0);
    const first = wait(1);
    wait(400);
    expect(Math.abs(shortWay(hero.x, 280))).toBeLessThan(1);
    return first;
  };
  expect(comeBack(true)).toBeLessThan(comeBack(false) / 10);
});

test('the last key pressed wins, and the other takes over when it is released', () => {
  const { hero, steering, wait } = hands();
  steering.hold('a', 'left');
  steering.hold('b', 'right');
  wait(60);
  expect(hero.speedX).toBeGreaterThan(300);
  steering.release('b');
  wait(60);
  expect(hero.speedX).toBeLessThan(-300);
});

test('a tap between two steps still moves and shoots', () => {
  const { run, hero, steering, wait } = hands();
  for (const action of ['right', 'hard'] as const) {
    steering.hold(action, action);
    steering.release(action);
  }
  wait(60);
  expect(hero.x).toBeGreaterThan(196);
  expect(ofType(run.events, 'shoot')).toHaveLength(1);
});

test('a nudged mouse leaves the keys in charge, and a moved one takes over', () => {
  const { steering, wait } = hands();
  steering.point(50, 0);
  steering.hold('a', 'right');
  steering.release('a');
  steering.point(55, 0);
  wait(10);
  expect(steering.target).toBeNull();
  steering.point(80, 0);
  wait(200);
  expect(steering.target).toBeCloseTo(80);
});
