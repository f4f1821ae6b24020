// Gas that streams out from the gate. Its painted scenery is a twisting six-sided tunnel of lit panels.
const float HORIZON = 0.;

vec3 streamingGas(vec2 p, float t) {
  const vec2 GATE = vec2(.573, .208);
  const vec3 ROSE = vec3(.7, .15, .6);
  vec2 at = p - GATE;
  float radius = length(at) + 1e-4;
  vec4 gas = clouds(at / radius * 3.5 + vec2(radius * 1.6 - t * .22, 30.));
  vec3 hue = mix(uAccent * uAccent * vec3(.8, .8, 1.), ROSE, ramp(.45, .7, gas.y));
  vec3 color = uSky + hue * (.08 + ramp(.35, .85, gas.x) * .6) * (.3 + halo(radius, .7));
  return color + mix(uAccent, uAccent2, halo(radius, .2)) * halo(radius, .3) * .5;
}

vec3 paintTunnel(vec2 p, float t) {
  const float SIDES = 6., LANES = 5.;
  float radius = length(p) + 1e-4;
  float turn = (atan(p.y, p.x + 1e-6) + t * .04 + sin(t * .13) * .1 / (radius + .12)) / TAU * SIDES;
  float across = fract(turn) - .5, wall = radius * cos(across * TAU / SIDES), along = 1.9 / (wall + .04) + t * .8;
  vec2 tile = vec2((mod(floor(turn), SIDES) + tan(across * TAU / SIDES) * .866 + .5) * LANES, along * 2.);
  vec4 seed = random(tile);
  vec2 gap = .5 - abs(fract(tile) - .5);
  float seam = min(gap.x, gap.y), soft = blur * 5. / sq(wall + .04);

  vec3 violet = uAccent * uAccent * 1.4, hue = mix(violet, uAccent2, ramp(-.5, .9, sin(along * .45)));
  float on = ramp(.72, .95, seed.x + .15 * sin(t * .8 + seed.y * 30.) + uEnergy * .1);
  vec3 color = uSky + ramp(.03, .04 + soft, seam) * (violet * (.03 + seed.z * .09) + hue * on * (.2 + halo(seam, .1) * .55));
  float toHoop = abs(fract(along * .5 + .5) - .5), toCorner = .5 - abs(across);
  color += hue * (halo(toHoop, .004 + soft * .2) * 1.5 + halo(toHoop, .05) * .3) * (1. + .35 * uBeat);
  color += violet * (halo(toCorner * radius, .002 + blur) * .7 + halo(toCorner, .07) * .16);
  return color * ramp(.03, .55, wall) + uAccent * halo(radius, .22) * .45 + (uAccent2 + .4) * halo(radius, .05) * .5;
}

vec3 sky(vec2 p, float t) { return uPainted > 0. ? paintTunnel(p, t) : streamingGas(p, t); }
