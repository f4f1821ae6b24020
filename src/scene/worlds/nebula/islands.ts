import { CircleGeometry, IcosahedronGeometry, LatheGeometry, type Object3D, Vector2, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';

const DECK_RADIUS = 13;
const UP = new Vector3(0, 1, 0);

/** Each island's top, and its radius. The first carries the wells. */
const ISLANDS = [
  { top: new Vector3(0, -0.6, -3), radius: DECK_RADIUS, crystals: 0 },
  { top: new Vector3(-43, 4, -48), radius: 10, crystals: 26 },
  { top: new Vector3(-21.5, -2.5, -5), radius: 3.4, crystals: 12 },
  { top: new Vector3(25, -2, -10), radius: 3.6, crystals: 12 },
  { top: new Vector3(-62, 44, -125), radius: 8, crystals: 12 },
  { top: new Vector3(-105, 14, -60), radius: 13, crystals: 20 },
  { top: new Vector3(88, 10, -35), radius: 10, crystals: 20 },
  { top: new Vector3(-20, 26, -190), radius: 9, crystals: 12 },
];

/** Every island but the wells' own bobs, and its crystals with it. */
const BOB = /* glsl */ `
vec3 bobbed(vec3 point) {
  vec3 origin = instanceMatrix[3].xyz;
  float lift = sin(uTime * .4 + origin.x * .02 + origin.z * .02) * .7 * step(17., length(origin.xz));
  return point + inverse(mat3(instanceMatrix)) * vec3(0., lift, 0.);
}`;

const ROCK_SHAPE = /* glsl */ `${BOB}
in vec4 aSeed;

void shape(inout vec3 point, inout vec3 direction) {
  vec4 lumps = noise(point.xz * 2.6 + point.y * 1.7 + aSeed.xy * 90.);
  // The top is nearly level, and the underside hangs down in a ragged cone.
  point.xz *= (.82 + lumps.x * .36) * (1. + min(point.y, 0.) * .45);
  point.y *= point.y > 0. ? lumps.y * .04 : .7 + lumps.z * 1.1;
  point = bobbed(point);
}`;

const ROCK_PAINT = /* glsl */ `
void paint(inout Surface surface) {
  float vein = halo(noise(vLocal.xz * 3.5 + vLocal.y * 4.).x - .5, .012) * ramp(.1, -.2, vLocal.y);
  surface.color = vec3(.09, .07, .14);
  surface.gloss = .35;
  surface.glow = toLinear(uAccent) * vein * (.25 + uCombo * 1.5) + toLinear(uAccent2) * sq(sq(grazing(surface.normal))) * .03;
}`;

/** Crystals grow with the combo, and a clear sends light up through them. */
const CRYSTAL_SHAPE = /* glsl */ `${BOB}
in vec4 aSeed;
out vec3 vTint;

void shape(inout vec3 point, inout vec3 direction) {
  point.y *= 1. + uCombo * (.3 + aSeed.y * .6) + uTransformed * .35;
  point = bobbed(turned(point, vec3(0., 1., 0.), uSteer * .6));
  vTint = toLinear(mix(uAccent, uAccent2, ramp(.35, .9, aSeed.x)));
}`;

const CRYSTAL_PAINT = /* glsl */ `
in vec3 vTint;

void paint(inout Surface surface) {
  float rising = halo(vLocal.y - uSinceClear * 1.6 + .2, .15);
  float inner = noise(vec2(vLocal.y * 5., 0.) + refract(-toEye(), surface.normal, .6).xy * 5.).x;
  surface.color = vTint * .22;
  surface.gloss = .85;
  surface.glow = vTint * (.02 + sq(vLocal.y) * (.2 + inner * inner * 1.3) * (1. + uBeat * .3 + uStir * .5) + rising * 1.5);
  surface.glow += skyLight(reflect(-toEye(), surface.normal)) * (.3 + grazing(surface.normal));
}`;

/** The deck is black glass. Its rings turn with the piece, and a drop sends a ripple across it. */
const DECK_PAINT = /* glsl */ `
const float RADIUS = ${DECK_RADIUS.toFixed(1)};

void paint(inout Surface surface) {
  float radius = length(vLocal.xz), blur = fwidth(radius), angle = atan(vLocal.x, vLocal.z);
  float dashes = step(.3, fract(angle * 24. / TAU + uSteer * 1.5 + uTime * .05));
  float lines = ramp(.05 + blur, 0., abs(radius - RADIUS * .72)) * dashes + ramp(.1 + blur, 0., abs(radius - RADIUS + .15));
  float ripple = halo(radius - 4. - uSinceDrop * 18., .5) * ramp(.7, 0., uSinceDrop);
  surface.color = vec3(.01, .01, .025);
  surface.gloss = .5;
  surface.glow = mirrored(vWorld, vec2(0., ripple * .01)) * .45 + toLinear(uAccent) * (lines * (.7 + uBeat * .4) + ripple * .3);
}`;

function plantCrystal(kit: Kit, crystal: Object3D, { top, radius }: (typeof ISLANDS)[number]): void {
  const out = kit.random() ** 0.7;
  const way = new Vector3(1, 0, 0).applyAxisAngle(UP, kit.random(0, Math.PI * 2));
  const height = radius * (1.9 - 1.5 * out) * kit.random(0.65, 1.1);
  crystal.position.copy(top).addScaledVector(way, out * radius * 0.7);
  crystal.position.y -= height * 0.08;
  crystal.quaternion.setFromUnitVectors(
    UP,
    way
      .multiplyScalar(out * 0.95)
      .add(UP)
      .normalize(),
  );
  crystal.scale.set(height * 0.12, height, height * 0.12);
}

export function addIslands(kit: Kit): void {
  const rock = kit.lit({ vertex: ROCK_SHAPE, fragment: ROCK_PAINT, flatShading: true });
  kit.instances(new IcosahedronGeometry(1, kit.segments(4)), rock, {
    count: ISLANDS.length,
    place(island, index) {
      island.position.copy(ISLANDS[index].top);
      island.scale.setScalar(ISLANDS[index].radius);
    },
  });

  const homes = ISLANDS.flatMap((island) => Array.from({ length: island.crystals }, () => island));
  const outline = [new Vector2(0.7, 0), new Vector2(1, 0.78), new Vector2(0, 1)];
  const crystal = kit.lit({ vertex: CRYSTAL_SHAPE, fragment: CRYSTAL_PAINT, flatShading: true });
  kit.instances(new LatheGeometry(outline, 6), crystal, {
    count: homes.length,
    shadow: true,
    place: (copy, index) => plantCrystal(kit, copy, homes[index]),
  });

  const deck = new CircleGeometry(DECK_RADIUS, 64).rotateX(-Math.PI / 2);
  kit.mesh(deck, kit.lit({ fragment: DECK_PAINT }), { mirror: true }).position.z = ISLANDS[0].top.z;
}
