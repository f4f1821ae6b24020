import { BoxGeometry, type BufferGeometry, CylinderGeometry, MathUtils } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Uniforms } from '../../materials/lit-material.ts';
import type { Kit } from '../kit/kit.ts';
import { DRIVE } from './drive.ts';

/** The body's cross-sections from nose to tail: z, the height of the waist and of the roof, and half the width. */
const SECTIONS = [
  [-4.8, 0.7, 0.75, 1.85],
  [-3.2, 1.25, 1.3, 2.05],
  [-1.6, 1.25, 1.35, 2.05],
  [-0.2, 1.25, 2.1, 2.05],
  [1.4, 1.35, 2.1, 2.2],
  [3.2, 1.4, 1.5, 2.25],
  [4.2, 1.35, 1.4, 2.15],
];
const SILL = 0.35;
const PLACES = [
  [19, -10],
  [-20, -19],
];

function createCar(): BufferGeometry {
  const last = SECTIONS.length - 1;
  const body = new BoxGeometry(2, 2, last, 1, 2, last);
  const points = body.getAttribute('position');
  for (let n = 0; n < points.count; n++) {
    const [z, waist, roof, halfWidth] = SECTIONS[Math.round(points.getZ(n) + last / 2)];
    const level = Math.round(points.getY(n)) + 1;
    const taper = [0.94, 1, MathUtils.mapLinear(roof - waist, 0, 0.8, 0.92, 0.62)][level];
    points.setXYZ(n, points.getX(n) * halfWidth * taper, [SILL, waist, roof][level], z);
  }
  const parts = [-1, 1].flatMap((side) => [
    new BoxGeometry(0.1, 0.55, 0.6).translate(side * 1.6, 1.65, 3.8),
    ...[-2.8, 2.7].map((z) =>
      new CylinderGeometry(0.6, 0.6, 0.7, 10)
        .rotateZ(Math.PI / 2)
        .translate(side * (z < 0 ? 1.7 : 1.92), 0.6, z),
    ),
  ]);
  return mergeGeometries([body, new BoxGeometry(4.4, 0.09, 0.9).translate(0, 1.95, 3.9), ...parts]);
}

/** The cars steer with the piece and hop at a drop. A quad launches them ahead, and they drift back. */
const SHAPE = /* glsl */ `
uniform float uQuadSurge;
in vec4 aSeed;

void shape(inout vec3 point, inout vec3 direction) {
  float phase = uTime * .35 + aSeed.x * TAU;
  point = turned(point, vec3(0., 1., 0.), -uSteer * uStir * .25 + sin(uTime * 2. + aSeed.y * TAU) * uDanger * .3);
  point.y += swell(uSinceDrop, .08, .35) * .3;
  point.xz += vec2(uSteer * 2.4 + sin(phase) * .6, sin(phase * .7) * 1.2 - sq(uQuadSurge) * 22.);
}`;

const PAINT = /* glsl */ `${DRIVE}
void paint(inout Surface surface) {
  float tail = step(4.18, vLocal.z) * step(vLocal.y, 1.4), across = abs(vLocal.x);
  float lamps = tail * step(abs(vLocal.y - 1.05), .16) * step(.35, across) * step(.15, fract(across * 2.2));
  float exhaust = tail * ramp(.2, .1, length(vec2(across - .7, vLocal.y - .55)));
  float glass = step(1.5, vLocal.y) * step(vLocal.y, 2.06) * step(vLocal.z, 3.3);
  float fromAxle = length(vec2(abs(vLocal.z + .05) - 2.75, vLocal.y - .6));
  float tyre = step(fromAxle, .62) * step(1.3, across), rim = tyre * halo(fromAxle - .4, .04);
  float painted = (1. - glass) * (1. - tyre) * (1. - tail * .92);
  // The panels are shaded as if they bulged, so the sunset slides over them and the road's neon lights their sills.
  surface.normal = normalize(surface.normal + vec3(vLocal.x * .16, (vLocal.y - 1.) * .9, vLocal.z * .05));
  vec3 ray = reflect(-toEye(), surface.normal);
  float lamplight = halo(fract((vWorld.z - travelled()) / 40.) - .5, .03) * ramp(0., .6, surface.normal.y);
  vec3 sheen = hotNeon() * halo(ray.y - .3, .25) * .55 + vec3(1., .6, .3) * (halo(ray.y - .12, .05) + lamplight * .5);
  surface.color = vec3(.04, .05, .16) * painted + .005;
  surface.gloss = .8;
  surface.glow = (sheen * (.3 + painted * .7) + coolNeon(0.) * ramp(1.1, .2, vLocal.y) * .3 * painted) * (1. - tyre) * (1. - tail);
  surface.glow += vec3(.3, .004, .02) * tail * halo(vLocal.y - 1.05, .2);
  surface.glow += vec3(2.2, .015, .04) * lamps * (1. + uDanger * 2.);
  surface.glow += coolNeon(0.) * (exhaust * (2. + swell(uSinceClear, .1, 2.) * 12.) + rim * 1.2 + halo(vLocal.y - ${SILL}, .025) * (1. - tyre) * .9);
}`;

export function addCars(kit: Kit, uniforms: Uniforms): void {
  kit.instances(createCar(), kit.lit({ vertex: SHAPE, fragment: PAINT, uniforms, flatShading: true }), {
    count: PLACES.length,
    place: (car, index) => car.position.set(PLACES[index][0], 0, PLACES[index][1]),
  });
}
