import { DoubleSide, PlaneGeometry, type Vector3 } from 'three';
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';

const HEIGHT = 34;
/** Each grove's bearing and distance. */
const GROVES = [
  [-34.5, 70],
  [35, 80],
  [-8, 110],
  [-48, 105],
  [12, 135],
  [55, 110],
  [-72, 95],
  [78, 100],
];

/** Kelp sways in the swell, leans with the piece, and thrashes in danger. */
const KELP_SHAPE = /* glsl */ `
in vec4 aSeed;
const float HEIGHT = ${HEIGHT}.;

void shape(inout vec3 point, inout vec3 direction) {
  float high = point.y / HEIGHT, phase = uTime * .7 - high * 5. + aSeed.x * 3.;
  point.y += sin(phase * 2. + point.y) * length(point.xz) * .16;
  point = turned(point, vec3(0., 1., 0.), aSeed.y * TAU);
  direction = turned(direction, vec3(0., 1., 0.), aSeed.y * TAU);
  point.xz += vec2(sin(phase), cos(phase * .8)) * high * 2.2;
  point.x += sq(high) * uSteer * 4.5 + sin(uTime * 2.6 - high * 9.) * high * uDanger * 2.;
}`;

/** The sun shines through the higher blades. */
const KELP_PAINT = /* glsl */ `
const vec3 BLADE = vec3(.03, .15, .08), SUNLIT = vec3(.1, .3, .09);

void paint(inout Surface surface) {
  float outward = length(vLocal.xz) / 4., high = vLocal.y / ${HEIGHT}.;
  surface.color = BLADE;
  surface.gloss = .25;
  surface.glow = mix(SUNLIT * high * (1. - grazing(surface.normal) * .7), toLinear(uAccent) * outward, uTransformed) * outward;
}`;

function blade(across: number, along: number, point: Vector3): void {
  // A blade never narrows to a point, which would have no normal.
  const width = (0.02 + Math.sin(along ** 0.8 * Math.PI) * 0.5) * (across * 2 - 1);
  point.set(along ** 0.8 * 3.4 - width * 0.6, along ** 1.5 * 3.8 + width * 0.6, width * 0.5);
}

export function addKelp(kit: Kit): void {
  const blades = kit.segments(24);
  const parts = Array.from({ length: blades }, (_, n) =>
    new ParametricGeometry(blade, 1, kit.segments(4))
      .rotateY(n * 2.4)
      .translate(0, (n / (blades - 1)) * HEIGHT, 0),
  );
  const stalk = new PlaneGeometry(0.22, HEIGHT, 1, kit.segments(12)).translate(0, HEIGHT / 2, 0);
  const material = kit.lit({ vertex: KELP_SHAPE, fragment: KELP_PAINT, side: DoubleSide });
  kit.instances(mergeGeometries([stalk, ...parts]), material, {
    count: kit.segments(32),
    shadow: true,
    place(kelp, index) {
      const [degrees, distance] = GROVES[index % GROVES.length];
      kelp.position.copy(atBearing(degrees + kit.random(-3, 3), distance + kit.random(-10, 10)));
      kelp.scale.setScalar(kit.random(0.6, 1.15));
    },
  });
}
