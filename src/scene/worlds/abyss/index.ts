import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import type { World } from '../world.ts';
import { addCoral } from './coral.ts';
import { addFish } from './fish.ts';
import { addJellyfish } from './jellyfish.ts';
import { addKelp } from './kelp.ts';
import { addRuins } from './ruins.ts';
import { addSeabed, addShafts } from './seabed.ts';
import { Whale } from './whale.ts';

/** The wells stand on the sea floor, between a sunken temple and a giant jellyfish. Cleared cubes swim off as fish. */
export function build(kit: Kit): World {
  const startle = new Surge(kit.shared.uSinceDrop, 0.3);
  const leap = new Surge(kit.shared.uSinceQuad, 1.2);
  addSeabed(kit);
  addRuins(kit);
  addCoral(kit);
  addKelp(kit);
  addShafts(kit);
  addJellyfish(kit, leap);
  const fish = addFish(kit, startle);
  const moving = [startle, leap, fish, new Whale(kit)];
  return {
    lighting: {
      sky: new Color('#2f8fd0'),
      ground: new Color('#0a2a50'),
      sun: { color: new Color('#a8f0ff'), intensity: 2.3, direction: [-0.35, 0.85, 0.35] },
      fog: 0.0068,
    },
    update(seconds) {
      for (const part of moving) part.update(seconds);
    },
    handleMoment: (moment) => fish.handleMoment(moment),
  };
}
