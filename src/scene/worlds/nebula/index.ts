import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import type { World } from '../world.ts';
import { addDebris } from './debris.ts';
import { addIslands } from './islands.ts';
import { addPlanet } from './planet.ts';

/** The wells stand on an island of rock and crystal, above the ring of a giant planet. Cleared cubes join the ring. */
export function build(kit: Kit): World {
  addPlanet(kit);
  addIslands(kit);
  const gems = addDebris(kit);
  return {
    lighting: {
      sky: new Color('#6a5cb8'),
      ground: new Color('#3a2a70'),
      sun: { color: new Color('#ffe6e0'), intensity: 2.2, direction: [-0.85, 0.45, -0.12] },
      fog: 0.0012,
    },
    update: (seconds) => gems.update(seconds),
    handleMoment: (moment) => gems.handleMoment(moment),
  };
}
