// A polar night. Its painted scenery is curtains of light over snowy peaks, mirrored in a lake.
const float HORIZON = -.26;

vec3 night(vec2 p, float t) {
  const vec3 AIRGLOW = vec3(.015, .06, .15), DAWN = vec3(1., .38, .25);
  float galaxy = halo(p.y - .55 + sin(p.x * 1.3) * .4, .14) * noise(p * 9.).x;
  vec3 color = uSky + AIRGLOW * halo(p.y, .36) + uAccent * halo(p.y, .16) * .16 + uAccent2 * galaxy * .09;
  return color + stars(p, t) + (DAWN * halo(p.y, .16) + uAccent2 * .1) * uTransformed;
}

vec3 paintCurtain(vec2 p, float t, float n) {
  float x = p.x * (1. + n * .3) + n * 5. + (p.y - .3) * sin(p.x) * .35;
  vec4 wave = noise(vec2(x * 1.7 + t * .04, n * 9. + t * .07));
  float hem = .4 - n * .1 + (wave.x - .5) * .26 + sin(x * 5. + wave.y * 5. + t * .2) * .035 + sin(p.x) * (.1 - n * .09);
  vec4 rays = noise(vec2(x * 34. + wave.z * 14. + t * .5, t * .2)) * .65 + noise(vec2(x * 95. - t * .6, n)) * .35;
  float above = p.y - hem, tall = max(above, 0.) / (.06 + rays.x * .13);
  float sheet = ramp(-.025, .012, above) * exp(-tall) * (.35 + rays.y) * ramp(.05, .75, wave.w);
  vec3 hue = mix(uAccent * vec3(.5, 1., .8), uAccent2 * 1.9, ramp(.3, 2.2, tall));
  return hue * sheet * (.95 + .15 * uBeat) + uAccent * halo(above, .13) * .04;
}

vec3 paintRange(vec3 behind, vec2 p, float n) {
  const vec3 SNOW = vec3(.13, .22, .36);
  float top = peaks(p.x * (3.4 + n), 8. + n) * (.36 - n * .22) * (.5 + min(abs(p.x), 1.) * .8);
  vec4 crag = clouds(vec2(p.x * 17. + p.y * 12., p.y * 17.));
  float snow = ramp(.42, .6, crag.x * .7 + p.y / top * .4) * (.35 + .65 * ramp(.45, .55, crag.y));
  vec3 rock = uSky + (SNOW + uAccent * .08) * (snow * (1. - n * .75) + halo(p.y, .025) * .4);
  return mix(behind, rock, inside(p.y - top));
}

vec3 sky(vec2 p, float t) {
  float shore = p.y - HORIZON, lake = step(shore, 0.);
  p.y = abs(shore) * (1. + lake * .7);
  if (uPainted <= 0.) return night(p, t);
  p.x += lake * (noise(vec2(p.x * 5., .9 / (p.y + .03) + t * .6)).x - .5) * p.y * .12;
  vec3 color = night(p, t);
  for (float n = 0.; n < 3.; n++) color += paintCurtain(p, t, n);
  for (float n = 0.; n < 2.; n++) color = paintRange(color, p, n);
  return color * (1. - lake * .42) + uAccent * halo(shore, .003) * .12;
}
