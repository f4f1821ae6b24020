import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import { addWater } from '../kit/water.ts';
import type { World } from '../world.ts';
import { addBanks } from './banks.ts';
import { addFlowers } from './flowers.ts';
import { addFireflies, addPetals } from './petals.ts';
import { addShrine } from './shrine.ts';
import { addTrees } from './trees.ts';

/** The wells stand in a moonlit pond, between a great cherry tree and a gate. The tree flowers as lines are cleared. */
export function build(kit: Kit): World {
  const gust = new Surge(kit.shared.uSinceQuad, 1.3);
  addWater(kit, [0.75, 0.8, 0.95]);
  addBanks(kit);
  addShrine(kit);
  addPetals(kit, gust);
  addFireflies(kit);
  const cleared = addFlowers(kit, addTrees(kit, gust), gust);
  return {
    lighting: {
      sky: new Color('#7c84d8'),
      ground: new Color('#8a4a78'),
      sun: { color: new Color('#e0e4ff'), intensity: 2.2, direction: [0.72, 0.5, -0.35] },
      fog: 0.0019,
    },
    update(seconds) {
      gust.update(seconds);
      cleared.update(seconds);
    },
    handleMoment: (moment) => cleared.handleMoment(moment),
  };
}
