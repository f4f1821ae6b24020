// Dusk with a new moon. Its painted scenery is limestone hills, a lake and rising lanterns.
const float HORIZON = -.16;

vec3 dusk(vec2 p, float t) {
  const vec3 NIGHT_BLUE = vec3(.02, .1, .3), MOONLIGHT = vec3(2.6, 2.3, 1.8);
  const vec2 MOON = vec2(-.5, .44);
  float afterglow = (.5 + .6 * halo(p.x + .5, .55)) * (1. - uTransformed * .7);
  vec3 color = uSky + NIGHT_BLUE * halo(p.y - .2, .55) + (uAccent2 * halo(p.y, .2) * .5 + uAccent * halo(p.y, .1) * .6) * afterglow;
  color += stars(p, t) * ramp(.25, .7, p.y);
  float crescent = inside(distance(p, MOON) - .036) * inside(.034 - distance(p, MOON + vec2(.014, .01)));
  color += MOONLIGHT * (crescent + halo(distance(p, MOON), .06) * .05);
  vec4 cloud = clouds(vec2(p.x * 2. + t * .012, p.y * 11. + p.x * 1.5));
  vec3 underlit = uSky + mix(uAccent, uAccent2, ramp(.05, .3, p.y)) * halo(p.y, .27) * afterglow * (.3 + cloud.y * 1.3);
  return mix(color, underlit, ramp(.5 - uDanger * .3, .72, cloud.x) * .8);
}

// The height of a range of hills, where 0 is the farthest.
float hillTop(float x, float range) {
  return sq(noise(vec2(x * (12. - range * 3.), range * 5. + 2.)).x) * (.17 + range * .04) + peaks(x * 30., range) * .016;
}

vec3 paintLanterns(vec3 behind, vec2 p, float t, float scale, float strength) {
  const vec3 FLAME = vec3(1.6, 1.2, .6);
  vec2 at = p * scale + scale * 7.;
  at.y += random(vec2(at.x, scale)).x * 9. - t * .06;
  vec4 seed = random(at);
  vec2 local = fract(at) - .38 - seed.xy * .24;
  local.x += sin(t * .5 + seed.w * 30.) * (.03 + local.y * .14);
  float body = inside(roundBox(local, vec2(.082 + local.y * .16, .115), .05) / scale);
  vec3 hue = mix(uAccent * vec3(1., .72, .5), uAccent2, step(.75, seed.w));
  vec3 paper = hue * (.9 - local.y * 3.) + FLAME * halo(length(local + vec2(0., .08)), .055);
  return seed.z < .56 ? behind : mix(behind + hue * sq(ramp(.35, 0., length(local))) * .4 * strength, paper * strength * 1.3, body);
}

vec3 sky(vec2 p, float t) {
  // Below the horizon lies the sky's mirror image.
  vec2 seen = vec2(p.x, abs(p.y - HORIZON));
  float lake = step(p.y, HORIZON) * uPainted;
  if (lake > 0.) seen.x += (noise(vec2(p.x * 9., 1.6 / (seen.y + .05) + t * .9)).x - .5) * (.012 + seen.y * .16);
  vec3 color = dusk(seen, t);
  color = mix(color, uSky + color * .6, inside(seen.y - hillTop(seen.x, 0.)) * ramp(-.03, .1, seen.y));
  if (uPainted <= 0.) return color;

  color = paintLanterns(color, seen, t, 17., .45);
  for (float range = 1.; range < 3.; range++) color = mix(color, uSky + uAccent2 * halo(seen.y, .1) * .16 / sq(range), inside(seen.y - hillTop(seen.x, range)));
  color = paintLanterns(color, seen, t, 8., .75) * (1. - lake * .4);
  return paintLanterns(color, p, t, 3.3, 1.);
}
