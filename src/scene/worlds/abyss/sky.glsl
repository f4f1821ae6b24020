// Shafts of sun from a rippling surface, jellyfish at three depths, and a reef.
const float HORIZON = -.2;

vec3 jellyfish(vec2 p, float t, float scale) {
  vec2 at = p * scale + vec2(scale * 3.3, 0.);
  at.y = at.y * .55 - t * .022 + random(vec2(at.x, 5.)).x * 9.;
  vec4 seed = random(at);
  float stroke = sin(t * 1.3 + seed.x * 30.);
  vec2 o = (fract(at) - vec2(.35 + seed.y * .3, .72 + stroke * .008)) * vec2(1., 1.8) * 5.;
  o.x += sin(o.y * 1.3 + t + seed.z * 9.) * .14 * ramp(.3, -2., o.y);
  float r = length(o * vec2(1. + stroke * .1, 1.25 - stroke * .1)), hem = o.y + .04 * cos(o.x * 19.);
  float bell = ramp(1.04, .96, r) * ramp(-.14, -.02, hem) * (.16 + sq(sq(r)) * .7 + halo(hem, .1) * .6 + halo(length(o - vec2(0., .3)), .22) * .8);
  float arms = sq(sq(sin(o.x * 10. * (1. - o.y * .08) + sin(o.y * 2.5 + t * 1.5)))) * ramp(.85, .3, abs(o.x)) * ramp(0., -.15, o.y) * ramp(-4.5, 0., o.y);
  vec3 hue = mix(uAccent, vec3(1., .4, .9), step(.55, seed.w));
  return hue * (bell + arms * .4 + sq(ramp(1.7, 0., r)) * .3) * step(.42, seed.z) * (1. + .25 * uBeat);
}

vec3 sky(vec2 p, float t) {
  vec2 q = p, sun = q - vec2(-SIDE * .45, .95);
  float high = ramp(-.6, .6, q.y), angle = sun.x / sun.y;
  vec3 color = uSky + uAccent2 * high * .16 + uAccent * high * high * .22 * halo(sun.x, .7);
  float shafts = noise(vec2(angle * 9. + t * .1, t * .15)).x * noise(vec2(angle * 23. - t * .14, t * .2)).y;
  color += mix(uAccent2, uAccent, high) * shafts * high * halo(angle, .8) * .65;

  vec2 surface = vec2(q.x, 1.) / max(q.y - .16, .02) * 1.7;
  vec4 ripple = noise(surface + noise(surface * 1.3 + t * .35).xy * 1.2 + t * .1);
  color += (uAccent + .35) * halo(ripple.x - ripple.y, .09) * ramp(.27, .56, q.y) * halo(sun.x, .6) * .7;

  for (float n = 0.; n < 3.; n++) {
    vec2 r = p;
    color += jellyfish(r, t, 7. - n * 2.2) * (.2 + n * .3);
    vec4 rock = clouds(vec2(r.x * (5. - n), n * 7. + r.y * 3.));
    float top = -.42 - n * .08 + rock.x * .2 + sq(min(abs(r.x), 1.)) * .2;
    vec3 reef = uSky * .7 + uAccent2 * (.085 - n * .04) + uAccent * halo(r.y - top, .02) * .07;
    color = mix(color, reef + stars(r * .6, t).g * uAccent * n * .7, inside(r.y - top));
  }
  return color;
}
