import { DoubleSide, InstancedBufferAttribute, type IUniform, PlaneGeometry, Vector3 } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { cards, perCard } from './cards.ts';
import type { Spray, Sprays } from './trees.ts';
import { WIND } from './wind.ts';

/** The great tree is in full flower after this many lines. */
const FULL_BLOOM_LINES = 40;
/** The share of its sprays that are in bud before the first line. */
const IN_BUD = 0.86;

interface Flower {
  place: Vector3;
  size: number;
  /** From 0 in the shade under a crown to 1 on its moonlit side. */
  light: number;
  /** It opens after this many lines. */
  lines: number;
  /** How far it hangs below its twig. */
  hang: number;
}

/** Buds open as lines are cleared, and close in danger. Hanging strands swing with the piece. */
const FLOWER_SHAPE = /* glsl */ `${WIND}
in vec4 aSeed, aPlace;
in vec3 aGrowth;
out vec3 vTint;
const vec3 SHADE = vec3(.13, .012, .11), PINK = vec3(.72, .14, .36), MOONLIT = vec3(1., .62, .76), EMBER = vec3(.6, .1, .02), GOLD = vec3(2.4, 1.55, .5);

void shape(inout vec3 point, inout vec3 direction) {
  float light = aGrowth.x, early = uLines + uTransformed * ${FULL_BLOOM_LINES + 4}. - aGrowth.y, hang = aGrowth.z;
  float opened = ramp(-1., 1., early) * (1. - uDanger * ramp(.2, .5, aSeed.y));
  vec3 place = blown(aPlace.xyz);
  place.x += hang * (sin(uTime * .9 + aPlace.x * .3 - hang * .2) * .07 + uSteer * .25 + uGust * .8);
  place.y -= hang * (1. - uGust * .45);
  point = turned(point, normalize(vec3(aSeed.xy - .5, .55)), aSeed.z * TAU + sin(uTime * 2. + aSeed.w * 40.) * (.1 + uStir * .5));
  point = place + facingCamera(point) * aPlace.w * mix(hang > 0. ? 0. : .13, 1., opened);

  float wave = halo(distance(aPlace.xyz, GREAT_TREE) - uSinceClear * 32., 5.) * swell(uSinceClear, .1, 2.5);
  vTint = mix(mix(SHADE, PINK, ramp(0., .55, light)), MOONLIT, ramp(.45, 1.1, light + aSeed.w * .15));
  vTint = mix(vTint, mix(EMBER, GOLD, sq(light)), ramp(0., .3, uTransformed * 1.3 - aPlace.y / 45.));
  vTint *= .7 + wave * 1.2 + halo(early - 1., 1.) * step(0., aGrowth.y) * .6 + uCombo * aSeed.x * .6;
}`;

/** A cleared cube whirls up into the great tree, as a shining flower of its own colour. */
const CLEARED_SHAPE = /* glsl */ `${WIND}
in vec4 aOrigin, aSeed;
in vec3 aTint, aGoal;
out vec3 vTint;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, flown = ramp(0., 1.6 + aSeed.x * 1.4, age), aloft = sin(flown * TAU / 2.);
  vec3 place = mix(aOrigin.xyz - vec3(0., 0., 2.), blown(aGoal), flown);
  place += vec3(cos(flown * 7. + aSeed.y * 2.) * 4. - 7., sin(flown * 7. + aSeed.y * 2.) * 3., 0.) * aloft;
  point = place + facingCamera(turned(point, vec3(0., 0., 1.), flown * 9. + aSeed.z * TAU)) * (.7 + aloft * .1) * ramp(0., .3, age);
  direction = vec3(0., 1., 0.);
  vTint = mix(aTint, toLinear(uAccent), .12 + ramp(3., 14., age) * .7) * (1.4 + .3 * sin(uTime + aSeed.w * TAU));
}`;

const FLOWER_PAINT = /* glsl */ `
in vec3 vTint;

void paint(inout Surface surface) {
  float radius = length(vLocal.xy), petal = abs(cos(atan(vLocal.y, vLocal.x + 1e-5) * 2.5));
  if (radius > .52 + .48 * sqrt(petal)) discard;
  vec3 color = vTint * mix(vec3(.85, .35, .5), vec3(1.), ramp(.08, .55, radius));
  surface.color = color * .25;
  surface.glow = color * .8;
  surface.normal = vec3(0., 1., 0.);
}`;

const TO_MOON = new Vector3(0.5, 0.82, 0.25);

/** Scatters flowers over sprays, each of which is lighter toward the moon. */
function clusters(kit: Kit, sprays: Spray[], count: number, size: number, spread: number): Flower[] {
  return Array.from({ length: Math.ceil(count * kit.detail ** 1.35) }, (_, n) => {
    const { centre, crown } = sprays[n % sprays.length];
    const way = new Vector3().setFromSphericalCoords(1, Math.acos(kit.random(-1, 1)), kit.random(0, 6.3));
    const outward = Math.sqrt(kit.random());
    const place = way
      .clone()
      .multiply({ x: 1, y: 0.55, z: 1 })
      .multiplyScalar(outward * spread)
      .add(centre);
    const light =
      0.42 + way.dot(TO_MOON) * outward * 0.45 + centre.clone().sub(crown).normalize().dot(TO_MOON) * 0.22;
    return { place, size: (size * kit.random(0.75, 1.2)) / kit.detail ** 0.5, light, lines: -9, hang: 0 };
  });
}

/** Strands of flowers hang from the lower sprays, and lengthen with the lines. */
function strands(kit: Kit, sprays: Spray[]): Flower[] {
  const LENGTH = 20;
  const low = sprays.filter(({ centre }) => centre.y < 31).filter((_, n) => n % 2 === 0);
  return low.slice(0, kit.count(70)).flatMap(({ centre }) => {
    const reach = kit.random(0.35, 0.6) * centre.y;
    const opened = kit.random(-0.3, 0.15);
    return Array.from({ length: LENGTH }, (_, n) => ({
      place: centre.clone().add({ x: kit.random(-0.25, 0.25), y: 0, z: 0 }),
      size: 0.52 - n * 0.011,
      light: 0.4 + n * 0.03,
      lines: (n / LENGTH - opened) * FULL_BLOOM_LINES * 0.8,
      hang: ((n + 1) / LENGTH) * reach,
    }));
  });
}

export function addFlowers(kit: Kit, { great, near, far }: Sprays, gust: IUniform<number>): ClearedCubes {
  const crown = clusters(kit, great, 10500, 0.52, 3.1);
  // Most of the sprays are still in bud, and they open one after another.
  crown.forEach((flower, n) => {
    const turn = ((n % great.length) * 0.618) % 1;
    if (turn < IN_BUD) flower.lines = 1 + (turn / IN_BUD) ** 1.4 * (FULL_BLOOM_LINES - 4) + kit.random(0, 2);
  });
  const flowers = [
    ...crown,
    ...strands(kit, great),
    ...clusters(kit, near, 1300, 0.5, 2.1),
    ...clusters(kit, far, 2400, 1, 3.6),
  ];
  const material = (vertex: string) =>
    kit.lit({ vertex, fragment: FLOWER_PAINT, uniforms: { uGust: gust }, side: DoubleSide });
  const places = perCard(flowers.map(({ place, size }) => [place.x, place.y, place.z, size]));
  const growths = perCard(flowers.map(({ light, lines, hang }) => [light, lines, hang]));
  const geometry = cards(kit, flowers.length).setAttribute('aPlace', places).setAttribute('aGrowth', growths);
  kit.mesh(geometry, material(FLOWER_SHAPE));

  const goals = Array.from({ length: 120 }, (_, n) => {
    const { x, y, z } = great[(n * 47) % great.length].centre;
    return [x + kit.random(-1, 1), y + kit.random(-1, 1), z + 3];
  });
  const cleared = new PlaneGeometry(2, 2).setAttribute(
    'aGoal',
    new InstancedBufferAttribute(Float32Array.from(goals.flat()), 3),
  );
  return new ClearedCubes(kit, cleared, material(CLEARED_SHAPE), goals.length);
}
