// Storm clouds that a city lights from below. Its painted scenery is four rows of towers, with signs and searchlights.
const float HORIZON = -.15;

// A quad's lightning. It is one thin stroke, which fades once.
vec3 lightning(vec2 p) {
  float away = p.x - .55 - .14 * sin(ceil(uQuads - .001) * 2.4) + (peaks(p.y * 9., 3.) - .5) * .2;
  return vec3(.7, .8, 1.) * (halo(away, .002) * 4. + halo(away, .04) * .4) * swell(uSinceQuad, .05, 1.1);
}

vec3 paintTowers(vec3 behind, vec2 p, float t, float row, vec3 haze) {
  const vec3 LAMP = vec3(1., .75, .4);
  float scale = 15. - row * 3.4, along = (p.x + t * .0015 * (1. + row * row) + row * 3.) * scale;
  vec4 tower = random(vec2(along, row * 3.));
  float x = fract(along) - .5, reach = .33 + tower.y * .14;
  float top = -.06 - row * .105 + sq(tower.x) * (.3 + row * .05), crown = top + .025 * step(abs(x), reach * .55);

  vec2 panes = vec2(x * 9., p.y * scale * 11.), pane = abs(fract(panes) - .5);
  vec4 room = random(panes + tower.zw * 100.);
  float window = mix(.3, ramp(.38, .24, pane.x) * ramp(.32, .18, pane.y), ramp(.7, .2, blur * scale * 11.));
  window *= step(abs(x), reach - .05) * step(p.y, top - .01) * ramp(.62, .68, room.x + uEnergy * .15) * (.3 + room.z * .7);
  vec3 wall = uSky * .7 + haze * (.36 - row * .11) + mix(LAMP, uAccent, step(.5, tower.z)) * window * (.5 + row * .15);
  vec3 color = mix(behind, wall, inside(max((abs(x) - reach) / scale, p.y - crown)));

  float toSign = length(vec2((x + reach * .7) / scale, max(abs(p.y - top + .1) - .055, 0.)));
  color += mix(uAccent, uAccent2, step(.4, tower.y)) * step(.62, tower.w) * halo(toSign, .003 + blur) * (.6 + row * .3);
  color += ALARM * halo(length(vec2(x / scale, p.y - crown - .004)), .003) * step(.7, tower.x);
  return color + haze * ramp(-.1 - row * .08, -.6, p.y) * .17;
}

vec3 sky(vec2 p, float t) {
  const vec3 DAWN = vec3(1.1, .55, .2);
  float height = max(p.y - HORIZON, 0.);
  vec4 cloud = clouds(vec2(p.x * 3. + t * .04, 3.2 / (height + .4)));
  vec3 haze = mix(uAccent * vec3(.3, .55, .8), uAccent2 * vec3(.7, .55, .75), ramp(-.8, .8, sin(p.x * 1.45)));
  haze = mix(haze, DAWN, uTransformed * .8);
  float billows = ramp(.3, .75, cloud.x) * ramp(0., .25, height);
  vec3 color = uSky + haze * (halo(height, .2) * .72 + billows * .4) + uAccent * sq(billows) * cloud.y * .12;
  if (uSinceQuad < 2.) color += lightning(p) * ramp(0., .1, height);
  if (uPainted > 0.) {
    color += vec3(.5, .7, 1.) * halo((abs(p.x) - SIDE * .7) / (abs(p.y + .4) + .1) - sin(t * .23) * .45, .035) * .2;
    for (float row = 0.; row < 4.; row++) color = paintTowers(color, p, t, row, haze * .8);
  }
  return color;
}
