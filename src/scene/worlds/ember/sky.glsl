// Smoke, lit from below. Its painted scenery is a volcano, across a plain of cracked lava.
const float HORIZON = -.14;
const vec2 VENT = vec2(SIDE * .68, .27);

// A perfect clear turns the fire blue.
vec3 heat(float amount) {
  vec3 color = uAccent * vec3(1.3, .55, .25) * amount + uAccent2 * amount * amount * .8;
  return mix(color, color.bgr * vec3(1., 1.3, 1.), uTransformed);
}

vec3 paintVolcano(vec3 behind, vec2 p, float t, float sway) {
  vec2 vent = p - VENT;
  float plume = halo(vent.x + sway * vent.y * .8, .018 + max(vent.y, 0.) * .2) * ramp(.36, -.04, vent.y) * step(-.05, vent.y);
  behind += heat(plume * (.3 + clouds(vent * 22. - vec2(0., t * 1.1)).x * 1.5));
  float cone = .29 * exp(-max(abs(vent.x) - .04, 0.) * 3.6) - .025 + peaks(p.x * 9., 2.) * .05;
  float streams = halo(clouds(vec2(vent.x / max(.1 - vent.y, .01) * 2.6, p.y * 7.)).x - .5, .014);
  vec3 slope = uSky + heat(streams * ramp(-.28, 0., vent.y) * (.55 + .5 * noise(p * 30. + vec2(0., t)).x) + halo(p.y, .05) * .2);
  float crags = peaks(p.x * 6., 21.) * (.04 + .3 * ramp(0., -.9, p.x));
  vec3 rock = uSky * .6 + heat(halo(p.y, .035) * .25 + halo(p.y - crags, .006) * .15);
  return mix(mix(behind, slope, inside(p.y - cone)), rock, inside(p.y - crags));
}

vec3 paintLava(vec2 p, float t) {
  vec2 ground = vec2(p.x, .9) / (.07 - p.y) * 1.9 + vec2(0., t * .06);
  vec4 crust = clouds(ground), grain = noise(ground * 9.);
  float crack = halo(crust.x - .5, .012) * .8 + halo(crust.y - .5, .006) * .4;
  float pool = ramp(.6, .8, crust.z) * (.5 + grain.x * .5);
  return uSky * (.4 + grain.y) + heat((crack + pool) * (.55 + .55 * noise(ground * .6 + t * .25).x + .1 * uBeat) + halo(p.y, .05) * .3);
}

vec3 sky(vec2 p, float t) {
  const vec3 NIGHT = vec3(.015, .065, .15);
  p.y -= HORIZON;
  vec4 curl = clouds(p * 3. - vec2(t * .02, t * .05));
  vec4 smoke = clouds(p * vec2(3., 6.) + curl.xy * 1.6 - vec2(0., t * .09));
  float fire = halo(distance(p, VENT), .22) * (.7 + .1 * uBeat) + halo(p.y, .17) * 1.05 + .02;
  float shade = ramp(.42, .66, smoke.y) * ramp(0., .3, p.y);
  vec3 color = uSky + NIGHT * ramp(.05, .5, p.y) * sq(smoke.z) * 3.2 + heat(fire * (.16 + ramp(.3, .8, smoke.x) * .55)) * (1. - .75 * shade);
  if (uPainted > 0.) color = p.y < 0. ? paintLava(p, t) : paintVolcano(color, p, t, curl.z - .5);
  return color + heat(halo(p.y, .02) * .3);
}
