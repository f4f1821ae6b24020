// A full moon over a snowy mountain. Its painted scenery is ranges in the mist, and boughs in flower.
const float HORIZON = -.2;
const vec2 MOON = vec2(.575, .335);

// Danger eclipses the moon, and a perfect clear turns it into the rising sun.
vec3 moonlit(vec2 p, float t) {
  const vec3 NIGHT_BLUE = vec3(.02, .06, .24), MOONLIGHT = vec3(1.35, 1.05, 1.1), SUN = vec3(2.4, .8, .3), DAWN = vec3(.9, .35, .1);
  const float RADIUS = .128;
  vec2 fromMoon = mat2(1.07, .08, 0., 1.) * (p - MOON);
  float away = length(fromMoon);
  vec3 color = uSky * .6 + NIGHT_BLUE * halo(p.y, .55) + mix(uAccent * .36, DAWN, uTransformed) * halo(p.y, .13 + uTransformed * .15);
  color += stars(p, t) * ramp(.15, .5, p.y) + uAccent2 * halo(away, .17) * (.45 + .06 * uBeat) * (1. - uDanger * .7);
  if (away < RADIUS * 1.2) {
    vec4 seas = clouds(fromMoon * 14. / (.6 + .4 * sqrt(max(1. - sq(away / RADIUS), 0.))) + 4.);
    vec3 face = mix(MOONLIGHT * (1.1 - .3 * ramp(.4, .66, seas.x) - seas.y * .25), SUN * vec3(1., 1. + fromMoon.y * 4., 1.), uTransformed);
    face *= 1. - .9 * ramp(RADIUS * 1.8, 0., length(fromMoon + (1. - uDanger * .7) * RADIUS));
    color = mix(color, face, inside(away - RADIUS));
  }
  float cloud = ramp(.55, .75, clouds(vec2(p.x * 2.2 - t * .02, p.y * 14.)).y);
  return mix(color, uSky + mix(uAccent, uAccent2, .6) * (.14 + halo(away, .25) * .7), cloud * .7);
}

vec3 mountain(vec3 behind, vec2 p) {
  const vec3 ROCK = vec3(.07, .08, .26), SNOW = vec3(.6, .62, 1.);
  const float SUMMIT = .098;
  float across = p.x - .58, top = SUMMIT * exp(-max(abs(across) - .018, 0.) * 8.) + peaks(p.x * 50., 3.) * .006;
  float gullies = peaks(across / (abs(SUMMIT - p.y) + .05) * 7., 9.);
  vec3 slope = mix(ROCK, SNOW * (.55 + gullies * .6), inside(.04 + gullies * .045 - p.y));
  return mix(behind, slope, inside(p.y - top) * ramp(-.02, .07, p.y));
}

vec3 paintRange(vec3 behind, vec2 p, float mist, float range) {
  float top = -.02 - range * .1 + peaks(p.x * (3.6 - range * .5), 30. + range) * .16;
  vec3 hill = uSky * .7 + uAccent2 * vec3(.8, .7, 1.) * (.24 - range * .075);
  return mix(behind, hill + uAccent * ramp(0., .2, top - p.y) * mist * (.62 - range * .14), inside(p.y - top));
}

vec3 paintFlowers(vec3 behind, vec2 p, float scale, float shade) {
  const mat2 TILT = mat2(.8, .6, -.6, .8);
  vec2 at = TILT * p * scale, centre = (floor(at) + .5) * TILT / scale;
  vec4 seed = random(at + scale);
  vec2 local = fract(at) - .42 - seed.xy * .16;
  float bough = .65 - min(sq(centre.x / SIDE), 1.) * (.19 - sign(centre.x) * .07) - noise(centre * 7.).x * .17;
  float outline = (.24 + .17 * abs(cos(atan(local.y, local.x + 1e-5) * 2.5 + seed.z * 9.))) * (.7 + seed.w * .3);
  vec3 petal = mix(uAccent * vec3(.9, .45, .7), uAccent * 1.2 + .25, ramp(0., .36, length(local)));
  return mix(behind, petal * shade * (.65 + seed.z * .45), inside((length(local) - outline) / scale) * step(bough, centre.y) * step(.2, seed.y));
}

vec3 sky(vec2 p, float t) {
  p.y -= HORIZON;
  vec3 color = moonlit(p, t);
  if (p.y < .2) color = mountain(color, p);
  if (uPainted <= 0.) return color;

  float mist = clouds(vec2(p.x * 2.5 + t * .04, p.y * 9.)).z;
  for (float range = 0.; range < 4.; range++) color = paintRange(color, p, mist, range);
  for (float layer = 0.; layer < 3.; layer++) {
    color = paintFlowers(color, p + vec2(0., sin(t * .6 + p.x * 2. + layer) * .005 - layer * .015), 38. - layer * 10., .34 + layer * .3);
  }
  return color;
}
