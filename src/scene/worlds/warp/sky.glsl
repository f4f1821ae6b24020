// Flight down a twisting six-sided tunnel of lit panels.
const float HORIZON = 0.;

vec3 sky(vec2 p, float t) {
  vec2 q = p;
  float r = length(q) + 1e-4;
  float turn = (atan(q.y, q.x + 1e-6) + t * .04 + sin(t * .13) * .1 / (r + .12)) / TAU * 6.;
  float across = fract(turn) - .5, wall = r * cos(across * TAU / 6.);
  float along = 1.9 / (wall + .04) + t * .8, near = ramp(.03, .55, wall);
  float lane = (tan(across * TAU / 6.) * .866 + .5) * 5.;
  vec2 tile = vec2(mod(floor(turn), 6.) * 5. + lane, along * 2.);
  vec4 seed = random(tile);
  vec2 gap = .5 - abs(fract(tile) - .5);
  float seam = min(gap.x, gap.y), soft = blur * 5. / sq(wall + .04);

  vec3 violet = uAccent * uAccent * 1.4, hue = mix(violet, uAccent2, ramp(-.5, .9, sin(along * .45)));
  float panel = ramp(.03, .04 + soft, seam), on = ramp(.72, .95, seed.x + .15 * sin(t * .8 + seed.y * 30.) + uEnergy * .1);
  vec3 color = uSky + violet * panel * (.03 + seed.z * .09 + across * .05) + hue * panel * on * (.2 + halo(seam, .1) * .55);
  float hoop = abs(fract(along * .5 + .5) - .5);
  color += hue * (halo(hoop, .004 + soft * .2) * 1.5 + halo(hoop, .05) * .3) * (1. + .35 * uBeat);
  color += violet * (halo((.5 - abs(across)) * r, .002 + blur) * .7 + halo(.5 - abs(across), .07) * .16);

  float spoke = mod(turn, 6.) * 30.;
  vec4 streak = random(vec2(spoke, 7.));
  color += (hue + .5) * sq(sq(sq(1. - fract(along * .1 + t * (.15 + streak.x * .25) + streak.y)))) * halo(fract(spoke) - .5, .08) * step(.78, streak.z);
  return color * near + uAccent * halo(r, .22) * .45 + (uAccent2 + .4) * halo(r, .05) * .5;
}
