import { ConeGeometry, CylinderGeometry, ExtrudeGeometry, Shape, Vector2 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { atBearing, lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { RULED } from '../kit/shaders.ts';
import { GATE_CENTRE } from './course.ts';

const DECK_RADIUS = 15;

/** Each ship's bearing in degrees, distance, height and size. */
const SHIPS = [
  [-23, 86, 15, 1.5],
  [-22, 104, 42, 0.5],
  [-27, 100, 33, 0.42],
  [-25, 100, -5, 0.55],
  [-62, 86, 20, 1.2],
  [72, 84, 14, 1.2],
];

/** The deck is black glass with a honeycomb in it. It lights up under the piece, and a drop ripples across it. */
const DECK_PAINT = /* glsl */ `${RULED}
const float RADIUS = ${DECK_RADIUS.toFixed(1)};

float hexagon(vec2 at) { return max(abs(at.y), dot(abs(at), vec2(.866, .5))); }

void paint(inout Surface surface) {
  const vec2 PERIOD = vec2(1.732, 1.);
  vec2 at = vLocal.xz / 2.2, one = mod(at, PERIOD) - PERIOD / 2., other = mod(at + PERIOD / 2., PERIOD) - PERIOD / 2.;
  vec2 cell = length(one) < length(other) ? one : other, centre = (at - cell) * 2.2;
  float seam = ramp(.47 - length(fwidth(at)) * .6, .5, hexagon(cell)), radius = hexagon(vLocal.xz) / .866;
  float lit = halo(length(centre) - 4. - uSinceDrop * 20., 1.2) * ramp(.8, 0., uSinceDrop) + halo(centre.x - uSteer * 12., 2.) * uStir;
  float top = step(-.01, vLocal.y), rim = ramp(.14 + fwidth(radius), .06, abs(radius - RADIUS + .5)) * top;
  surface.color = mix(vec3(.08, .08, .17), vec3(.01, .01, .03), top);
  surface.gloss = .4 * (1. - top);
  surface.glow = (mirrored(vWorld, vec2(0.)) * .5 + toLinear(uAccent) * (seam * (.25 + lit) + lit * .25)) * top;
  surface.glow += toLinear(uAccent2) * (rim * (1.2 + uBeat * .5) + ruled(vLocal.y + .5, .12) * (1. - top));
}`;

/** The ships bank with the piece, and roll right over for a quad. Their flames grow with the combo. */
const SHIP_SHAPE = /* glsl */ `
in vec4 aFinish, aSeed;
out vec4 vFinish;
const float TAIL = -5.2;

void shape(inout vec3 point, inout vec3 direction) {
  vFinish = aFinish;
  point.z += min(point.z - TAIL, 0.) * (uCombo + swell(uSinceClear, .2, 2.) * 1.2);
  float sway = sin(uTime * .6 + aSeed.x * TAU);
  point = turned(point, vec3(0., 0., 1.), .55 + sway * (.1 + uDanger * .5) + uSteer * .35 + uQuads * TAU);
  point += vec3(-uSteer * 1.5, sway * .5, sin(uTime * .3 + aSeed.y * TAU) + swell(uSinceQuad, 1., 4.) * 5.);
}`;

/** The hulls are warm and pale, to stand out from the tunnel, and the gate lights their bows. */
const SHIP_PAINT = /* glsl */ `
in vec4 vFinish;

void paint(inout Surface surface) {
  vec2 at = vec2(vLocal.z * 4., (abs(vLocal.x) - vLocal.y) * 3.5), inCell = abs(fract(at) - .5);
  vec4 plate = random(at / vec2(4., 1.));
  float window = step(max(inCell.x, inCell.y * 1.3), .3) * step(.76, plate.y) * step(abs(vLocal.x), 2.6);
  surface.color = vFinish.rgb * (.5 + plate.x) * step(vFinish.a, 0.);
  surface.gloss = .6;
  surface.glow = vFinish.rgb * vFinish.a * mix(1., .06, ramp(-5., -9., vLocal.z)) + vec3(1.6, .9, .35) * window;
  surface.glow += surface.color * (vec3(.26, .17, .13) * (1. + surface.normal.y * .7) + toLinear(uAccent2) * ramp(2., 9., vLocal.z) * .5);
}`;

/** A flat plate with this outline in x and z. */
function plate(outline: [number, number][], thickness: number) {
  const shape = new Shape(outline.map(([x, z]) => new Vector2(x, z)));
  const bevel = { bevelSize: 0.15, bevelThickness: thickness / 2, bevelSegments: 1 };
  return new ExtrudeGeometry(shape, { depth: 0.01, ...bevel }).rotateX(Math.PI / 2);
}

/** A ship that flies along +z. */
function shipGeometry() {
  const [hull, dark] = [{ color: '#d8c4bc' }, { color: '#24263e' }];
  const flame = { color: '#3dffe6', glow: 3 };
  const parts = new Parts();
  parts.add(
    lathe(
      [
        [0, -4.6],
        [1.1, -4.4],
        [1.6, -1.5],
        [1.1, 3],
        [0, 9],
      ],
      6,
    )
      .rotateX(Math.PI / 2)
      .scale(1, 0.6, 1),
    hull,
  );
  parts.add(
    lathe(
      [
        [0, 0],
        [0.6, 1.2],
        [0, 4.4],
      ],
      6,
    )
      .rotateX(Math.PI / 2)
      .translate(0, 0.55, 0),
    dark,
  );
  for (const side of [-1, 1]) {
    parts.add(
      plate(
        [
          [side, 3],
          [side * 2.6, 0],
          [side * 6.4, -3],
          [side * 6.6, -4.8],
          [side, -3.2],
        ],
        0.3,
      ),
      hull,
    );
    parts.add(
      plate(
        [
          [0, -1.5],
          [2.2, -4.2],
          [2.3, -5],
          [0, -4],
        ],
        0.15,
      )
        .rotateZ(Math.PI / 2 - side * 0.35)
        .translate(side * 1.9, 0.5, 0),
      hull,
    );
    parts.add(
      new CylinderGeometry(0.55, 0.8, 4.6, 8).rotateX(Math.PI / 2).translate(side * 1.9, 0.1, -2.8),
      dark,
    );
    parts.add(new ConeGeometry(0.4, 8, 6).rotateX(-Math.PI / 2).translate(side * 1.9, 0.1, -9.1), flame);
    parts.box({ x: side * 6.7, y: -0.1, z: -3.2 }, [0.08, 0.08, 3.6], flame);
  }
  return parts.merged();
}

/** Adds the wells' platform, and the ships that escort it. */
export function addFleet(kit: Kit): void {
  const rim = DECK_RADIUS;
  const deck = lathe(
    [
      [0, -7],
      [rim * 0.6, -4],
      [rim + 1, -1.2],
      [rim + 1, -0.7],
      [rim, 0],
      [0, 0],
    ],
    6,
  ).rotateY(Math.PI / 6);
  kit.mesh(deck, kit.lit({ fragment: DECK_PAINT, flatShading: true }), { mirror: true }).position.z = -2;
  kit.instances(shipGeometry(), kit.lit({ vertex: SHIP_SHAPE, fragment: SHIP_PAINT, flatShading: true }), {
    count: SHIPS.length,
    place(copy, index) {
      const [bearing, distance, height, size] = SHIPS[index];
      copy.position.copy(atBearing(bearing, distance).setY(height));
      copy.lookAt(GATE_CENTRE);
      copy.scale.set(0.75, 0.9, 1.35).multiplyScalar(size);
    },
  });
}
