// A violet dusk with streaks of cloud. Its painted scenery is a barred sun, wire mountains and an endless grid.
const float HORIZON = -.12, SUN_X = SIDE * .66;
const vec3 BLUE_NEON = vec3(.15, .55, 1.);

vec3 dusk(vec2 p, float t) {
  const vec3 VIOLET = vec3(.1, .02, .28), MIDNIGHT = vec3(.02, .16, .4);
  vec3 haze = mix(uAccent, BLUE_NEON, uTransformed);
  float nearSun = halo(length(p - vec2(SUN_X, .15)), .4);
  vec3 color = uSky + mix(VIOLET, MIDNIGHT, uTransformed) * halo(p.y, .33) + haze * (halo(p.y, .1) * .45 + nearSun * .16);
  float cloud = ramp(.52, .72, clouds(vec2(p.x * 1.6 + t * .02, p.y * 15.)).x) * ramp(.1, .25, p.y) * ramp(.9, .4, p.y);
  return mix(color + stars(p, t) * ramp(.1, .5, p.y), haze * (.14 + nearSun * .8) + uSky, cloud * .7);
}

vec3 paintSun(vec3 behind, vec2 p, float t) {
  vec2 at = p - vec2(SUN_X, .19);
  float bars = ramp(-.1, .1, sin(at.y * 190. + t * 1.6) + at.y * 9. + .8);
  vec3 face = mix(uAccent * 1.4, uAccent2 * vec3(2.4, 2.4, 1.4), ramp(-.14, .17, at.y));
  return mix(behind + uAccent * halo(length(at), .24) * (.3 + .1 * uBeat), face, inside(length(at) - .2) * bars);
}

vec3 paintRange(vec3 behind, vec2 p, float n) {
  float top = peaks(p.x * (5. - n), n + 3.) * (.3 - n * .13) * (1.05 - halo(p.x - SUN_X, .3) * .9);
  float slope = p.y / max(top, .001), wire = halo(fract(slope * 5.) - .5, .07) + halo(fract(p.x * 22. + p.y * 14.) - .5, .06);
  vec3 rock = uSky + vec3(.035, .035, .18) * wire * slope + uAccent * halo(p.y, .035) * (.45 - n * .25);
  return mix(behind, rock, inside(p.y - top)) + mix(uAccent, BLUE_NEON, n) * halo(p.y - top, .0012 + blur) * .6;
}

vec3 paintGrid(vec2 p, float t) {
  float far = .25 / (.004 - p.y);
  vec2 ground = vec2(p.x * far * 7., far * 5. + t * 1.1);
  vec2 width = vec2(far * 7. * (1. + abs(p.x) * far * 3.), far * far * 20.) * blur + .012;
  vec2 middle = abs(fract(ground) - .5) * 2., away = (1. - middle) * .5 / width;
  vec2 glow = .02 / (1. + away * away) / (width + .008) + .07 * middle * middle;
  vec3 color = uSky + mix(BLUE_NEON, uAccent, ramp(.5, 1.8, far)) * (glow.x + glow.y) * (1. + .3 * uBeat);
  return color + uAccent2 * halo(p.x - SUN_X, .11) * halo(p.y, .16) * (.25 + .5 * noise(vec2(p.x * 7., ground.y * 3.)).x);
}

vec3 sky(vec2 p, float t) {
  p.y -= HORIZON;
  vec3 color = dusk(p, t);
  if (uPainted > 0.) color = p.y < 0. ? paintGrid(p, t) : paintRange(paintRange(paintSun(color, p, t), p, 0.), p, 1.);
  return color + uAccent * halo(p.y, .014) * .7;
}
