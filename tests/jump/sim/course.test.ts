import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { extendCourse } from '../../../src/jump/sim/course.ts';
import { createWorld } from '../../../src/jump/sim/engine.ts';
import { PLATFORM_KINDS } from '../../../src/jump/sim/world.ts';

const courses = Array.from({ length: 200 }, (_, seed) => {
  const world = Object.assign(createWorld(seed), { camera: 50_000 });
  extendCourse(world);
  return world;
});
const wayUp = ({ platforms }) => platforms.filter(({ kind }) => kind !== 'breaking');
const between = (low, high) => courses.flatMap(wayUp).filter(({ y }) => y > low && y < high);
const share = (platforms, matches) => platforms.filter(matches).length / platforms.length;

test('no gap is over 155, with lifts at their worst and without the platforms that break', () => {
  const gaps = courses
    .map(wayUp)
    .flatMap((chain) =>
      chain.slice(1).map(({ y, swingY }, n) => y + swingY - (chain[n].y - chain[n].swingY)),
    );
  expect(gaps.reduce((a, b) => Math.max(a, b))).toBeLessThanOrEqual(155);
});

test('gaps grow from about 30 to near 155 by 30,000 points', () => {
  const meanGap = (low, high) => ((high - low) * courses.length) / between(low, high).length;
  expect(meanGap(0, 500)).toBeLessThan(36);
  expect(meanGap(10_000, 11_000)).toBeGreaterThan(70);
  expect(meanGap(10_000, 11_000)).toBeLessThan(110);
  expect(meanGap(30_000, 40_000)).toBeGreaterThan(125);
});

test('platforms are made two fields ahead, in order of height, and stay within the field', () => {
  expect(createWorld(1).platforms.at(-1).y).toBeGreaterThan(2 * 625 + 500);
  for (const { platforms } of courses) {
    const strays = platforms.filter(
      ({ x, y, swingX, width }, n) => Math.abs(x - 195) + swingX + width / 2 > 195 || y < platforms[n - 1]?.y,
    );
    expect(strays).toEqual([]);
  }
});

test('every course has all six kinds, and the harder ones grow more common', () => {
  for (const { platforms } of courses)
    expect(new Set(platforms.map(({ kind }) => kind))).toEqual(new Set(PLATFORM_KINDS));
  const [low, high] = [between(4000, 8000), between(30_000, 50_000)];
  for (const hard of ['sliding', 'lifting', 'vanishing', 'exploding']) {
    const matches = ({ kind }) => kind === hard;
    expect(share(high, matches)).toBeGreaterThan(share(low, matches));
  }
});

test('about one platform in twenty has a spring, and each stronger boost is rarer', () => {
  const all = between(0, 50_000);
  const shares = ['spring', 'trampoline', 'propeller', 'rocket'].map((name) =>
    share(all, ({ boost }) => boost === name),
  );
  expect(shares[0]).toBeCloseTo(1 / 20, 2);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(shares[3]).toBeGreaterThan(0);
});

test('monsters start higher up, and none can touch a hero who stands on a platform', () => {
  for (const world of courses) {
    expect(world.monsters[0].y).toBeGreaterThan(2500);
    const traps = world.monsters.filter((monster) =>
      world.platforms.some(({ y, swingY }) => y + swingY + 36 > monster.y - 5 && y - swingY < monster.y + 41),
    );
    expect(traps).toEqual([]);
  }
});

test('the simulation uses nothing that browsers disagree on', () => {
  const folder = 'src/jump/sim';
  const source = readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('');
  expect(
    source.match(/Math\.(?!(abs|min|max|floor|round|sqrt)\b)\w+| \*\* |\bDate\b|performance/g),
  ).toBeNull();
});
