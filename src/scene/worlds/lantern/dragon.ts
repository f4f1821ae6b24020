/** GLSL for a dragon of sparks, which winds over the bridge. */
export const DRAGON = /* glsl */ `
const vec3 DRAGON_HEAD = vec3(-48., 47., -72.), SCALES = vec3(1., .42, .05), MANE = vec3(1., .07, .04), HORN = vec3(.5, .9, 1.);

// Its backbone, from 0 at the head to 1 at the tail.
vec2 backbone(float along) {
  return vec2(-7. * ramp(0., .14, along), -27. * along) + sin(along * 13. - uTime * 1.6 + vec2(0., 1.3)) * vec2(8., 1.5) * (.1 + ramp(0., .3, along));
}

// A spark of the head, which has two jaws, two horns, two whiskers and an eye.
Particle onHead(vec4 seed) {
  float along = seed.x, pair = step(.5, seed.y);
  vec2 at = vec2(along * 6.5, (pair * 2. - 1.) * (along * 1.1 + seed.z * (2.3 - along * 1.7)));
  vec3 light = SCALES;
  if (seed.w < .035) {
    at = vec2(1. + pair * 1.5 - along * 5., 2. + sqrt(along) * (3. + pair));
    light = HORN;
  } else if (seed.w < .075) {
    at = vec2(6. - along * 6., -1. - along * (4. + pair * 3.) + sin(along * 6. - uTime * 2.) * along);
    light = MANE;
  } else if (seed.w < .085) {
    at = vec2(2.2, 1.5);
    light = HORN;
  }
  return Particle(DRAGON_HEAD + vec3(backbone(0.) + at * 1.25, 0.), .3, light, vec3(0.));
}

// A spark of the dragon. The body is made of hoops, and a mane stands on its back.
Particle onDragon(vec4 seed) {
  const float HOOPS = 72.;
  if (seed.w < .2) return onHead(seed);
  float along = floor(seed.x * HOOPS) / HOOPS, girth = 1.9 * ramp(1.15, .4, along), mane = step(.82, seed.w);
  vec2 centre = backbone(along), ahead = normalize(centre - backbone(along + .01));
  vec3 up = vec3(-ahead.y, ahead.x, 0.), hoop = up * cos(seed.y * TAU) + vec3(0., 0., sin(seed.y * TAU));
  vec3 point = DRAGON_HEAD + vec3(centre, 0.) + mix(hoop * girth, up * (girth + .8), mane);
  return Particle(point, .3, mix(SCALES, MANE, mane), up * (.3 + mane * seed.y));
}`;
