import { BoxGeometry, PlaneGeometry } from 'three';
import type { Uniforms } from '../../materials/lit-material.ts';
import type { Kit } from '../kit/kit.ts';
import { DRIVE } from './drive.ts';

const SUN = { x: 700, y: 205, z: -1500, radius: 235 };
/** The sun's card reaches this many radii from its middle, to hold its rays and rings. */
const CARD_REACH = 2.6;

/** A quad lifts and swells the sun, and danger sinks it. */
const SUN_SHAPE = /* glsl */ `
uniform float uQuadSurge;
out vec2 vAt;

void main() {
  vAt = position.xy;
  vec3 point = position * (1. + uQuadSurge * .16) + vec3(0., uQuadSurge * .3 - uDanger * .55, 0.);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.);
}`;

/** A quad also slides its bars apart and sends rings out from it. A combo gives it rays, and danger makes it blood red. */
const SUN_PAINT = /* glsl */ `${DRIVE}
in vec2 vAt;
const float BARS = 7.5;
const vec3 GOLD = vec3(1.7, 1.1, .08), ORANGE = vec3(1.6, .26, .05), ICE = vec3(.5, 1.1, 1.3);

void main() {
  float pixel = fwidth(vAt.y), radius = length(vAt), surge = swell(uSinceQuad, .3, 3.);
  float bar = vAt.y * BARS + uTime * .3;
  float gap = clamp(.24 - vAt.y * .42, 0., .55) + surge * .2;
  float solid = ramp(gap - pixel * BARS * 2., gap, abs(fract(bar + .5) - .5) * 2.);
  float slide = sin(floor(bar) * 2.1 + uSinceQuad * 2.5) * surge * .2;
  float disc = ramp(pixel, -pixel, length(vAt + vec2(slide, 0.)) - 1.) * solid;
  vec3 face = mix(mix(vec3(1.1, .02, .35), ORANGE, ramp(-.75, .1, vAt.y)), GOLD, ramp(-.15, .85, vAt.y));
  face = mix(face, mix(vec3(.25, .1, 1.2), ICE, ramp(-.7, .8, vAt.y)), uTransformed);
  face = mix(face, vec3(2.2, .03, .02) * (.6 + vAt.y * .3), uDanger * .85);

  float rays = ramp(-.25, .25, sin(atan(vAt.y, vAt.x + 1e-5) * 18. + uTime * .3)) * (.025 + uCombo * .3 + uTransformed * .3);
  float rings = halo(fract(radius * 2.2 - uSinceQuad * 1.1) - .5, .03) * surge;
  vec3 around = hotNeon() * (halo(radius - 1., .2) * .3 * ramp(.9, 1., radius) + rays * ramp(1., 1.1, radius)) + GOLD * rings * step(1., radius);
  gl_FragColor = vec4(graded(mix(around * sq(ramp(${CARD_REACH}, .8, radius)), face, disc)), max(disc, ramp(1., .97, radius) * .5 * (1. - surge)));
}`;

/** The skyline is a level meter, which jumps higher on the beat as the combo grows. It also builds up with the lines. */
const TOWER_SHAPE = /* glsl */ `
in vec4 aSeed;

void shape(inout vec3 point, inout vec3 direction) {
  point.y *= 1. + uCombo * aSeed.x * (.6 + uBeat * .3) + (1. - exp(-uLines / 60.)) * aSeed.y * .6;
}`;

const TOWER_PAINT = /* glsl */ `${DRIVE}
void paint(inout Surface surface) {
  vec4 room = random(vec2((vWorld.x + vWorld.z) / 3., vWorld.y / 2.4));
  surface.color = vec3(.02, .008, .06);
  surface.fog = .25;
  surface.glow = mix(coolNeon(vWorld.x), vec3(1., .5, .3), step(.6, room.y)) * step(.88, room.x) * .5;
  surface.glow += hotNeon() * (ramp(.96, .99, vLocal.y) * .7 + halo(vWorld.y, 10.) * .25);
}`;

export function addSunset(kit: Kit, uniforms: Uniforms): void {
  const card = new PlaneGeometry(CARD_REACH * 2, CARD_REACH * 2);
  const sun = kit.mesh(card, kit.unlit({ vertex: SUN_SHAPE, fragment: SUN_PAINT, uniforms }), { order: -1 });
  sun.position.set(SUN.x, SUN.y, SUN.z);
  sun.scale.setScalar(SUN.radius);
  sun.rotation.y = -0.08;

  const tower = new BoxGeometry().translate(0, 0.5, 0);
  kit.instances(tower, kit.lit({ vertex: TOWER_SHAPE, fragment: TOWER_PAINT }), {
    count: kit.segments(110),
    place(copy) {
      const x = kit.random(60, 900);
      // The towers are lowest before the sun.
      const tallest = 30 + Math.min(85, Math.abs(x - 540) * 0.45);
      copy.position.set(x, 0, kit.random(-1200, -1050));
      copy.scale.set(kit.random(10, 24), 10 + tallest * kit.random() ** 2, 14);
    },
  });
}
