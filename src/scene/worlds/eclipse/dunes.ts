import { PlaneGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';
import { lathe } from '../kit/layout.ts';
import { RULED } from '../kit/shaders.ts';
import { GILD } from './sun.ts';

const DIAL_RADIUS = 14;

const RIDGES = 20;

/** The sand is a grid whose columns follow the ridges, so that every crest is a clean edge. */
const DUNES = /* glsl */ `
// A long windward slope and a steep lee for each whole phase, from 0 to 1 high.
float ridge(float phase) {
  const float CREST = .6;
  float along = fract(phase), rise = min(along / CREST, (1. - along) / (1. - CREST));
  return rise * rise * (1.5 - .5 * rise);
}

// The sand's point for a place on the grid, where x counts ridges and y runs along them.
vec3 dune(vec2 grid) {
  const float SPACING = 46.;
  float winding = sin(grid.y * .075 + grid.x * 1.1) * .2 + sin(grid.y * .03 - grid.x * 1.1 + 1.) * .36 - sin(grid.y * .008);
  // Far dunes are larger, so that the grid reaches the horizon.
  vec2 place = 150. * sinh(vec2((grid.x - winding) * SPACING, grid.y) / 170.);
  // The sand lies low around the wells, and wherever the camera goes.
  float away = length(vec2(place.x * .8, place.y > 0. ? place.y * .4 : place.y));
  float tallest = 1. + ramp(19., 55., away) * 7. + ramp(60., 380., away) * 30.;
  float swelling = .68 + .32 * sin(grid.y * .05 + grid.x * 1.5 + 2.);
  return vec3(place.x, ridge(grid.x) * swelling * tallest - 1.2, place.y);
}`;

const SAND_SHAPE = /* glsl */ `${DUNES}
void shape(inout vec3 point, inout vec3 direction) { point = dune(point.xz); }`;

/** A drop sends a ripple through the sand. A perfect clear turns it to moonlit silver. */
const SAND_PAINT = /* glsl */ `${DUNES}
const vec3 SAND = vec3(.4, .2, .115), SILVER = vec3(.16, .26, .5);

void paint(inout Surface surface) {
  vec3 here = dune(vLocal.xz);
  vec3 upward = cross(dune(vLocal.xz + vec2(0., .3)) - here, dune(vLocal.xz + vec2(.006, 0.)) - here);
  vec2 place = vWorld.xz, slope = -upward.xz / upward.y;
  float height = here.y, radius = length(place);
  vec4 drift = noise(place * .22);
  float phase = dot(place, vec2(4.2, -3.)) + drift.x * 7. + height * 3.;
  slope += vec2(.09, -.08) * sin(phase + sin(phase) * .5) * ramp(2.4, .7, fwidth(phase)) * (.3 + drift.y);
  float wave = halo(radius - 13. - uSinceDrop * 32., 1.2) * swell(uSinceDrop, .05, 1.4);
  float changed = ramp(0., 40., uTransformed * 900. * uTransformed - radius);

  surface.normal = normalize(vec3(-slope.x, 1., -slope.y));
  surface.color = mix(SAND, SILVER * .4, changed) * (.85 + drift.z * .3);
  surface.gloss = .05;
  float sheen = sq(ramp(-.25, .4, dot(surface.normal.xz, uSunDirection.xz)));
  surface.glow = toLinear(uAccent) * wave * .5 + SILVER * changed * sheen * .8;
}`;

/** The dial's rings turn against each other with the piece, and its hours light up with the combo. */
const DIAL_PAINT = /* glsl */ `${RULED}${GILD}
const float RADIUS = ${DIAL_RADIUS.toFixed(1)};

void paint(inout Surface surface) {
  float radius = length(vLocal.xz), turn = atan(vLocal.x, vLocal.z) / TAU;
  float ticks = ruled((turn + uSteer * .04) * 96., .2) * step(abs(radius - 12.2), .6);
  float outside = abs(fract((turn - uSteer * .04) * 24.) - .5) - (10.6 - radius) * .14;
  float rays = ramp(fwidth(outside) + 1e-4, -fwidth(outside), outside) * step(8.3, radius);
  float inlay = max(ruled(radius / 2.75, .06) * step(7., radius), max(ticks, rays * .7));
  surface.color = vec3(.07, .05, .055) * (.7 + .6 * noise(vLocal.xz * 1.3).x);
  surface.gloss = .4;
  gild(surface, max(inlay, step(RADIUS - .25, radius) * step(-.2, vLocal.y)));
  surface.glow = surface.glow * .6 + GOLD * inlay * (uStir * .4 + uCombo * 1.2);
}`;

/** Sand streams over the dunes. A move lifts it, danger makes a storm of it, and after a perfect clear it glitters. */
const BLOWN_SAND = /* glsl */ `${DUNES}
Particle particle(vec4 seed) {
  float across = fract(seed.x - uTime * (.02 + seed.w * .025));
  vec3 ground = dune(vec2((across - .5) * 5., -6. - seed.y * 115.));
  float lift = sq(seed.z) * (1.5 + uStir * 3. + uDanger * 34. + uTransformed * 14.);
  vec3 light = toLinear(uAccent) * (.25 + uStir + uDanger * .5 + uTransformed * 3.) * ramp(.5, .4, abs(across - .5)) * (1. - uDim * .75);
  return Particle(ground + vec3(0., .2 + lift, 0.), .08, light, vec3(.3 + uDanger * 2.5, 0., 0.));
}`;

export function addDunes(kit: Kit): void {
  // With five or ten columns for each ridge, one of them lies on its crest.
  const columns = RIDGES * (kit.detail < 0.5 ? 5 : 10);
  const sand = new PlaneGeometry(RIDGES, 800, columns, kit.segments(110))
    .rotateX(-Math.PI / 2)
    .translate(0, 0, -40);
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
