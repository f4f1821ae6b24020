import { BoxGeometry, CircleGeometry } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';

/** Black ice. A drop sends light out along its cracks, a combo keeps them lit, and danger splits them open. */
const ICE = /* glsl */ `
// The cracks are four families of crooked lines. These hold how fast x and z cross each family.
const vec4 CROSS_X = vec4(.052, -.034, .018, .11), CROSS_Z = vec4(.027, .047, -.075, -.09);
const vec4 THICKNESS = vec4(1.2, 1., .8, .35);
const vec3 DEEP = vec3(.0, .003, .012), CRACK = vec3(.1, .55, .85), SNOW = vec3(.3, .4, .55);

// Unlike noise(), it has corners.
vec4 crooked(vec2 p) { return textureLod(uNoise, p / NOISE_SIZE, 0.); }

void paint(inout Surface surface) {
  vec3 eye = toEye();
  vec4 broad = crooked(vWorld.xz * .06), fine = crooked(vWorld.xz * .9);
  vec4 across = vWorld.x * CROSS_X + vWorld.z * CROSS_Z + broad * .55 + fine * .022;
  vec4 blur = fwidth(across), present = smoothstep(.25, .5, broad.yzwx) * (1. - smoothstep(.03, .25, blur));
  vec4 width = vec4(.002 + uDanger * .008);
  float seam = dot((1. - smoothstep(vec4(0.), width + blur, abs(fract(across + .5) - .5))) * width / (width + blur * .3), present);
  // Each crack is a sheet that goes down into the ice, and this is how deep the line of sight meets it.
  vec4 rate = -(eye.x * CROSS_X + eye.z * CROSS_Z) * 1.7;
  vec4 depth = fract(-across * sign(rate)) / (abs(rate) * THICKNESS + 1e-5);
  float sheet = dot(max(1. - depth, 0.) * (.3 + fine.wzyx), present);

  float radius = length(vWorld.xz);
  float pulse = halo(radius - 5. - uSinceDrop * 42., 3.5) * ramp(1.1, .2, uSinceDrop) + halo(radius - uSinceQuad * 60., 12.) * swell(uSinceQuad, .1, 2.5) * 2.;
  vec3 crack = mix(CRACK, toLinear(uAccent), min(pulse + uCombo, 1.)) * (.3 + pulse * 2. + uCombo * .8 + halo(radius, 12.) * .4);
  crack = mix(crack, vec3(3., .1, .05), uDanger);
  float drift = ramp(.6, .85, noise(vWorld.xz * vec2(.035, .13)).x + (fine.y - .5) * .14) * ramp(8., 22., radius);

  vec3 mirror = mirrored(vWorld, (broad.xy - .5) * .008 + (fine.xy - .5) * vec2(.001, .005));
  surface.color = mix(vec3(.004, .014, .025) + CRACK * sheet * .25, SNOW, drift * .6);
  surface.gloss = .1;
  surface.glow = (DEEP + mirror * mix(.4, .85, sq(sq(1. - eye.y))) + crack * (seam * 1.1 + sq(sheet) * .3)) * (1. - drift * .7);
}`;

/** Powder snow blows over the ice. A move lifts it, a drop puffs it outward, and danger makes a blizzard of it. */
const SPINDRIFT = /* glsl */ `
Particle particle(vec4 seed) {
  float along = fract(seed.x - uTime * (.012 + seed.w * .02));
  vec3 point = vec3((along - .5) * 150. + uSteer * 7., 0., -5. - sq(seed.y) * 90.);
  float puff = swell(uSinceDrop - length(point) / 60., .15, 1.);
  point.y = .1 + sq(sq(seed.z)) * (1.2 + uStir * 4.) + seed.z * (puff * 2.5 + uDanger * 34.) + sin(point.x * .2 + seed.y * 30.) * .1;
  float power = (.2 + uStir * .7 + puff + uDanger * .7) * ramp(.5, .4, abs(along - .5));
  return Particle(point, .05 + seed.w * .06, vec3(.6, .9, 1.) * power, vec3(.15 + uDanger * .9, uDanger * .25, 0.));
}`;

/** A cleared cube falls onto the lake, skates away spinning, and stays there as a lamp. */
const LAMP_SHAPE = /* glsl */ `
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, slid = 1. - exp(-age * .9), size = (.45 + aSeed.w * .35) * ramp(0., .3, age);
  float bearing = sign(aOrigin.x) * (.3 + aSeed.x * .6), spin = slid * (6. + aSeed.z * 9.);
  vec3 place = aOrigin.xyz + vec3(sin(bearing), 0., -cos(bearing)) * (20. + aSeed.y * 70.) * slid;
  place.y = size * .5 + aOrigin.y * max(1. - sq(age * 1.2), 0.) + abs(sin(age * 3.8)) * exp(-age * 1.5) * 5.;
  point = turned(point * size, vec3(0., 1., 0.), spin) + place;
  vGlow = aTint * (.55 + 1.5 * swell(age, .3, 4.));
}`;

const LAMP_PAINT = /* glsl */ `
in vec3 vGlow;

void paint(inout Surface surface) {
  surface.color = vGlow * .4 + .1;
  surface.gloss = .8;
  surface.glow = vGlow * (.15 + 1.6 * halo(length(vLocal) - .5, .08));
}`;

export function addLake(kit: Kit): ClearedCubes {
  kit.mesh(new CircleGeometry(780, 24).rotateX(-Math.PI / 2), kit.lit({ fragment: ICE }), { mirror: true });
  kit.particles({ count: kit.count(1500 * Math.sqrt(kit.detail)), vertex: SPINDRIFT, faint: true });
  const lamp = kit.lit({ vertex: LAMP_SHAPE, fragment: LAMP_PAINT, flatShading: true });
  return new ClearedCubes(kit, new BoxGeometry(), lamp, kit.count(130));
}
