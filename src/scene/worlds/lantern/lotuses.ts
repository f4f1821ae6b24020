import { CircleGeometry, DoubleSide, OctahedronGeometry, type Vector3 } from 'three';
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js';
import type { Kit } from '../kit/kit.ts';
import { Parts } from '../kit/parts.ts';
import { DROP_WAVE } from '../kit/water.ts';

/** The x and z of the lamps that fill the corners of the resting view. The rest are scattered. */
const NEAREST = [
  [-19.5, 0],
  [15.5, 1.5],
  [25.5, -6],
  [-27, -11],
  [-16, -14],
  [-25, -28],
];

/** The lamps turn with the piece, open when it moves on their side, and ride a drop's wave. */
const LOTUS_SHAPE = /* glsl */ `${DROP_WAVE}
in vec4 aFinish, aSeed;
out vec4 vFinish;

void shape(inout vec3 point, inout vec3 direction) {
  vec2 place = instanceMatrix[3].xz;
  float wave = dropWave(place), roused = uStir * max(.4 + sign(place.x) * uSteer, 0.) + wave;
  point.xz *= 1. + point.y * (roused * .5 + uCombo * .5 - uDanger * .9);
  point = turned(point, vec3(0., 1., 0.), aSeed.x * TAU + uSteer * .9 + uTime * (aSeed.y - .5) * .2);
  point += vec3(sin(uTime * .2 + aSeed.z * TAU) * .4, wave * .5, 0.);
  vFinish = vec4(aFinish.rgb * mix(vec3(1.), vec3(1., 1.7, .3), step(.6, aSeed.w)), aFinish.a * (1. + roused * 1.2));
}`;

const LOTUS_PAINT = /* glsl */ `
in vec4 vFinish;
const vec3 CANDLE = vec3(1., .55, .14);

void paint(inout Surface surface) {
  float candle = halo(distance(vLocal, vec3(0., .25, 0.)), .36);
  surface.color = vFinish.rgb * .4;
  surface.glow = (vFinish.rgb * (.15 + vLocal.y * .8) + CANDLE * candle * candle * 2.) * vFinish.a + CANDLE * candle * .1;
}`;

function petal(reach: number, height: number) {
  const shape = (across: number, along: number, point: Vector3) => {
    // A petal never narrows to a point, which would have no normal.
    const width = 0.01 + Math.sin(along ** 1.2 * Math.PI) * 0.27;
    const side = across * 2 - 1;
    const cupped = Math.abs(side) * width * 0.4;
    point.set(side * width, 0.08 + along ** 1.8 * height + cupped, along ** 0.7 * reach - cupped);
  };
  return new ParametricGeometry(shape, 2, 3);
}

/** Lamps in the shape of lotus flowers float on the lake. */
export function addLotuses(kit: Kit): void {
  const parts = new Parts()
    .add(new CircleGeometry(1.15, 11, 0, 5.9).rotateX(-Math.PI / 2).translate(0.2, 0.04, 0), {
      color: '#1c5a48',
    })
    .add(new OctahedronGeometry(0.13).scale(1, 2.2, 1).translate(0, 0.55, 0), { color: '#ffd890', glow: 4 });
  for (let n = 0; n < 12; n++) {
    const shape = n % 2 ? petal(1, 0.42) : petal(0.62, 0.75);
    parts.add(shape.rotateY((n * Math.PI) / 6), { color: '#ff5080', glow: 0.9 });
  }
  const material = kit.lit({ vertex: LOTUS_SHAPE, fragment: LOTUS_PAINT, side: DoubleSide });
  kit.instances(parts.merged(), material, {
    count: kit.count(30),
    place(lotus, index) {
      const [x, z] = NEAREST[index] ?? [(index % 2 ? 1 : -1) * kit.random(34, 70), kit.random(-30, 25)];
      lotus.position.set(x, 0, z);
      lotus.scale.setScalar(kit.random(1.25, 1.7));
    },
  });
}
