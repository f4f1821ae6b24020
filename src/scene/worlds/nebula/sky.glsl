// Folding gas with lanes of dust. Its painted scenery is a ringed planet.
const float HORIZON = -.1;

vec3 gasClouds(vec2 p, float t) {
  const vec3 DEEP_GAS = vec3(.05, .03, .2), HOT_GAS = vec3(1., .8, .75);
  vec4 fold = clouds(p * 2.1 + vec2(t * .012, 3.));
  vec4 gas = clouds(p * 3.2 + fold.xy * 2.2 + vec2(9., -t * .02));
  vec4 wisp = clouds(p * 11. + gas.zw * 3.);
  float band = halo(p.y + sin(p.x * 1.2) * .16 - .16 + (fold.z - .5) * .6, .34);
  float thick = ramp(.22, .88, gas.x * .8 + wisp.x * .25) * band;
  float warmth = ramp(-.45, .55, sin(p.x * 1.5 + .3) * .7 + (fold.w - .5) * 1.3);
  vec3 hue = mix(uAccent * vec3(.4, .75, 1.), uAccent2 * vec3(1., .6, .8), warmth);
  vec3 color = uSky + DEEP_GAS * band + hue * thick * (1.15 + .12 * uBeat) + HOT_GAS * sq(sq(thick)) * 1.1;
  color += hue * halo(gas.y + wisp.y * .2 - .6, .018) * thick * .45;
  float dust = ramp(.5, .72, gas.z * .7 + wisp.z * .35);
  return color * (1. - .78 * dust);
}

vec3 paintPlanet(vec3 behind, vec2 p, float t) {
  const float RADIUS = .105;
  const vec3 TO_SUN = vec3(-.72, .5, .42);
  vec2 at = mat2(.93, -.37, .37, .93) * (p - vec2(SIDE * .76, .2)) / RADIUS;
  float radius = length(at), disc = inside((radius - 1.) * RADIUS);
  vec3 outward = vec3(at, sqrt(max(1. - radius * radius, 0.)));
  float belts = noise(vec2(at.x * .7 + t * .04, (at.y + outward.z * .22) * 8.)).x;
  vec3 day = mix(uAccent2 * .75, vec3(1.2, .85, .8), belts) * ramp(-.15, .95, dot(outward, TO_SUN)) * 1.6;
  vec3 color = mix(behind + uAccent2 * halo(radius - 1., .12) * .2, uSky + day + uAccent * sq(sq(1. - outward.z)) * .6, disc);
  float orbit = length(at * vec2(1., 4.2));
  float ring = ramp(1.3, 1.4, orbit) * ramp(2.2, 2.1, orbit) * (.25 + .75 * noise(vec2(orbit * 13., 4.)).x);
  return mix(color, vec3(1., .8, 1.) * (1.1 - at.x * .3), ring * (at.y > 0. ? 1. - disc : 1.) * .85);
}

vec3 sky(vec2 p, float t) {
  vec3 color = gasClouds(p, t) + stars(p, t);
  return uPainted > 0. ? paintPlanet(color, p, t) : color;
}
