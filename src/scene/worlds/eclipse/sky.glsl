// A black sun with a streaming corona, over dunes.
const float HORIZON = -.2;

vec3 sky(vec2 p, float t) {
  vec2 q = p, o = q - vec2(SIDE * .7, .17);
  float r = length(o) + 1e-5, beyond = max(r - .115, 0.);
  vec3 color = uSky + vec3(.03, .05, .15) * halo(q.y, .4) + uAccent2 * halo(q.y + .17, .13) * .6 + uAccent * halo(q.y + .17, .04) * .3;
  color += stars(q, t) * ramp(-.05, .3, q.y);
  float galaxy = halo(q.y - .32 - (q.x + .5) * .55, .11) * ramp(-.1, .2, q.y);
  color += vec3(.2, .18, .32) * galaxy * ramp(.3, .8, clouds(q * 9.).x) + stars(q * 1.7, t) * galaxy;

  vec4 streams = clouds(o / r * 3.2 + vec2(beyond * 1.5 - t * .05, 20. + t * .04));
  float corona = exp(-beyond / (.012 + streams.x * streams.x * .2)) * (.8 + streams.y) + halo(beyond, .1) * .25;
  color += mix(uAccent2, uAccent + .15, ramp(.2, 1., corona)) * corona * (1. + .12 * uBeat) + halo(beyond, .003) * 2.;
  color = mix(color, uSky * .5, inside(r - .115));
  vec2 bead = o - .116 * vec2(cos(2.3 + sin(t * .05) * .5), sin(2.3 + sin(t * .05) * .5));
  color += (uAccent + .3) * (halo(length(bead), .012) * 3. + halo(bead.y, .002 + blur) * halo(bead.x, .14) * .8);

  for (float n = 0.; n < 4.; n++) {
    vec2 at = p;
    float x = at.x * (5.5 - n) + n * 2.4 + t * .004 * n, crest = x + sin(x * .7 + n) * .8;
    float top = -.2 - n * .075 + (.022 + n * .012) * (sin(crest) + .3 * sin(crest * 2. + 1.)), down = top - at.y;
    float sunny = ramp(.12, -.12, cos(crest + down * 13. + sin(down * 34.) * .3));
    float ripples = 1. + .1 * n * sin(down * (520. - n * 100.) + noise(at * 26.).x * 7.) * ramp(.002, .001, blur);
    vec3 sand = uSky + vec3(.03, .02, .06) + uAccent2 * (.07 + sunny * .3 * ripples) * halo(down, .09) * (1. - n * .16);
    color = mix(color, sand + uAccent * halo(down, .003) * .4 * halo(o.x, .7), inside(-down));
  }
  return color;
}
