import { BoxGeometry, CylinderGeometry, IcosahedronGeometry, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { SEA_LIGHT } from './light.ts';

const MARBLE = { color: '#d8e8e0' };
/** Only rocks have a glow, which is that of the polyps on them. */
const ROCK = { color: '#3c4c66', glow: 1 };
const COLUMN_HEIGHT = 22;

/** Each rock's x, z and radius. Coral grows at their feet. */
export const REEFS = [
  [-27, -9, 4],
  [28, -12, 4.6],
  [-37, -26, 5],
  [39, -30, 6.5],
  [24, -42, 4],
  [-15, -36, 3.4],
  [-46, -2, 4],
  [48, -5, 5],
  [-62, -22, 8],
  [68, -34, 10],
  [2, -55, 6],
];

const STONE_SHAPE = /* glsl */ `
in vec4 aFinish;
out vec4 vFinish;

void shape(inout vec3 point, inout vec3 direction) {
  point += (noise(point.xz * .55 + point.y * .5).xyz - .5) * (.2 + aFinish.a * (2. + point.y * .15));
  vFinish = aFinish;
}`;

/** Marble is fluted and overgrown. Polyps on the rocks shine with the combo. */
const STONE_PAINT = /* glsl */ `${SEA_LIGHT}
in vec4 vFinish;
const vec3 ALGAE = vec3(.02, .12, .08), CRUST = vec3(.16, .05, .16);
const float FLUTES = 14.;

void paint(inout Surface surface) {
  vec2 at = vec2(vWorld.x + vWorld.z * .4, vWorld.y + vWorld.z * .7);
  vec4 broad = noise(at * .35), fine = noise(at * 2.2);
  float rock = vFinish.a, flute = sin(atan(surface.normal.x, surface.normal.z + 1e-5) * FLUTES) * ramp(.3, .1, abs(surface.normal.y));
  vec3 color = vFinish.rgb * mix(.75 + .25 * flute, .3 + fine.z, rock);
  color = mix(color, ALGAE, ramp(.55, .8, broad.x + fine.x * .25 - vWorld.y * .005) * .85);
  color = mix(color, CRUST, ramp(.8, .9, broad.y * .7 + fine.y * .5) * rock);
  surface.normal = normalize(surface.normal + (fine.xyz + broad.wzy - 1.) * (.2 + rock * 1.3));
  surface.color = color * sunlight(vWorld);
  float polyp = ramp(.84, .93, fine.w) * ramp(.4, .7, broad.z) * max(rock, uTransformed);
  surface.glow = color * toLinear(uAccent) * (1. - rock) * sq(ramp(4., 34., vWorld.y)) * sunlight(vWorld) * .22;
  surface.glow += livingLight(broad.w) * polyp * (.35 + uCombo * 2.5 + clearWave(vWorld) * 3. + uTransformed * 3.);
}`;

function column(height: number): Parts {
  const parts = new Parts()
    .add(new CylinderGeometry(1.25, 1.6, height, 8).translate(0, height / 2, 0), MARBLE)
    .box({ x: 0, y: -1, z: 0 }, [3.9, 1.8, 3.9], MARBLE);
  if (height < COLUMN_HEIGHT) return parts;
  parts.add(new CylinderGeometry(2, 1.25, 1, 8, 1, true).translate(0, height - 1, 0), MARBLE);
  return parts.box({ x: 0, y: height - 0.5, z: 0 }, [4, 0.7, 4], MARBLE);
}

/** A round temple. Lintels still join the columns that are whole. */
function temple(): Parts {
  const RADIUS = 15;
  const HEIGHTS = [22, 22, 9, 14, 22, 22, 22, 5, 22, 22, 22, 22];
  const step = (Math.PI * 2) / HEIGHTS.length;
  const parts = new Parts();
  for (let n = 0; n < 3; n++) {
    const radius = RADIUS + 7 - n * 2;
    parts.add(new CylinderGeometry(radius, radius, 4, 16).translate(0, n - 4, 0), MARBLE);
  }
  const lintel = new Parts()
    .box({ x: 0, y: 0, z: 0 }, [8.4, 2.6, 3], MARBLE)
    .box({ x: 0, y: 2.6, z: 0.3 }, [9, 0.8, 4.4], MARBLE);
  HEIGHTS.forEach((height, n) => {
    parts.place(column(height), new Vector3().setFromCylindricalCoords(RADIUS, n * step, 0), n * step);
    if (Math.min(height, HEIGHTS[(n + 1) % HEIGHTS.length]) < COLUMN_HEIGHT) return;
    const turn = (n + 0.5) * step;
    parts.place(lintel, new Vector3().setFromCylindricalCoords(RADIUS - 0.4, turn, height + 0.2), turn);
  });
  return parts;
}

export function addRuins(kit: Kit): void {
  const parts = new Parts();
  const site = atBearing(-23, 122);
  parts.add(temple().merged().rotateZ(-0.09).scale(1.2, 1.3, 1.2).translate(site.x, 3, site.z), MARBLE);
  for (let n = 0; n < kit.count(16); n++) {
    const { x, z } = atBearing((n % 2 ? -1 : 1) * (34 + n * 3.5), kit.random(110, 160));
    const leaning = column(n % 3 ? kit.random(6, 18) : COLUMN_HEIGHT).merged();
    parts.add(leaning.rotateZ(kit.random(-0.25, 0.25)).translate(x, 0, z), MARBLE);
  }
  const paving = { color: '#787898' };
  parts.add(new CylinderGeometry(10, 10.2, 1, 24).translate(0, -0.3, -3), paving);
  for (let n = 0; n < 18; n++) {
    const slab = new BoxGeometry(3.7, 0.6, 2).rotateX(kit.random(-0.06, 0.06)).translate(0, -0.12, 11.5);
    parts.add(slab.rotateY((n * Math.PI) / 9).translate(0, 0, -3), paving);
  }

  const rock = new IcosahedronGeometry(1, kit.detail < 0.5 ? 1 : 3);
  const addRock = (x: number, z: number, radius: number, height: number) =>
    parts.add(rock.clone().scale(radius, height, radius).translate(x, 0, z), ROCK);
  for (const [x, z, radius] of REEFS) addRock(x, z, radius, radius * (z > -8 ? 0.5 : 0.8));
  for (const degrees of [-80, -58, -40, -6, 13, 36, 52, 75]) {
    const { x, z } = atBearing(degrees, kit.random(175, 235));
    addRock(x, z, kit.random(15, 24), kit.random(28, 58));
  }
  kit.mesh(parts.merged(), kit.lit({ vertex: STONE_SHAPE, fragment: STONE_PAINT }), { shadow: true });
}
