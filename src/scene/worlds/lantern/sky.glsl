// Paper lanterns rise from a river between limestone hills.
const float HORIZON = -.3;

vec3 lanterns(vec3 behind, vec2 p, float t, float scale, float strength) {
  vec2 at = p * scale + scale * 7.;
  at.y += random(vec2(at.x, scale)).x * 9. - t * .06;
  vec4 seed = random(at);
  vec2 o = fract(at) - .38 - seed.xy * .24;
  o.x += sin(t * .5 + seed.w * 30.) * (.03 + o.y * .14);
  float shown = step(.56, seed.z), flame = 1. + .12 * sin(t * 4. + seed.x * 50.) + .15 * uBeat;
  float body = inside(roundBox(o, vec2(.082 + o.y * .16, .115), .03 + .04 * step(0., o.y)) / scale) * shown;
  vec3 hue = mix(uAccent * vec3(1., .72, .5), uAccent2, step(.75, seed.w));
  vec3 paper = hue * (.9 - o.y * 3.) * (.9 + .1 * cos(o.x * 110.)) + vec3(1.6, 1.2, .6) * halo(length(o + vec2(0., .08)), .055) * flame;
  return mix(behind + hue * sq(ramp(.35, 0., length(o))) * .4 * shown * strength * flame, paper * strength * 1.3, body);
}

vec3 sky(vec2 p, float t) {
  float shore = p.y + .3, river = step(shore, 0.), up = abs(shore) * (1. + river * .5);
  float x = p.x + river * (noise(vec2(p.x * 9., 1.6 / (up + .05) + t * .9)).x - .5) * (.012 + up * .16);
  vec3 color = uSky + vec3(.0, .07, .2) * halo(up, .8) + uAccent2 * halo(up, .17) * .34 + uAccent * halo(up, .12) * .45;
  color += stars(vec2(x, up), t) * ramp(.3, .8, up) + uAccent2 * ramp(.5, .8, clouds(vec2(x * 2. + t * .015, up * 9.)).x) * .1;
  color = lanterns(color, vec2(x + 0. * .2, up), t, 17., .45);

  for (float n = 0.; n < 3.; n++) {
    float across = x + 0. * (.3 + n * .3);
    float top = sq(noise(vec2(across * (9. - n * 2.), n * 5. + 2.)).x) * (.27 - n * .05) * (.4 + min(abs(across), 1.)) + peaks(across * 30., n) * .018;
    vec3 hill = uSky * .8 + (uAccent2 * .16 + vec3(.03, .02, .14)) * (1. - n * .45) * (.55 + halo(up, .06));
    color = mix(color, hill, inside(up - top));
  }
  color += uAccent * sq(sq(noise(vec2(x * 70., 3.)).x)) * halo(up - .006, .004 + river * .02) * .8;
  color = lanterns(color, vec2(x + 0. * .7, up), t, 8., .75) * (1. - river * .4);
  return lanterns(color, p, t, 3.3, 1.);
}
