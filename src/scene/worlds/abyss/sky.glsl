// Open water under a rippling surface, with shafts of sun. Its painted scenery is jellyfish and a reef.
const float HORIZON = -.2;

vec3 openWater(vec2 p, float t) {
  const vec2 SUN = vec2(-.42, 1.);
  const vec3 DEEP_BLUE = vec3(.0, .14, .33);
  float high = ramp(-.15, .7, p.y), sunward = halo(p.x - SUN.x, .6), slant = atan(p.x - SUN.x, abs(SUN.y - p.y) + .2);
  float shafts = noise(vec2(slant * 11. + t * .1, t * .15)).x * noise(vec2(slant * 27. - t * .14, t * .2)).y;
  vec3 color = DEEP_BLUE * (.6 + sunward * .7) + uAccent2 * high * .1 + uAccent * high * high * sunward * .4;
  color += mix(uAccent2, uAccent, high) * shafts * high * sunward * .6;

  vec2 overhead = vec2(sin(p.x / SKY_UNITS_PER_RADIAN), cos(p.x / SKY_UNITS_PER_RADIAN)) * 5. / max(p.y + .1, .1);
  vec4 ripple = noise(overhead * vec2(1., 1.6) + noise(overhead * 1.3 + t * .35).xy * 1.2 + t * .1);
  color += (uAccent + .4) * halo(ripple.x - ripple.y, .08) * ramp(.25, .7, p.y) * sq(sunward) * .9;
  return uSky + color * (1. - .72 * uTransformed);
}

vec3 paintJellyfish(vec2 p, float t, float scale) {
  const vec3 PINK = vec3(1., .4, .9);
  vec2 at = p * scale + vec2(scale * 3.3, 0.);
  at.y = at.y * .55 - t * .022 + random(vec2(at.x, 5.)).x * 9.;
  vec4 seed = random(at);
  float stroke = sin(t * 1.3 + seed.x * 30.);
  vec2 local = (fract(at) - vec2(.35 + seed.y * .3, .72 + stroke * .008)) * vec2(5., 9.);
  local.x += sin(local.y * 1.3 + t + seed.z * 9.) * .14 * ramp(.3, -2., local.y);
  float radius = length(local * vec2(1. + stroke * .1, 1.25 - stroke * .1)), hem = local.y + .04 * cos(local.x * 19.);
  float flesh = .16 + sq(sq(radius)) * .7 + halo(hem, .1) * .6 + halo(distance(local, vec2(0., .3)), .22) * .8;
  float bell = ramp(1.04, .96, radius) * ramp(-.14, -.02, hem) * flesh;
  float strands = sq(sq(sin(local.x * 10. * (1. - local.y * .08) + sin(local.y * 2.5 + t * 1.5))));
  float arms = strands * ramp(.85, .3, abs(local.x)) * ramp(0., -.15, local.y) * ramp(-4.5, 0., local.y);
  return mix(uAccent, PINK, step(.55, seed.w)) * (bell + arms * .4 + sq(ramp(1.7, 0., radius)) * .3) * step(.42, seed.z);
}

vec3 paintReef(vec3 behind, vec2 p, float layer) {
  float top = -.42 - layer * .08 + clouds(vec2(p.x * (5. - layer), layer * 7. + p.y * 3.)).x * .2 + sq(min(abs(p.x), 1.)) * .2;
  vec3 reef = uSky * .7 + uAccent2 * (.13 - layer * .055) + uAccent * halo(p.y - top, .02) * .07;
  return mix(behind, reef, inside(p.y - top));
}

vec3 sky(vec2 p, float t) {
  vec3 color = openWater(p, t);
  if (uPainted <= 0.) return color;
  for (float layer = 0.; layer < 3.; layer++) color = paintReef(color + paintJellyfish(p, t, 7. - layer * 2.2) * (.2 + layer * .3), p, layer);
  return color;
}
