import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import type { World } from '../world.ts';
import { addColumns } from './columns.ts';
import { addEruption } from './eruption.ts';
import { addLava } from './lava.ts';
import { addVolcano } from './volcano.ts';

const RED_FIRE = new Color('#a02c0c');
const BLUE_FIRE = new Color('#1840b0');

/** The wells stand on basalt in a sea of lava, under a volcano that cleared cubes feed. A perfect clear turns all fire blue. */
export function build(kit: Kit): World {
  const uQuadSurge = new Surge(kit.shared.uSinceQuad, 0.8);
  const uClearSurge = new Surge(kit.shared.uSinceClear, 0.35);
  addLava(kit);
  addColumns(kit, { uQuadSurge, uClearSurge });
  addVolcano(kit);
  const offerings = addEruption(kit);
  const firelight = RED_FIRE.clone();
  return {
    lighting: {
      sky: new Color('#5a5c88'),
      ground: firelight,
      sun: { color: new Color('#8ca4e8'), intensity: 2.8, direction: [0.8, 0.6, -0.12] },
      fog: 0.0008,
    },
    update(seconds) {
      firelight.lerpColors(RED_FIRE, BLUE_FIRE, kit.shared.uTransformed.value);
      uQuadSurge.update(seconds);
      uClearSurge.update(seconds);
      offerings.update(seconds);
    },
    handleMoment: (moment) => offerings.handleMoment(moment),
  };
}
