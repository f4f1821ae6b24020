import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import { addWater } from '../kit/water.ts';
import type { World } from '../world.ts';
import { addFireworks } from './fireworks.ts';
import { addHills } from './hills.ts';
import { addLanterns } from './lanterns.ts';
import { addLotuses } from './lotuses.ts';
import { addStonework } from './stonework.ts';
import { addStoreys } from './storeys.ts';

/** The wells stand in a lake at dusk, between a bridge and a pagoda. Cleared cubes float off as lanterns. */
export function build(kit: Kit): World {
  const opened = new Surge(kit.shared.uSinceQuad, 1);
  addWater(kit, [0.85, 0.88, 1]);
  addHills(kit);
  addStoreys(kit, opened);
  addStonework(kit);
  addLotuses(kit);
  addFireworks(kit);
  const released = addLanterns(kit);
  return {
    lighting: {
      sky: new Color('#6670c8'),
      ground: new Color('#a05a48'),
      sun: { color: new Color('#ff9a80'), intensity: 2.4, direction: [-0.85, 0.3, -0.2] },
      fog: 0.0012,
    },
    update(seconds) {
      opened.update(seconds);
      released.update(seconds);
    },
    handleMoment: (moment) => released.handleMoment(moment),
  };
}
