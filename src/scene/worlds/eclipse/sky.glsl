// A sun that cleared lines cover, with a streaming corona and dusk all around. Its painted scenery is dunes.
const float HORIZON = -.15;
const vec2 SUN = vec2(.559, .15);
const float SUN_RADIUS = .074, LINES_TO_COVER = 16.;

vec3 paintSun(vec3 behind, vec2 p, float t, float covered) {
  vec2 at = p - SUN, toBead = vec2(-.66, .75);
  float radius = length(at) + 1e-5, beyond = max(radius - SUN_RADIUS, 0.);
  vec4 streams = clouds(at / radius * 5.5 + vec2(beyond * 1.5 - t * .05, 20. + t * .04));
  float reach = .18 + covered * .07 + swell(uSinceQuad, .4, 3.) * .15 + uTransformed * .3;
  float corona = exp(-beyond / (.01 + sq(streams.x) * reach)) * (1. + streams.y) + halo(beyond, .1) * .2;
  vec3 tint = mix(mix(uAccent2, uAccent * vec3(1.15, 1., .8), ramp(.2, 1., corona)), vec3(.6, .8, 1.2), max(covered * .4, uTransformed));
  vec3 color = behind + tint * corona * (1. + .12 * uBeat) + inside(radius - SUN_RADIUS - .002) * vec3(5., 4., 2.4);
  color = mix(color, uSky * .5, inside(length(at + toBead * .011 * (1. - covered)) - SUN_RADIUS));
  vec2 bead = at - toBead * SUN_RADIUS;
  return color + (uAccent + .2) * (halo(length(bead), .012) * 2.5 + halo(bead.y, .002 + blur) * halo(bead.x, .14) * .8) * (1. - covered);
}

vec3 paintDune(vec3 behind, vec2 p, float t, float row) {
  float along = p.x * (5.5 - row) + row * 2.4 + t * .004 * row, crest = along + sin(along * .7 + row) * .8;
  float down = -.17 - row * .08 + (.022 + row * .012) * (sin(crest) + .3 * sin(crest * 2. + 1.)) - p.y;
  float sunny = ramp(.12, -.12, cos(crest + down * 13. + sin(down * 34.) * .3));
  float ripples = 1. + .1 * row * sin(down * (520. - row * 100.) + noise(p * 26.).x * 7.) * ramp(.002, .001, blur);
  vec3 sand = uSky + vec3(.03, .02, .06) + uAccent2 * (.07 + sunny * .3 * ripples) * halo(down, .09) * (1. - row * .16);
  return mix(behind, sand + uAccent * halo(down, .003) * .4 * halo(p.x - SUN.x, .7), inside(-down));
}

vec3 sky(vec2 p, float t) {
  const vec3 TWILIGHT = vec3(.03, .07, .19), GALAXY = vec3(.2, .18, .32);
  float covered = 1. - exp(-uLines / LINES_TO_COVER), height = max(p.y - HORIZON, 0.);
  vec4 wisps = clouds(vec2(p.x * 2.5 + t * .01, p.y * 13.));
  float dusk = halo(height, .11 - covered * .04 + uDanger * .2) * (.65 + ramp(.4, .75, wisps.x) * .35);
  vec3 color = uSky + TWILIGHT * halo(height, .5) * (1. - covered * .4) + uAccent2 * dusk * (1.05 - covered * .4) + uAccent * halo(height, .06) * .35;
  float galaxy = halo(p.y - .32 - sin(p.x + .5) * .55, .11) * ramp(.3, .8, wisps.y);
  color += (stars(p, t) + GALAXY * galaxy) * ramp(.1, .4, height) * (.6 + covered);
  color = paintSun(color, p, t, covered);
  if (uPainted > 0.) for (float row = 0.; row < 4.; row++) color = paintDune(color, p, t, row);
  return color;
}
