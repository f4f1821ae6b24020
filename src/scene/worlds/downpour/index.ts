import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import type { World } from '../world.ts';
import { addAirship } from './airship.ts';
import { addRoof } from './roof.ts';
import { addSigns } from './signs.ts';
import { addTowers } from './towers.ts';
import { addTraffic } from './traffic.ts';

/** The wells stand on a wet roof, among towers and under an airship. Cleared cubes join the flying traffic. */
export function build(kit: Kit): World {
  addRoof(kit);
  addSigns(kit);
  addTowers(kit);
  const climb = addAirship(kit);
  const cars = addTraffic(kit);
  return {
    lighting: {
      sky: new Color('#5878c0'),
      ground: new Color('#a03868'),
      sun: { color: new Color('#8fc4ff'), intensity: 1.1, direction: [-0.6, 0.7, 0.1] },
      fog: 0.0017,
    },
    update(seconds) {
      climb.update(seconds);
      cars.update(seconds);
    },
    handleMoment: (moment) => cars.handleMoment(moment),
  };
}
