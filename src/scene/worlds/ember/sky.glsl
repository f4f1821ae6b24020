// A volcano under its own smoke, across a plain of cracked lava.
const float HORIZON = -.14;

vec3 heat(float amount) { return uAccent * vec3(1.3, .55, .25) * amount + uAccent2 * amount * amount * .8; }

vec3 sky(vec2 p, float t) {
  vec2 q = p, vent = q - vec2(SIDE * .68, .13);
  float up = q.y + .14;
  vec4 curl = clouds(q * 3. - vec2(t * .02, t * .05));
  vec4 smoke = clouds(q * vec2(3., 5.) + curl.xy * 1.6 - vec2(0., t * .09));
  float fire = halo(length(vent), .24) * (1. + .15 * uBeat) + halo(up, .2) * .5 + .1;
  vec3 color = uSky + heat(fire * (.12 + ramp(.3, .8, smoke.x) * .6)) * (1. - .7 * ramp(.45, .7, smoke.y) * ramp(0., .3, up));
  float plume = halo(vent.x + (curl.z - .5) * vent.y * .8, .018 + max(vent.y, 0.) * .2) * ramp(.36, -.04, vent.y) * step(-.05, vent.y);
  color += heat(plume * (.3 + clouds(vent * 22. - vec2(0., t * 1.1)).x * 1.5));

  float cone = .29 * exp(-max(abs(vent.x) - .04, 0.) * 3.6) - .025 + peaks(q.x * 9., 2.) * .05;
  float streams = halo(clouds(vec2(vent.x / (.1 - vent.y) * 2.6, q.y * 7.)).x - .5, .014);
  vec3 slope = uSky + heat(streams * ramp(-.28, 0., vent.y) * (.55 + .5 * noise(vec2(q.x * 30., q.y * 30. + t)).x) + halo(up, .05) * .2);
  color = mix(color, slope, inside(up - cone));
  float x = p.x, crags = peaks(x * 6., 21.) * (.04 + .3 * ramp(0., -.9, x));
  color = mix(color, uSky * .6 + heat(halo(up, .035) * .25 + halo(up - crags, .006) * .15), inside(up - crags));

  if (up < 0.) {
    vec2 ground = vec2(p.x, .9) / (.07 - up) * 1.9 + vec2(0., t * .06);
    vec4 crust = clouds(ground), grain = noise(ground * 9.);
    float crack = halo(crust.x - .5, .012) * .8 + halo(crust.y - .5, .006) * .4;
    float pool = ramp(.6, .8, crust.z) * (.5 + grain.x * .5);
    color = uSky * (.4 + grain.y) + heat((crack + pool) * (.55 + .55 * noise(ground * .6 + t * .25).x + .1 * uBeat) + halo(up, .05) * .3);
  }
  return color + heat(halo(up, .012) * .3);
}
