import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, applyCommand } from '../../../src/jump/sim/engine.ts';
import { shortWay } from '../../../src/jump/sim/rules.ts';
import { yAt } from '../../../src/jump/sim/world.ts';
import { monster, ofType, platform, play, setUp } from '../helpers.ts';

const floor = () => platform('still', 195, 0, { width: 390 });

describe('bouncing', () => {
  test('the hero rises 180 units, 46 times a minute', () => {
    const world = setUp({ platforms: [floor()] });
    const bounces = ofType(play(world, 120), 'bounce');
    const minutes = (bounces.at(-1).step - bounces[0].step) / 120 / 60;
    expect((bounces.length - 1) / minutes).toBeCloseTo(46, 1);
    expect(world.score).toBe(180);
  });

  test('it passes up through a platform and lands on it coming down', () => {
    const world = setUp({ platforms: [floor(), platform('still', 195, 100)] });
    expect(ofType(play(world, 1.5), 'bounce').map(({ y }) => y)).toEqual([0, 100]);
  });

  test.each([
    [386, 35, 1],
    [4, 355, 1],
    [370, 35, 0],
    [20, 355, 0],
  ])('across the seam, a hero at %d lands on a platform at %d %d times', (x, platformX, times) => {
    const world = setUp({ platforms: [platform('still', platformX, 0)], hero: { x } });
    expect(ofType(play(world, 0.5), 'bounce')).toHaveLength(times);
  });

  test('no speed falls through a platform, even one that is rising', () => {
    const lift = fc.record({
      swingY: fc.constantFrom(0, 50),
      phase: fc.double({ min: 0, max: 1, noNaN: true }),
    });
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 20_000 }),
        fc.integer({ min: 51, max: 250 }),
        lift,
        (speed, y, moves) => {
          const under = platform('lifting', 195, 0, { ...moves, period: 200 });
          const world = setUp({ platforms: [under], hero: { y, speedY: -speed } });
          const [first] = play(world, 1.5);
          expect(first).toMatchObject({ type: 'bounce', y: yAt(under, first.step) });
        },
      ),
    );
  });

  test('the camera follows from half the field, never goes down, and a fall out of view ends the run', () => {
    const world = setUp({ platforms: [platform('vanishing', 195, 0)] });
    play(world, 0.1);
    expect(world.camera).toBe(-250);
    const [end] = ofType(play(world, 3), 'end');
    expect(world.camera).toBeCloseTo(180 - 312.5, 1);
    expect(end.end).toBe('fell');
    expect(world.camera - end.y).toBeGreaterThan(36);
    expect(world.camera - end.y).toBeLessThan(44);
    expect(world.score).toBe(180);
  });
});

describe('boosts', () => {
  test.each([
    ['spring', 360],
    ['trampoline', 600],
    ['propeller', 1500],
    ['rocket', 3500],
  ])('a %s rises %d', (boost, rise) => {
    const world = setUp({ platforms: [platform('still', 195, 0, { boost })], hero: { y: 0 } });
    expect(ofType(play(world, 1 / 120), 'boost')).toMatchObject([{ boost }]);
    const from = world.hero.thrustTo === null ? 0 : world.hero.y;
    play(world, 6);
    expect(world.score - from).toBeCloseTo(rise, 0);
  });

  test('a landing beside a spring is a plain bounce', () => {
    const world = setUp({
      platforms: [platform('still', 195, 0, { boost: 'spring', boostX: 20 })],
      hero: { x: 170 },
    });
    play(world, 1);
    expect(world.score).toBe(180);
  });
});

describe('platforms', () => {
  test.each([
    ['still', 4, 0],
    ['vanishing', 1, 1],
    ['exploding', 2, 1],
    ['breaking', 0, 1],
  ])('in five seconds a %s one gives %d bounces', (kind, bounces, gone) => {
    const events = play(setUp({ platforms: [platform(kind, 195, 0)] }), 5);
    expect(ofType(events, 'bounce')).toHaveLength(bounces);
    expect(ofType(events, 'gone')).toHaveLength(gone);
  });

  test('a sliding one is landed on where it is now', () => {
    const landsAt = (x) => {
      const sliding = platform('sliding', 195, 0, { swingX: 100, period: 1000 });
      return ofType(play(setUp({ platforms: [sliding], hero: { x } }), 0.5), 'bounce').length;
    };
    expect([95, 195, 295].map(landsAt)).toEqual([0, 0, 1]);
  });
});

describe('steering', () => {
  function trace(x, command, steps) {
    const world = setUp({ platforms: [floor()], hero: { x } });
    applyCommand(world, command, []);
    return Array.from({ length: steps }, () => {
      advance(world, []);
      return { ...world.hero };
    });
  }

  test('the pointer pulls as a spring of 45/s² with a damper of 10/s', () => {
    const pitch = Math.sqrt(45 - 5 ** 2);
    for (const [n, { x }] of trace(100, { type: 'aim', x: 150 }, 240).entries()) {
      const t = (n + 1) / 120;
      const left = 50 * Math.exp(-5 * t) * (Math.cos(pitch * t) + (5 / pitch) * Math.sin(pitch * t));
      expect(Math.abs(150 - x - left)).toBeLessThan(1.5);
    }
  });

  test('it takes the short way round, at no more than 320 units a second', () => {
    const path = trace(60, { type: 'aim', x: 280 }, 240);
    expect(path.filter(({ x }) => x > 60 && x < 270)).toEqual([]);
    expect(Math.min(...path.map(({ speedX }) => speedX))).toBe(-320);
    expect(Math.abs(shortWay(path.at(-1).x, 280))).toBeLessThan(0.1);
  });

  test('a key reaches the same top speed', () => {
    expect(trace(0, { type: 'push', way: 1 }, 120).at(-1).speedX).toBeCloseTo(320, 1);
  });
});

describe('monsters', () => {
  const overhead = (more) =>
    setUp({ platforms: [platform('still', 195, 0, more)], monsters: [monster(195, 150)] });

  test('a touch from below ends the run', () => {
    const world = overhead();
    play(world, 1);
    expect(world.end).toBe('caught');
  });

  test('a shot removes one, and is spent', () => {
    const world = overhead();
    applyCommand(world, { type: 'shoot' }, []);
    expect(ofType(play(world, 0.1), 'defeat')).toMatchObject([{ by: 'shot' }]);
    expect([world.monsters, world.shots]).toEqual([[], []]);
  });

  test('a stomp removes one and bounces', () => {
    const world = setUp({ monsters: [monster(195, -100)] });
    expect(ofType(play(world, 0.6), 'defeat')).toMatchObject([{ by: 'stomp' }]);
    expect(world.hero.speedY).toBeGreaterThan(0);
  });

  test.each(['spring', 'trampoline', 'propeller', 'rocket'])('during a %s a touch is harmless', (boost) => {
    const world = overhead({ boost });
    expect(ofType(play(world, 1), 'defeat')).toMatchObject([{ by: 'boost' }]);
    expect(world.end).toBeNull();
  });
});
