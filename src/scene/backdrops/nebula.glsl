// Folding gas with lanes of dust, a ringed planet, and the edge of a world below.
vec3 scene(vec2 p, float t) {
  vec2 q = layer(p, .3);
  vec4 fold = clouds(q * 2.1 + vec2(t * .012, 3.));
  vec4 gas = clouds(q * 3.2 + fold.xy * 2.2 + vec2(9., -t * .02));
  vec4 wisp = clouds(q * 11. + gas.zw * 3.);
  float band = halo(q.y - q.x * .3 - .08 + (fold.z - .5) * .6, .3);
  float thick = ramp(.25, .9, gas.x * .8 + wisp.x * .25) * band;
  vec3 hue = mix(uAccent * vec3(.4, .75, 1.), uAccent2 * vec3(1., .6, .8), ramp(-.45, .55, q.x + (fold.w - .5) * 1.3));
  vec3 color = uSky + vec3(.05, .03, .2) * band + hue * thick * (.95 + .12 * uMood.y) + vec3(1., .8, .75) * sq(sq(thick)) * .9;
  color += hue * halo(gas.y + wisp.y * .2 - .6, .018) * thick * .45;
  color *= 1. - .78 * ramp(.5, .72, gas.z * .7 + wisp.z * .35);
  color += stars(q, t);

  vec2 o = mat2(.93, -.37, .37, .93) * (layer(p, .6) - vec2(side * .76, .2)) / .105;
  float r = length(o), disc = inside((r - 1.) * .105);
  vec3 normal = vec3(o, sqrt(max(1. - r * r, 0.)));
  float day = ramp(-.15, .95, dot(normal, vec3(-.72, .5, .42)));
  float belts = noise(vec2(o.x * .7 + t * .04, (o.y + normal.z * .22) * 8.)).x;
  vec3 globe = uSky + mix(uAccent2 * .75, vec3(1.2, .85, .8), belts) * day * 1.6 + uAccent * sq(sq(1. - normal.z)) * .6;
  color = mix(color + uAccent2 * halo(r - 1., .12) * .2, globe, disc);
  float orbit = length(o * vec2(1., 4.2));
  float ring = ramp(1.3, 1.4, orbit) * ramp(2.2, 2.1, orbit) * (.25 + .75 * noise(vec2(orbit * 13., 4.)).x);
  color = mix(color, vec3(1., .8, 1.) * (1.1 - o.x * .3), ring * (o.y > 0. ? 1. - disc : 1.) * .85);

  vec2 w = layer(p, 1.) - vec2(-.35, -2.45);
  float height = length(w) - 2.12, dawn = halo(w.x + side * .75 - .35, .4);
  float land = clouds(vec2(w.x * 6. + t * .03, sqrt(max(-height, 0.)) * 24.)).x;
  color = mix(color, uSky * .6 + uAccent * vec3(.4, .6, 1.) * land * land * halo(height, .07) * (.5 + dawn * 1.6), inside(height));
  return color + uAccent * halo(height, .014) * (.2 + dawn * .8) + halo(height, .003) * dawn * (1. + .3 * uMood.y);
}
