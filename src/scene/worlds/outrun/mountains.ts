import { PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { DRIVE, NEON_LINE } from './drive.ts';

const RANGE = { width: 300, length: 1300 };
/** The x at which each range starts. The right one keeps away, so that the sun stays in view. */
const FOOT = { left: 62, right: 170 };

/** The mesh slides by one cell and starts over, while its heights move on by one row. Danger sharpens the peaks. */
const SHAPE = /* glsl */ `${DRIVE}
uniform float uCell;

void shape(inout vec3 point, inout vec3 direction) {
  float rows = travelled() / uCell;
  vec2 cell = floor(vec2(point.x, point.z) / uCell + .5) - vec2(0., floor(rows)), land = cell * uCell;
  point.z += fract(rows) * uCell;
  float inland = point.x < 0. ? -point.x - ${FOOT.left}. : point.x - ${FOOT.right}.;
  float crest = 1. - abs(noise(land / vec2(120., 105.)).x * 2. - 1.), jag = random(cell).y;
  float height = 12. + sq(crest) * crest * (55. + noise(land / 150.).z * 80.) + jag * (14. + uDanger * jag * 70.);
  float seen = point.x < 0. ? ramp(-950., -700., point.z) : ramp(.42, .95, point.x / max(36. - point.z, 1.));
  point.y = height * ramp(-25., 125., inland) * ramp(${RANGE.width}., 200., inland) * ramp(350., 200., point.z) * seen * (1. + uCombo * .2) - 3.;
}`;

const PAINT = /* glsl */ `${DRIVE}${NEON_LINE}
uniform float uCell;

void paint(inout Surface surface) {
  vec2 place = vLocal.xz / uCell, pixel = fwidth(place);
  vec3 away = abs(fract(vec3(place, place.x + place.y) + .5) - .5);
  float wire = max(neonLine(away.x, .011, pixel.x), neonLine(away.y, .011, pixel.y)) + neonLine(away.z, .004, pixel.x + pixel.y) * .5;
  wire += halo(min(away.x, away.y), .06) * .03;
  vec3 tint = mix(coolNeon(vWorld.z), hotNeon(), ramp(25., 85., vWorld.y));
  surface.color = vec3(.06, .018, .13);
  surface.gloss = .3;
  surface.glow = tint * wire * (2. + uBeat * .4 + uCombo * 1.5 + clearWave(vWorld.z) * 7.) + hotNeon() * (halo(vWorld.y, 4.) * .05 + sq(max(dot(surface.normal, uSunDirection), 0.)) * ramp(10., 90., vWorld.y) * .3);
}`;

export function addMountains(kit: Kit): void {
  const cell = RANGE.width / (10 + kit.segments(8));
  const [columns, rows] = [Math.round(RANGE.width / cell), Math.round(RANGE.length / cell)];
  // Every vertex lies on a whole cell, where the wires cross.
  const range = (firstColumn: number) =>
    new PlaneGeometry(columns * cell, rows * cell, columns, rows)
      .rotateX(-Math.PI / 2)
      .translate((firstColumn + columns / 2) * cell, 0, (Math.round(350 / cell) - rows / 2) * cell);
  const ranges = [range(-Math.floor(FOOT.left / cell) - columns), range(Math.floor(FOOT.right / cell))];
  const uniforms = { uCell: { value: cell } };
  kit.mesh(mergeGeometries(ranges), kit.lit({ vertex: SHAPE, fragment: PAINT, flatShading: true, uniforms }));
}
