import { Color, MathUtils } from 'three';
import type { Kit } from '../kit/kit.ts';
import type { Lighting, World } from '../world.ts';
import { addDunes } from './dunes.ts';
import { addMonoliths } from './monoliths.ts';
import { addOrrery } from './orrery.ts';
import { LINES_TO_COVER } from './sun.ts';

/** The light's bearing in radians, before the first line and at totality. */
const FIRST_BEARING = 0.95;
const LAST_BEARING = 0.3;
const CLEAR_FOG = 0.0022;
const SANDSTORM_FOG = 0.011;

/** The wells stand on a sundial among dunes and obelisks. Cleared lines cover the sun, which a golden orrery frames. */
export function build(kit: Kit): World {
  addDunes(kit);
  addMonoliths(kit);
  const planets = addOrrery(kit);
  const { uLines, uSteer, uDanger } = kit.shared;
  const lighting: Lighting = {
    sky: new Color('#4a56b0'),
    ground: new Color('#5a2c20'),
    sun: { color: new Color('#ffb070'), intensity: 0, direction: [0, 1, 0] },
    fog: CLEAR_FOG,
  };
  const followSun = () => {
    const covered = 1 - Math.exp(-uLines.value / LINES_TO_COVER);
    const bearing = MathUtils.lerp(FIRST_BEARING, LAST_BEARING, covered) + uSteer.value * 0.06;
    lighting.sun.direction = [Math.sin(bearing), 0.24, -Math.cos(bearing)];
    lighting.sun.intensity = MathUtils.lerp(5.5, 2, covered);
    lighting.fog = MathUtils.lerp(CLEAR_FOG, SANDSTORM_FOG, uDanger.value);
  };
  followSun();
  return {
    lighting,
    update(seconds) {
      planets.update(seconds);
      followSun();
    },
    handleMoment: (moment) => planets.handleMoment(moment),
  };
}
