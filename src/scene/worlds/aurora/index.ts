import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import type { World } from '../world.ts';
import { addCurtains } from './curtains.ts';
import { addForest } from './forest.ts';
import { addLake } from './lake.ts';
import { addLand } from './land.ts';
import { addSpires } from './spires.ts';

const MOONLIGHT = new Color('#a4c0ff');
const SUNRISE = new Color('#ffa080');

/** The wells stand on a frozen lake, under northern lights that rise from a spire of ice. A perfect clear brings the dawn. */
export function build(kit: Kit): World {
  const uQuadSurge = new Surge(kit.shared.uSinceQuad, 0.8);
  addLand(kit);
  addForest(kit);
  addSpires(kit, { uQuadSurge });
  addCurtains(kit, { uQuadSurge });
  const lamps = addLake(kit);
  const sunlight = MOONLIGHT.clone();
  return {
    lighting: {
      sky: new Color('#356888'),
      ground: new Color('#14244c'),
      sun: { color: sunlight, intensity: 2.1, direction: [0.85, 0.42, 0.05] },
      fog: 0.0007,
    },
    update(seconds) {
      sunlight.lerpColors(MOONLIGHT, SUNRISE, kit.shared.uTransformed.value);
      uQuadSurge.update(seconds);
      lamps.update(seconds);
    },
    handleMoment: (moment) => lamps.handleMoment(moment),
  };
}
