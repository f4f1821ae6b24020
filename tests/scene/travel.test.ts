import { Group } from 'three';
import { expect, test } from 'vitest';
import { Atmosphere } from '../../src/scene/atmosphere.ts';
import { DEFAULT_LOOK } from '../../src/scene/look.ts';
import { createUniforms } from '../../src/scene/uniforms.ts';
import { WorldSwitcher } from '../../src/scene/worlds/world-switcher.ts';

/** The lowest that a world stands during a change of world, and the switcher after it. */
function changeWorld(travelSeconds) {
  const worlds = new WorldSwitcher({ show() {} });
  for (const id of ['nebula', 'outrun']) worlds.built.set(id, { kit: { root: new Group() } });
  worlds.wanted = 'nebula';
  worlds.settle();
  worlds.wanted = 'outrun';
  if (travelSeconds) worlds.travel(travelSeconds);
  let lowest = 0;
  for (let n = 0; n < 300; n++) {
    worlds.step(1 / 60);
    lowest = Math.min(lowest, worlds.root.position.y);
  }
  return { lowest, worlds };
}

test('a travel sinks the old world and leaves the new one in its place, and a fade moves neither', () => {
  const { lowest, worlds } = changeWorld(2);
  expect(lowest).toBeLessThan(-20);
  expect([worlds.shownId, worlds.root.position.y, worlds.travelling]).toEqual(['outrun', 0, 0]);
  expect(changeWorld(0).lowest).toBe(0);
});

test('a surge has more energy, pace and push than a calm movement at the same level', () => {
  const [calm, surge] = [-1, 1].map((intensity) => {
    const shared = createUniforms();
    const atmosphere = new Atmosphere(shared);
    const start = shared.uTime.value;
    for (let n = 0; n < 100; n++)
      atmosphere.step(0.1, { level: 3, combo: 0, danger: 0, beat: 0, intensity }, DEFAULT_LOOK);
    return { energy: shared.uEnergy.value, time: shared.uTime.value - start, push: atmosphere.sway.forward };
  });
  expect(surge.energy - calm.energy).toBeGreaterThan(0.7);
  expect(surge.time / calm.time).toBeGreaterThan(4);
  expect(surge.push - calm.push).toBeGreaterThan(8);
});
