import { BackSide, FrontSide, RingGeometry, SphereGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';
import { ORBIT, PLANET, placeAtPlanet } from './orbit.ts';

const PLACED = /* glsl */ `
out vec3 vLocal, vWorld;
void main() {
  vLocal = position;
  vWorld = (modelMatrix * vec4(position, 1.)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.);
}`;

/** A quad spins the planet up, danger fills it with storms, and a perfect clear sets it alight as a star. */
const GLOBE = /* glsl */ `${ORBIT}
in vec3 vLocal, vWorld;
const vec3 CREAM = vec3(1., .72, .62), ROSE = vec3(.62, .1, .36), VIOLET = vec3(.1, .025, .3), STAR = vec3(1., .2, .015);
// The ring lights the planet's underside.
const vec3 RING_SHINE = vec3(.1, .15, .24);

void main() {
  vec3 outward = normalize(vWorld - PLANET_CENTRE), toEye = normalize(cameraPosition - vWorld);
  float latitude = vLocal.y / PLANET_RADIUS;
  float longitude = atan(vLocal.x, vLocal.z) + uTime * .012 + uQuads * 3.;
  vec4 eddies = clouds(vec2(longitude * 3.5, latitude * 9.));
  vec4 streaks = clouds(vec2(longitude * 1.3, latitude * 30.) + eddies.xy * 2.2);
  float belt = noise(vec2(latitude * 8. + eddies.z * .9, 5.)).x * .7 + streaks.x * .45;
  vec3 clouded = mix(mix(VIOLET, ROSE, ramp(.25, .5, belt)), CREAM, ramp(.48, .85, belt));

  float sunward = dot(outward, uSunDirection), day = sq(ramp(-.25, 1., sunward));
  float toRing = -dot(vWorld - PLANET_CENTRE, RING_AXIS) / dot(uSunDirection, RING_AXIS);
  float shadow = toRing > 0. ? ringDust(length(vWorld - PLANET_CENTRE + uSunDirection * toRing)) : 0.;
  float limb = 1. - max(dot(outward, toEye), 0.);
  vec3 light = clouded * (day * (1. - .85 * shadow) * .95 + toLinear(uAccent2) * .035);
  light += clouded * ramp(0., -.8, latitude) * RING_SHINE;
  light += toLinear(uAccent) * sq(sq(limb)) * (.1 + ramp(-.5, .5, sunward) * 1.1);
  float aurora = halo(abs(latitude) - .8 + eddies.w * .12, .025) * streaks.y;
  light += toLinear(uAccent) * aurora * (.3 + uCombo * 4. + swell(uSinceQuad, .3, 4.) * 4.);
  light = graded(light) + toLinear(ALARM) * halo(eddies.x - streaks.z, .012) * uDanger * (1.1 - day);
  float heat = ramp(.3, .75, clouds(vec2(longitude, latitude) * 16. + eddies.xy * 3.).x) * (.4 + eddies.y) + sq(limb);
  vec3 burning = STAR * (.22 + heat * .9) + vec3(.5, .45, .08) * sq(heat);
  gl_FragColor = vec4(mix(light, burning, ramp(0., .35, uTransformed * 1.35 - eddies.w)), 1.);
}`;

const AIR_THICKNESS = 1.3;
const AIR = /* glsl */ `${ORBIT}
in vec3 vLocal, vWorld;

void main() {
  vec3 ray = normalize(vWorld - cameraPosition), toCentre = PLANET_CENTRE - cameraPosition;
  vec3 nearest = ray * dot(toCentre, ray) - toCentre;
  float height = max(length(nearest) / PLANET_RADIUS - 1., 0.) / ${AIR_THICKNESS - 1};
  float day = ramp(-.6, .8, dot(normalize(nearest), uSunDirection));
  vec3 air = mix(toLinear(uAccent2) * .12, toLinear(uAccent), day) * (exp(-height * 16.) + exp(-height * 4.) * .12);
  vec3 corona = vec3(1., .3, .04) * exp(-height * 4.) * 1.1 * uTransformed;
  gl_FragColor = vec4((graded(air) + corona) * ramp(1., .5, height), 0.);
}`;

const RING = /* glsl */ `${ORBIT}
in vec3 vLocal, vWorld;
const vec3 PALE_DUST = vec3(.85, .6, .72);

void main() {
  float radius = length(vLocal.xz), dust = ringDust(radius);
  // Grooves that are finer than a pixel would shimmer.
  float sharp = ramp(1.2, .2, fwidth(radius));
  float along = atan(vLocal.x, vLocal.z) * 26. + uTime * .35;
  dust *= mix(.75, .3 + .9 * noise(vec2(radius * 1.1, along * .2)).x, sharp) * (.7 + .5 * noise(vec2(radius * .3, along)).z);

  vec3 fromPlanet = vWorld - PLANET_CENTRE;
  float behind = min(dot(fromPlanet, uSunDirection), 0.);
  float sunlit = mix(ramp(PLANET_RADIUS - 4., PLANET_RADIUS + 3., length(fromPlanet - uSunDirection * behind)), 1., uTransformed);
  vec3 tint = mix(mix(PALE_DUST, toLinear(uAccent2) * .5, ramp(75., 130., radius)), toLinear(uAccent) * vec3(.5, .4, .7), ramp(190., 270., radius));
  tint = mix(tint, spectrum(radius * .012 - uTime * .1), uTransformed);
  vec3 light = tint * (.04 + sunlit * mix(1., .36, ramp(75., 130., radius))) * dust;
  light += toLinear(uAccent) * ringWave(radius) * (dust * 2.5 + .1) * ramp(RING_OUTER, RING_OUTER - 60., radius);
  // The outer dust has the sky's colour, so it thins before the planet, which would otherwise look hollow.
  float offPlanet = length(cross(fromPlanet, normalize(vWorld - cameraPosition))) / PLANET_RADIUS;
  float thinned = 1. - .9 * ramp(1.02, .97, offPlanet) * ramp(95., 125., radius);
  gl_FragColor = vec4(graded(light), min(dust * 1.5, 1.) * mix(1., .6, ramp(90., 150., radius))) * thinned;
}`;

export function addPlanet(kit: Kit): void {
  const sphere = (scale: number, segments: number) =>
    new SphereGeometry(PLANET.radius * scale, kit.segments(segments), kit.segments(segments * 0.6));
  const globe = kit.unlit({
    vertex: PLACED,
    fragment: GLOBE,
    transparent: false,
    depthWrite: true,
    side: FrontSide,
  });
  const air = kit.unlit({ vertex: PLACED, fragment: AIR, side: BackSide });
  const disc = new RingGeometry(PLANET.radius * 1.3, PLANET.radius * 8.4, kit.segments(64), 2).rotateX(
    -Math.PI / 2,
  );
  placeAtPlanet(kit.mesh(sphere(1, 96), globe));
  placeAtPlanet(kit.mesh(sphere(AIR_THICKNESS, 32), air, { order: -2, faint: true }));
  placeAtPlanet(kit.mesh(disc, kit.unlit({ vertex: PLACED, fragment: RING }), { order: -1 }));
}
