import { Color } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import type { World } from '../world.ts';
import { addFleet } from './fleet.ts';
import { addGate } from './gate.ts';
import { addTunnel } from './tunnel.ts';

/** The wells ride a platform down a tunnel of rings, toward a gate, with ships beside them. Cleared cubes feed the gate. */
export function build(kit: Kit): World {
  const uDropSurge = new Surge(kit.shared.uSinceDrop, 0.2);
  const uQuadSurge = new Surge(kit.shared.uSinceQuad, 1);
  addTunnel(kit, { uDropSurge, uQuadSurge });
  addFleet(kit);
  const comets = addGate(kit, { uDropSurge, uQuadSurge });
  return {
    lighting: {
      sky: new Color('#7a70e0'),
      ground: new Color('#28407a'),
      sun: { color: new Color('#a8fff0'), intensity: 2.4, direction: [0.6, 0.55, -0.55] },
      fog: 0.0011,
    },
    update(seconds) {
      uDropSurge.update(seconds);
      uQuadSurge.update(seconds);
      comets.update(seconds);
    },
    handleMoment: (moment) => comets.handleMoment(moment),
  };
}
