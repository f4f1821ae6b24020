// A barred sun sets between wire mountains, at the end of an endless grid.
const float HORIZON = -.12;

vec3 sky(vec2 p, float t) {
  vec2 q = p;
  float up = q.y + .12, sunX = SIDE * .66;
  vec3 color = uSky + vec3(.16, .02, .3) * halo(up, .35) + uAccent * halo(up, .12) * .55 + stars(q, t) * ramp(.1, .5, up);

  vec2 o = q - vec2(sunX, .07);
  float bars = ramp(-.1, .1, sin(o.y * 190. + t * 1.6) + (o.y + .05) * 9. + .35);
  color += uAccent * halo(length(o), .24) * (.45 + .1 * uBeat);
  color = mix(color, mix(uAccent * 1.4, uAccent2 * vec3(2.4, 2.4, 1.4), ramp(-.14, .17, o.y)), inside(length(o) - .2) * bars);
  float cloud = ramp(.52, .75, clouds(vec2(q.x * 1.6 + t * .02, up * 15.)).x) * ramp(.1, .25, up);
  color = mix(color, uAccent * (.14 + halo(length(o), .4) * .6) + uSky, cloud * .7);

  for (float n = 0.; n < 2.; n++) {
    float x = p.x;
    float top = peaks(x * (5. - n), n + 3.) * (.3 - n * .13) * (1.05 - halo(x - sunX, .3) * .9);
    float slope = up / max(top, .001), wire = halo(fract(slope * 5.) - .5, .07) + halo(fract(x * 22. + slope * top * 14.) - .5, .06);
    vec3 rock = uSky + vec3(.1, .1, .5) * wire * .35 * slope + uAccent * halo(up, .035) * (.45 - n * .25);
    color = mix(color, rock, inside(up - top)) + mix(uAccent, vec3(.2, .7, 1.), n) * halo(up - top, .0012 + blur) * .6;
  }

  if (up < 0.) {
    float far = .25 / (.004 - up);
    vec2 ground = vec2(p.x * far * 7., far * 5. + t * 1.1);
    vec2 width = vec2(far * 7. * (1. + abs(q.x) * far * 3.), far * far * 20.) * blur + .012;
    vec2 line = .5 - abs(fract(ground) - .5);
    vec2 glow = 1. / (1. + line * line / (width * width)) * .02 / (width + .008) + .07 * (1. - line * 2.) * (1. - line * 2.);
    color = uSky + mix(vec3(.15, .55, 1.), uAccent, ramp(.5, 1.8, far)) * (glow.x + glow.y) * (1. + .3 * uBeat);
    color += uAccent2 * halo(q.x - sunX, .11) * halo(up, .16) * (.25 + .5 * noise(vec2(q.x * 7., ground.y * 3.)).x);
  }
  return color + uAccent * halo(up, .014) * .7;
}
