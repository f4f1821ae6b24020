import {
  type BufferGeometry,
  CatmullRomCurve3,
  type IUniform,
  MathUtils,
  TubeGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { GREAT_TREE, WIND } from './wind.ts';

/** A place where flowers grow, with the middle of its tree's crown. */
export interface Spray {
  centre: Vector3;
  crown: Vector3;
}

export interface Sprays {
  great: Spray[];
  near: Spray[];
  far: Spray[];
}

/** A limb is its radius at the start, and then the x, y and z of the points that it passes. */
type Limb = [number, ...number[]];

const TRUNK: Limb = [3.5, -1, -1, 0, 0.8, 5, 0, -1.2, 11, 1, 0.6, 17, 0, 3, 24, -2];
const BOUGHS: Limb[] = [
  [1.8, -1, 11, 1, 5, 17, 3, 11, 19.5, 2, 17, 26, 4, 27, 30, 3],
  [1.7, -0.5, 9, 0, -6, 15, 3, -12, 17, 5, -17, 23, 4, -25, 24, 6],
  [1.6, 0.5, 16, 0, -4, 22, 2, -4, 28, 5, -10, 35, 5],
  [1.5, 2, 21, -1, 7, 27, -1, 9, 33, 2, 19, 37, 2, 31, 39, 4],
  [1.2, 2, 22, -2, 0, 29, -7, 2, 38, -10],
  [1.3, 0, 14, 0, -3, 20, -8, -11, 26, -17],
  [1.1, 0, 16, 0, 4, 21, 7, 5, 27, 13, 10, 30, 18],
  [0.9, 2, 22, 0, 7, 28, 5, 13, 32, 8, 21, 33, 9],
];
const ROOTS: Limb[] = [
  [1.8, 0, 5, 0, 3.5, 2.4, 1.5, 9, 0.5, 4],
  [1.8, 0, 5, 0, -4, 2.4, 2, -9, 0.6, 3],
  [1.6, 0, 4.5, 0, 0.5, 2.2, 4, 2.5, 0.3, 9],
];
/** This tree stands out of the resting view, and reaches a bough across the moon. */
const NEAR_TREE = new Vector3(50, 0, -20);
const NEAR_TRUNK: Limb = [2, 0, -1, 0, 1.5, 7, 0, -0.5, 14, 0, -2, 22, 0];
const NEAR_BOUGHS: Limb[] = [
  [1, -1, 18, 0, -6, 26, 0, -13, 29, 1, -19, 32, 0, -27, 32.5, 1],
  [1, 1, 11, 0, 6, 18, 3, 13, 23, 6],
  [0.9, -1, 18, 0, 2, 25, -4, 7, 30, -9],
];
/** The bearing and distance of each tree on the far bank. */
export const ORCHARD = [
  [-12, 150],
  [35, 165],
  [-50, 125],
  [72, 130],
  [-72, 120],
  [14, 190],
  [52, 170],
];

const BARK_SHAPE = /* glsl */ `${WIND}
void shape(inout vec3 point, inout vec3 direction) { point = blown(point); }`;

/** Lamps warm the foot of the trunk. A clear sends a soft light up it, and the flowers of a combo tint its edges. */
const BARK_PAINT = /* glsl */ `
void paint(inout Surface surface) {
  vec4 grain = noise(vec2((vLocal.x + vLocal.z) * 1.5 + sin(vLocal.y * .45) * 2., vLocal.y * .22));
  float sap = halo(vLocal.y - uSinceClear * 30., 4.) * swell(uSinceClear, .1, 1.8);
  surface.color = vec3(.06, .048, .05) * (.15 + grain.x * 1.3) * (.5 + noise(vec2((vLocal.x + vLocal.z) * 4.5 + grain.y * 3., vLocal.y * .7)).x);
  surface.normal = normalize(surface.normal + (grain.yzw - .5) * .9);
  float edge = sq(sq(grazing(surface.normal)));
  surface.glow = toLinear(uAccent) * (surface.color * sap * 9. + edge * (uCombo + uTransformed) * .25) + vec3(.035, .04, .09) * edge;
  surface.glow += surface.color * vec3(1., .55, .25) * halo(vLocal.y, 7.) * max(dot(surface.normal, vec3(.7, -.1, .7)), 0.) * 2.5;
}`;

/** Grows limbs, and collects their wood. */
class Grower {
  readonly wood: BufferGeometry[] = [];

  constructor(private readonly kit: Kit) {}

  limb(foot: Vector3, [radius, ...places]: Limb, taper: number): CatmullRomCurve3 {
    const points = Array.from({ length: places.length / 3 }, (_, n) =>
      new Vector3().fromArray(places, n * 3).add(foot),
    );
    return this.tube(points, radius, taper);
  }

  /** Grows boughs with their twigs, and returns where they flower. */
  crown(foot: Vector3, boughs: Limb[], twigs: number): Spray[] {
    const crown = foot.clone().setY(20);
    return boughs
      .flatMap((bough) => this.fork(this.limb(foot, bough, 0.1), bough[0], twigs, 2))
      .map((centre) => ({ centre, crown }));
  }

  fork(parent: CatmullRomCurve3, radius: number, count: number, depth: number): Vector3[] {
    if (depth === 0) return [parent.getPoint(1)];
    const { kit } = this;
    const wander = (reach: number) =>
      new Vector3(kit.random(-1, 1), kit.random(-0.35, 0.7), kit.random(-1, 1)).setLength(reach);
    const children = Array.from({ length: count }, (_, n) => {
      const along = MathUtils.lerp(0.42, 0.97, n / (count - 1));
      const reach = kit.random(1.2, 2) * depth;
      const from = parent.getPoint(along);
      const bend = wander(reach)
        .add(from)
        .addScaledVector(parent.getTangent(along), reach * 0.3);
      const points = [
        from,
        bend,
        wander(reach * 0.7)
          .add(bend)
          .lerp(from, -0.3),
      ];
      const own = radius * (1 - along * 0.85) * 0.6;
      // The low tier has no triangles to spare for the finest twigs.
      const twig =
        depth === 1 && kit.detail < 0.5
          ? new CatmullRomCurve3(points)
          : this.tube(points, Math.max(own, 0.1), 0.35);
      return this.fork(twig, own, 2, depth - 1);
    });
    return [parent.getPoint(1), ...children.flat()];
  }

  private tube(points: Vector3[], radius: number, taper: number): CatmullRomCurve3 {
    const curve = new CatmullRomCurve3(points);
    const thick = radius > 0.85;
    const rings = thick ? this.kit.segments(points.length * 3) : 2;
    const sides = thick ? this.kit.segments(4 + radius * 2) : 3;
    const tube = new TubeGeometry(curve, rings, 0, sides);
    const { position, normal } = tube.attributes;
    for (let n = 0; n < position.count; n++) {
      const width = radius * MathUtils.lerp(1, taper, Math.floor(n / (sides + 1)) / rings);
      const point = new Vector3().fromBufferAttribute(normal, n).multiplyScalar(width);
      point.add(new Vector3().fromBufferAttribute(position, n)).toArray(position.array, n * 3);
    }
    this.wood.push(tube);
    return curve;
  }
}

/** Adds the wood of every tree, and returns the places for their flowers. */
export function addTrees(kit: Kit, gust: IUniform<number>): Sprays {
  const grower = new Grower(kit);
  grower.limb(GREAT_TREE, TRUNK, 0.35);
  for (const root of ROOTS) grower.limb(GREAT_TREE, root, 0.15);
  grower.limb(NEAR_TREE, NEAR_TRUNK, 0.3);
  const great = grower.crown(GREAT_TREE, BOUGHS, 7);
  const near = grower.crown(NEAR_TREE, NEAR_BOUGHS, 5);
  const far = ORCHARD.flatMap(([degrees, distance]) => {
    const foot = atBearing(degrees, distance);
    for (const side of [-1, 1]) grower.limb(foot, [0.85, 0, 0, 0, side * 0.8, 7, 0, side * 6, 13, 0], 0.3);
    return Array.from({ length: 14 }, () => {
      const onDome = new Vector3().setFromSphericalCoords(
        kit.random(7, 11),
        kit.random(0, 1.6),
        kit.random(0, 6.3),
      );
      return { centre: onDome.setY(onDome.y * 0.7 + 11).add(foot), crown: foot.clone().setY(9) };
    });
  });
  const bark = kit.lit({ vertex: BARK_SHAPE, fragment: BARK_PAINT, uniforms: { uGust: gust } });
  kit.mesh(mergeGeometries(grower.wood), bark, { shadow: true });
  return { great, near, far };
}
