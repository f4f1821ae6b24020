// A full moon over ranges in the mist, seen from under boughs in flower.
const float HORIZON = -.25;

vec3 flowers(vec3 behind, vec2 p, float t, float scale, float shade) {
  vec2 at = mat2(.8, .6, -.6, .8) * p * scale;
  vec4 seed = random(at + scale);
  vec2 o = fract(at) - .42 - seed.xy * .16;
  vec2 centre = mat2(.8, -.6, .6, .8) * (floor(at) + .5) / scale;
  float bough = .56 - sq(abs(centre.x) / max(SIDE, .5)) * (.22 - sign(centre.x) * .1) - noise(centre * 7.).x * .17;
  float petals = length(o) - (.24 + .17 * abs(cos(atan(o.y, o.x + 1e-5) * 2.5 + seed.z * 9. + sin(t + seed.x * 9.) * .2))) * (.7 + seed.w * .3);
  vec3 petal = mix(uAccent * vec3(.9, .45, .7), uAccent * 1.2 + .25, ramp(0., .36, length(o))) + vec3(.9, .7, .1) * ramp(.08, .03, length(o));
  return mix(behind, petal * shade * (.65 + seed.z * .45), inside(petals / scale) * step(bough, centre.y) * step(.2, seed.y));
}

vec3 sky(vec2 p, float t) {
  vec2 q = p, o = q - vec2(SIDE * .7, .13);
  float r = length(o);
  vec3 color = uSky + vec3(.06, .07, .26) * halo(q.y, .6) + uAccent * vec3(1., .7, .8) * halo(q.y + .1, .2) * .5 + stars(q, t) * ramp(0., .4, q.y);
  color += mix(uAccent, uAccent2, .5) * halo(r, .2) * (.6 + .08 * uBeat);
  color = mix(color, vec3(2.1, 1.8, 1.8) * (1. - .55 * ramp(.42, .68, clouds(o * 15. + 4.).x)), inside(r - .135));
  color = mix(color, uSky + uAccent * vec3(1., .75, 1.1) * (.3 + halo(r, .25) * .7), ramp(.54, .72, clouds(vec2(q.x * 2.2 - t * .025, q.y * 13.)).y) * .7);

  float mist = clouds(vec2(p.x * 2.5 + t * .04, p.y * 9.)).z;
  for (float n = 0.; n < 4.; n++) {
    vec2 at = p;
    float top = -.17 - n * .1 + peaks(at.x * (3.6 - n * .5), 30. + n) * .22;
    vec3 hill = uSky * .7 + uAccent2 * vec3(.8, .7, 1.) * (.24 - n * .075);
    color = mix(color, hill + uAccent * ramp(0., .2, top - at.y) * mist * (.62 - n * .14), inside(at.y - top));
  }

  for (float n = 0.; n < 3.; n++) {
    vec2 at = p;
    color = flowers(color, at + vec2(0., sin(t * .6 + at.x * 2. + n) * .005 + n * -.015), t, 38. - n * 10., .34 + n * .3);
  }
  return color;
}
