import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import type { World } from '../world.ts';
import { addCars } from './cars.ts';
import { addMountains } from './mountains.ts';
import { addRoad } from './road.ts';
import { addRoadside } from './roadside.ts';
import { addSunset } from './sunset.ts';

/** The wells race along a mirror road, between wire mountains and a setting sun. Cleared cubes join its traffic. */
export function build(kit: Kit): World {
  const uQuadSurge = new Surge(kit.shared.uSinceQuad, 0.8);
  addSunset(kit, { uQuadSurge });
  addMountains(kit);
  addRoadside(kit);
  addCars(kit, { uQuadSurge });
  const trails = addRoad(kit);
  return {
    lighting: {
      sky: new Color('#7a3cc0'),
      ground: new Color('#1c2a80'),
      sun: { color: new Color('#ff6a80'), intensity: 2.2, direction: [0.55, 0.2, -0.8] },
      fog: 0.0006,
    },
    update(seconds) {
      uQuadSurge.update(seconds);
      trails.update(seconds);
    },
    handleMoment: (moment) => trails.handleMoment(moment),
  };
}
