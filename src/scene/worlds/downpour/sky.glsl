// Four rows of towers in the rain, with neon signs and searchlights.
const float HORIZON = -.25;

vec3 sky(vec2 p, float t) {
  vec2 q = p;
  float cloud = clouds(q * vec2(2.4, 5.) + vec2(t * .04, 0.)).x;
  vec3 haze = mix(uAccent2 * .5, uAccent * vec3(.4, .55, .8), ramp(.7, -.7, q.x));
  vec3 color = uSky + haze * (halo(q.y + .1, .3) * .6 + ramp(.35, .8, cloud) * .35);
  for (float n = -1.; n < 2.; n += 2.) {
    vec2 beam = q - vec2(n * SIDE * .7, -.4);
    color += vec3(.5, .7, 1.) * halo(beam.x / (abs(beam.y) + .1) - sin(t * .23 + n) * .45, .035) * (.1 + cloud * .3);
  }

  for (float n = 0.; n < 4.; n++) {
    float scale = 15. - n * 3.4;
    vec2 at = p + vec2(t * .0015 * (1. + n * n) + n * 3., 0.);
    vec4 tower = random(vec2(at.x * scale, n * 3.));
    float x = fract(at.x * scale) - .5, reach = .33 + tower.y * .14;
    float top = -.06 - n * .105 + tower.x * tower.x * (.3 + n * .05), crown = top + .025 * step(abs(x), reach * .55);
    float wall = inside(max((abs(x) - reach) / scale, at.y - crown));

    vec2 panes = vec2(x * 9., at.y * scale * 11.);
    vec4 room = random(panes + tower.zw * 100.);
    vec2 pane = abs(fract(panes) - .5);
    float sharp = ramp(.7, .2, blur * scale * 11.);
    float window = mix(.3, ramp(.38, .24, pane.x) * ramp(.32, .18, pane.y), sharp) * step(abs(x), reach - .05) * step(at.y, top - .01);
    window *= ramp(.62, .68, room.x + .06 * sin(t * .2 + room.y * 40.) + uEnergy * .15) * (.3 + room.z * .7);
    vec3 front = uSky * .7 + haze * (.36 - n * .11 + ramp(reach - .12, reach, x) * .1) + mix(vec3(1., .75, .4), uAccent, step(.5, tower.z)) * window * (.5 + n * .15);
    color = mix(color, front, wall);

    float tube = length(vec2((x + reach * .7) / scale, max(abs(at.y - top + .1) - .055, 0.)));
    color += mix(uAccent, uAccent2, step(.4, tower.y)) * step(.62, tower.w) * (halo(tube, .002 + blur) * 1.4 + halo(tube, .015) * .3 * ramp(.5, .3, abs(x))) * (.4 + n * .2) * (1. + .3 * uBeat);
    color += ALARM * halo(length(vec2(x / scale, at.y - crown - .004)), .003) * step(.7, tower.x) * (1. + sin(t * 1.5 + tower.z * 9.));
    color += haze * ramp(-.1 - n * .08, -.6, p.y) * (.1 + cloud * .14);
  }
  return color;
}
