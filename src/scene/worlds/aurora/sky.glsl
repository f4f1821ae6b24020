// Curtains of light over snowy peaks, mirrored in a lake.
const float HORIZON = -.26;

vec3 sky(vec2 p, float t) {
  vec2 q = p;
  float shore = q.y + .26, lake = step(shore, 0.), up = abs(shore) * (1. + lake * .7);
  q.x += lake * (noise(vec2(q.x * 5., .9 / (up + .03) + t * .6)).x - .5) * up * .12;
  vec3 color = uSky + vec3(.01, .08, .14) * halo(up, .3) + stars(vec2(q.x, up), t) * (1. - lake * .7);

  for (float n = 0.; n < 3.; n++) {
    float x = q.x * (1. + n * .3) + n * 5. + (up - .3) * q.x * .35;
    vec4 wave = noise(vec2(x * 1.7 + t * .04, n * 9. + t * .07));
    float hem = .4 - n * .1 + (wave.x - .5) * .26 + sin(x * 5. + wave.y * 5. + t * .2) * .035 + q.x * (.1 - n * .09);
    vec4 rays = noise(vec2(x * 34. + wave.z * 14. + t * .5, t * .2)) * .65 + noise(vec2(x * 95. - t * .6, n)) * .35;
    float above = up - hem, tall = max(above, 0.) / (.06 + rays.x * .13);
    float sheet = ramp(-.025, .012, above) * exp(-tall) * (.35 + rays.y) * ramp(.05, .75, wave.w);
    color += mix(uAccent * vec3(.5, 1., .8), uAccent2 * 1.9, ramp(.3, 2.2, tall)) * sheet * (.95 + .15 * uBeat) + uAccent * halo(above, .13) * .04;
  }

  for (float n = 0.; n < 2.; n++) {
    float x = q.x + 0. * n * .4, top = peaks(x * (3.4 + n), 8. + n) * (.36 - n * .22) * (.5 + min(abs(x), 1.) * .8);
    vec4 crag = clouds(vec2(x * 17. + up * 12., up * 17.));
    float snow = ramp(.42, .6, crag.x * .7 + up / top * .4) * (.35 + .65 * ramp(.45, .55, crag.y));
    vec3 rock = uSky + (vec3(.13, .22, .36) + uAccent * .08) * (snow * (1. - n * .75) + halo(up, .025) * .4);
    color = mix(color, rock, inside(up - top));
  }
  return color * (1. - lake * .42) + uAccent * halo(shore, .003) * .12;
}
