import type { Kit } from '../kit/kit.ts';
import { lathe } from '../kit/layout.ts';
import { RULED } from '../kit/shaders.ts';
import { createTerrain } from '../kit/terrain.ts';
import { GILD } from './sun.ts';

const DIAL_RADIUS = 14;

const DUNES = /* glsl */ `
// A winding ridge for each whole phase, with a long windward slope and a steep lee. Its height is from 0 to 1.
float ridge(float phase) {
  const float CREST = .62;
  float along = fract(phase), rise = min(along / CREST, (1. - along) / (1. - CREST));
  return rise * rise * (1.6 - .6 * rise);
}

float duneHeight(vec2 place) {
  // Far dunes are longer, since the triangles there are too.
  vec2 at = place / (.8 + length(place) / 420.);
  float winding = sin(at.y * .075 + at.x * .02) * .2 + sin(at.y * .03 - at.x * .023 + 1.) * .4;
  float swelling = .68 + .32 * sin(at.y * .05 + at.x * .03 + 2.);
  // The sand lies low around the wells, and wherever the camera goes.
  float away = length(vec2(place.x * .8, place.y > 0. ? place.y * .4 : place.y));
  float tallest = 1.1 + ramp(17., 55., away) * 7. + ramp(60., 380., away) * 27.;
  return ridge(dot(at, vec2(.021, -.006)) + winding + .05) * swelling * tallest - 1.1;
}`;

const SAND_SHAPE = /* glsl */ `${DUNES}
void shape(inout vec3 point, inout vec3 direction) { point.y = duneHeight(point.xz); }`;

/** A drop sends a ripple through the sand. A perfect clear turns it to blue glass, with contours of gold. */
const SAND_PAINT = /* glsl */ `${DUNES}${RULED}
const vec3 SAND = vec3(.4, .2, .115), LAPIS = vec3(.02, .05, .3);

void paint(inout Surface surface) {
  const float STEP = .4;
  vec2 place = vWorld.xz;
  float height = duneHeight(place), radius = length(place);
  vec2 slope = (vec2(duneHeight(place + vec2(STEP, 0.)), duneHeight(place + vec2(0., STEP))) - height) / STEP;
  vec4 drift = noise(place * .22);
  float phase = dot(place, vec2(3.2, -2.2)) + drift.x * 7. + height * 3.;
  slope += vec2(.13, -.12) * sin(phase + sin(phase) * .5) * ramp(2.4, .7, fwidth(phase)) * (.3 + drift.y);
  float wave = halo(radius - 13. - uSinceDrop * 32., 1.2) * swell(uSinceDrop, .05, 1.4);
  float changed = ramp(0., 40., uTransformed * 900. * uTransformed - radius);

  surface.normal = normalize(vec3(-slope.x, 1., -slope.y));
  surface.color = mix(SAND, LAPIS, changed) * (.85 + drift.z * .3);
  surface.gloss = .05;
  surface.glow = toLinear(uAccent) * (wave * .5 + changed * ruled(height * .7 - uTime * .2, .07) * 1.5);
}`;

/** The dial's rings turn against each other with the piece, and its hours light up with the combo. */
const DIAL_PAINT = /* glsl */ `${RULED}${GILD}
const float RADIUS = ${DIAL_RADIUS.toFixed(1)};

void paint(inout Surface surface) {
  float radius = length(vLocal.xz), turn = atan(vLocal.x, vLocal.z) / TAU;
  float ticks = ruled((turn + uSteer * .04) * 96., .2) * step(abs(radius - 12.2), .6);
  float rays = step(abs(fract((turn - uSteer * .04) * 24.) - .5), (10.6 - radius) * .14) * step(8.4, radius);
  float inlay = max(ruled(radius / 2.75, .06) * step(7., radius), max(ticks, rays * .7));
  surface.color = vec3(.07, .05, .055) * (.7 + .6 * noise(vLocal.xz * 1.3).x);
  surface.gloss = .4;
  gild(surface, max(inlay, step(RADIUS - .25, radius) * step(-.2, vLocal.y)));
  surface.glow = surface.glow * .6 + GOLD * inlay * (uStir * .4 + uCombo * 1.2);
}`;

/** Sand streams over the dunes. A move lifts it, and danger makes a storm of it. */
const BLOWN_SAND = /* glsl */ `${DUNES}
Particle particle(vec4 seed) {
  float across = fract(seed.x - uTime * (.02 + seed.w * .025));
  vec2 place = vec2((across - .5) * 220., -5. - seed.y * 110.);
  float lift = sq(seed.z) * (1.5 + uStir * 3. + uDanger * 34.);
  vec3 light = toLinear(uAccent) * (.25 + uStir + uDanger * 2.5) * ramp(.5, .4, abs(across - .5)) * (1. - uDim * .75);
  return Particle(vec3(place.x, duneHeight(place) + .2 + lift, place.y), .08, light, vec3(.3 + uDanger * 2.5, 0., 0.));
}`;

export function addDunes(kit: Kit): void {
  const sand = createTerrain({
    from: DIAL_RADIUS - 1,
    to: 900,
    rings: kit.segments(110),
    spokes: kit.segments(190),
    heightAt: () => 1,
  });
  kit.mesh(sand, kit.lit({ vertex: SAND_SHAPE, fragment: SAND_PAINT }), { shadow: true });
  const rim = DIAL_RADIUS;
  const steps = lathe(
    [
      [rim + 1.4, -1.3],
      [rim + 1.4, -0.5],
      [rim, -0.5],
      [rim, 0],
      [0, 0],
    ],
    64,
  );
  kit.mesh(steps, kit.lit({ fragment: DIAL_PAINT, flatShading: true }));
  kit.particles({ count: kit.count(2000 * kit.detail), vertex: BLOWN_SAND });
}
