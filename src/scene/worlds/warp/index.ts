import type { Kit } from '../kit/kit.ts';
import { Surge } from '../kit/surge.ts';
import type { World } from '../world.ts';
import { addFleet } from './fleet.ts';
import { addGate } from './gate.ts';
import { addTunnel } from './tunnel.ts';

/** The wells ride a platform down a tunnel of rings, toward a gate, with ships beside them. Cleared cubes feed the gate. */
export function build(kit: Kit): World {
  const uDropSurge = new Surge(kit.shared.uSinceDrop, 0.2);
  addTunnel(kit, { uDropSurge });
  addFleet(kit);
  const comets = addGate(kit);
  return {
    lighting: {
      sky: '#7a70e0',
      ground: '#28407a',
      sun: { color: '#a8fff0', intensity: 2.4, direction: [0.6, 0.55, -0.55] },
      fog: 0.0011,
    },
    update(seconds) {
      uDropSurge.update(seconds);
      comets.update(seconds);
    },
    handleMoment: (moment) => comets.handleMoment(moment),
  };
}
