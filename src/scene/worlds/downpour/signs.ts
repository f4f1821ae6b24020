import { OctahedronGeometry, Vector3, type Vector3Tuple } from 'three';
import type { Kit } from '../kit/kit.ts';
import { glslPoint, lathe } from '../kit/layout.ts';
import { type Finish, Parts } from '../kit/parts.ts';
import { tube } from '../kit/tubes.ts';
import { ROOF, UMBRELLA, UMBRELLA_LIGHT } from './roof.ts';

const STEEL = { color: '#3a4256' };
const CONCRETE = { color: '#4a5064' };
const PINK = { color: '#ff3d85', glow: 3.2 };
const BLUE = { color: '#3db8ff', glow: 2.6 };
const BULB = { color: '#ffb45e', glow: 3 };

/** The umbrella leans with the piece, and jumps at a drop. */
const SHAPE = /* glsl */ `
in vec4 aFinish;
out vec4 vFinish;
const vec3 UMBRELLA = ${glslPoint(UMBRELLA)};

void shape(inout vec3 point, inout vec3 direction) {
  vFinish = aFinish;
  if (aFinish.a == 0. || distance(point, UMBRELLA) > 6.5) return;
  point = turned(point - UMBRELLA, vec3(0., 0., 1.), -.2 - uSteer * .35) + UMBRELLA;
  point.y += swell(uSinceDrop, .1, .6) * .7;
}`;

const PAINT = /* glsl */ `${UMBRELLA_LIGHT}
in vec4 vFinish;

void paint(inout Surface surface) {
  float wet = noise(vec2((vWorld.x + vWorld.z) * 3., vWorld.y * .3 + uTime * .3)).x;
  surface.color = vFinish.rgb * (.6 + wet * .7);
  surface.gloss = .7;
  surface.glow = vFinish.rgb * vFinish.a * (1. + uBeat * .25 + uStir * .4) + surface.color * umbrellaLight(vWorld) * 4.;
  surface.glow += skyLight(reflect(-toEye(), surface.normal)) * sq(grazing(surface.normal)) * (.3 + wet);
}`;

/** Points along a curve in the plane z = 0. */
function curve(count: number, at: (share: number) => [number, number]): Vector3Tuple[] {
  return Array.from({ length: count }, (_, n) => [...at(n / (count - 1)), 0]);
}

function umbrella(): Parts {
  const RADIUS = 5.2;
  const parts = new Parts();
  const neon = (points: Vector3Tuple[], finish: Finish) => parts.add(tube(points, 0.12), finish);
  for (const side of [-1, -0.5, 0, 0.5, 1]) {
    neon(
      curve(5, (t) => [side * RADIUS * Math.cos((t * Math.PI) / 2), 0.6 + 4.2 * Math.sin((t * Math.PI) / 2)]),
      PINK,
    );
    if (side < 1)
      neon(
        curve(3, (t) => [(side + t / 2) * RADIUS, 0.6 + 0.6 * Math.sin(t * Math.PI)]),
        PINK,
      );
  }
  neon(
    curve(2, (t) => [0, 4.8 + t]),
    BLUE,
  );
  neon(
    curve(2, (t) => [0, 0.5 - t * 4.5]),
    BLUE,
  );
  neon(
    curve(5, (t) => [Math.cos(t * Math.PI) - 1, -4 - Math.sin(t * Math.PI)]),
    BLUE,
  );
  return parts;
}

/** A tower of crossed struts, which stands on the origin. */
function scaffold(halfWidth: number, halfDepth: number, levels: number, levelHeight: number): Parts {
  const parts = new Parts();
  const strut = (from: Vector3Tuple, to: Vector3Tuple, radius: number) =>
    parts.add(tube([from, to], radius), STEEL);
  for (const z of [-halfDepth, halfDepth]) {
    for (const x of [-halfWidth, halfWidth]) {
      strut([x, 0, z], [x, levels * levelHeight, z], 0.17);
      for (let level = 0; level < levels; level++)
        strut([x, level * levelHeight, z], [-x, (level + 1) * levelHeight, z], 0.08);
    }
  }
  return parts;
}

function waterTank(): Parts {
  const parts = scaffold(2, 2, 2, 2.4);
  parts.add(
    lathe(
      [
        [0, 4.7],
        [3, 4.8],
        [3, 4.9],
        [2.8, 9.9],
        [2.8, 10],
      ],
      14,
    ),
    { color: '#5c4a4c' },
  );
  parts.add(
    lathe(
      [
        [3.2, 9.9],
        [0.2, 11.8],
        [0, 12.6],
      ],
      14,
    ),
    STEEL,
  );
  for (const y of [5.6, 7.2, 8.8])
    parts.add(
      lathe(
        [
          [3.04, y],
          [3.04, y + 0.14],
        ],
        14,
      ),
      y === 8.8 ? BLUE : STEEL,
    );
  return parts;
}

function addParapet(parts: Parts): void {
  const DEPTH = 220;
  const { halfWidth, back, front } = ROOF;
  const edge = (x: number, z: number, width: number, length: number) => {
    parts.box({ x, y: -DEPTH, z }, [width + 1, DEPTH + 0.9, length + 1], CONCRETE);
    parts.box({ x, y: 0.55, z }, [width + 1.1, 0.07, length + 1.1], { ...BLUE, glow: 1 });
    parts.box({ x, y: 2.6, z }, [width + 0.14, 0.14, length + 0.14], STEEL);
  };
  for (const z of [back, front]) edge(0, z, halfWidth * 2, 0);
  for (const side of [-1, 1]) edge(side * halfWidth, (back + front) / 2, 0, front - back);
  for (let x = -halfWidth; x <= halfWidth; x += 4)
    parts.add(
      tube(
        [
          [x, 0.9, back],
          [x, 2.6, back],
        ],
        0.08,
      ),
      STEEL,
    );
}

/** Hangs a string of bulbs between two points. */
function addBulbs(parts: Parts, from: Vector3, to: Vector3): void {
  const at = (share: number) =>
    from
      .clone()
      .lerp(to, share)
      .add({ x: 0, y: -9 * share * (1 - share), z: 0 })
      .toArray();
  parts.add(tube([0, 0.25, 0.5, 0.75, 1].map(at), 0.04), STEEL);
  parts.add(tube([[to.x, 0, to.z], to.toArray()], 0.12), STEEL);
  for (let n = 1; n < 12; n++) parts.add(new OctahedronGeometry(0.19).translate(...at(n / 12)), BULB);
}

/** Adds the neon umbrella, and all else that stands on the roof. */
export function addSigns(kit: Kit): void {
  const parts = new Parts();
  addParapet(parts);
  parts.place(umbrella(), UMBRELLA, 0.3);
  parts.place(scaffold(2.6, 0.6, 4, 3.4), UMBRELLA.clone().add({ x: -0.6, y: -UMBRELLA.y, z: -1.8 }), 0.3);
  for (const [x, z] of [
    [31, -17],
    [-62, -14],
    [66, -8],
  ])
    parts.place(waterTank(), { x, y: 0, z }, 0.4, 0.9);
  for (const [x, z] of [
    [-34, -13],
    [-44, -19],
    [22, -20],
    [45, -12],
    [50, -18],
    [-52, 8],
    [54, 14],
  ]) {
    parts.box({ x, y: 0.3, z }, [4, 2.2, 2.6], CONCRETE);
    parts.box({ x: x + 1.4, y: 2, z }, [0.4, 0.14, 2.7], BULB);
    for (const y of [0, 0.9, 1.3, 1.7]) parts.box({ x: x - 0.5, y, z }, [2.4, y ? 0.12 : 0.3, 2.8], STEEL);
  }
  addBulbs(parts, new Vector3(31, 8.5, -17), new Vector3(12, 7, -22));
  addBulbs(parts, new Vector3(35, 8.5, -17), new Vector3(58, 8, -10));
  addBulbs(parts, new Vector3(-29, 5.5, -18), new Vector3(-52, 8, -10));
  kit.mesh(parts.merged(), kit.lit({ vertex: SHAPE, fragment: PAINT }), { shadow: true });
}
