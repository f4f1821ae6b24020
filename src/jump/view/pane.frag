// The field's own sky, and the rails beside it. Lengths are in the game's units, with y upward.
uniform vec3 uField;
uniform vec4 uClimb;  // the camera's height, the zone with a fraction between two, seconds, and rush
uniform vec2 uSeam;   // the hero's height in the field, and how near it is to the seam
uniform vec2 uSkies;  // the colours of the sky's foot and top
#define uLow unpack(uSkies.x)
#define uHigh unpack(uSkies.y)
in vec2 vAt;
flat in float vFrame;

const vec2 SIZE = vec2(390., 625.);
float blur;

vec3 dice(vec2 cell) {
  vec3 p = fract(cell.xyx * vec3(.3711, .2373, .4517) + .17);
  p *= 19. + dot(p, p.zxy * 23.);
  return fract(p * p.yzx);
}

float fill(float distance) { return clamp(.5 - distance / blur, 0., 1.); }
vec2 layer(float near) { return vAt + vec2(0., uClimb.x * near); }

vec3 city(vec3 sky) {
  vec2 sun = layer(.1) - vec2(250., 290.);
  float r = length(sun), slats = max(step(0., sun.y), step(-sun.y / 110., fract(sun.y / 13.)));
  sky += mix(uAccent2, vec3(1., .7, .35), ramp(-70., 70., sun.y)) * (fill(r - 68.) * slats * .3 + .17 / (1. + sq(r / 105.)));
  for (float n = 0.; n < 3.; n++) {
    vec2 p = layer(.14 + n * .09) + vec2(n * 57., 0.);
    float width = 30. + n * 15.;
    float roof = 200. - n * 65. + floor(dice(vec2(floor(p.x / width), n + 3.)).x * 6.) * (22. + n * 5.);
    if (p.y > roof + 1.) continue;
    vec2 rooms = vec2(p.x, roof - p.y) / (width / 4.);
    vec3 room = dice(floor(rooms) + n * 31.);
    vec2 pane = abs(fract(rooms) - .5);
    float lamp = step(.8, room.x) * step(1., rooms.y) * fill((max(pane.x, pane.y) - .2) * width / 4.);
    vec3 wall = mix(uLow * (.52 - n * .16), uHigh * (.8 - n * .22), .45) + uLow * .16 * ramp(130., 0., roof - p.y) * ramp(.3, 1., fract(p.x / width));
    wall += mix(uAccent, vec3(1., .7, .4), step(.4, room.y)) * lamp * (.1 + room.z * .16) + uAccent2 * .16 * fill(roof - p.y - 1.2);
    sky = mix(sky, wall, fill(p.y - roof));
  }
  return sky;
}

vec3 clouds(vec3 sky, vec3 lit, float share) {
  for (float n = 0.; n < 3.; n++) {
    float size = .55 + n * .4;
    vec2 p = (layer(.16 + n * .15) + vec2(uClimb.z * (3. + n * 3.), n * 90.)) / size;
    float row = floor(p.y / 150.);
    p.x += row * 97.;
    vec3 cloud = dice(vec2(floor(p.x / 280.), row) + n * 17.);
    if (cloud.z > .72) continue;
    p = mod(p, vec2(280., 150.)) - vec2(110., 35.) - cloud.xy * vec2(60., 55.);
    float edge = min(roundBox(p, vec2(70. + cloud.y * 30., 14.), 12.), roundBox(p - vec2(cloud.x * 40. - 20., 17.), vec2(46., 20.), 14.));
    edge = min(edge, roundBox(p - vec2(8. - cloud.y * 22., 33.), vec2(21., 19.), 13.));
    vec3 body = sky * .85 + lit * (ramp(-22., 55., p.y) + .3 * ramp(-3., 0., edge) * ramp(-12., 20., p.y));
    sky = mix(sky, body, fill(edge * size) * share * (.45 + n * .2));
  }
  return sky;
}

// Specks in a grid, each drawn out to a streak.
float specks(vec2 p, vec2 cell, float streak, float share) {
  vec3 speck = dice(floor(p / cell));
  vec2 away = abs(mod(p, cell) - cell * (.3 + .4 * speck.xy));
  away.y = max(away.y - streak, 0.);
  return step(speck.z, share) * ramp(.7 + blur, 0., length(away)) * (.55 + .45 * sin(uClimb.z * 2. * speck.x + speck.y * 40.));
}

vec3 aurora() {
  vec2 p = layer(.1);
  float t = uClimb.z, wave = sin(p.x * .013 + t * .3 + floor(p.y / 400.) * 2.) * 42. + sin(p.x * .031 - t * .4) * 14.;
  float up = mod(p.y, 400.) - 70. - wave;
  float rays = .65 + .2 * sin(p.x * .19 + wave * .15 + t) + .15 * sin(p.x * .47 - t * 1.3);
  return mix(vec3(.05, .9, .55), uAccent2, ramp(10., 150., up)) * ramp(-12., 5., up) * sq(ramp(270. * rays, -40., up)) * rays * .42;
}

vec3 orbit(vec3 sky) {
  vec2 p = vAt - vec2(120., -420. - (uClimb.x - 18000.) * .012);
  float height = length(p) - 640.;
  float land = step(.55, dice(floor(vec2(p.x + uClimb.z * 2., height * 1.6) / 26.)).x) * .35 + .65;
  sky = mix(sky, vec3(.04, .16, .36) * land * (.2 + ramp(-170., 0., height)), fill(height));
  vec2 moon = vAt - vec2(290., 560. - (uClimb.x - 18000.) * .02);
  sky = mix(sky, vec3(.03, .04, .08) + vec3(.3, .32, .38) * ramp(25., 75., length(moon - vec2(22., -14.))), fill(length(moon) - 40.));
  return sky + mix(uAccent, vec3(.3, .6, 1.), .5) * (.3 / (1. + sq(height / 22.)) + .3 / (1. + sq(height / 2.5)));
}

vec3 galaxy() {
  vec2 p = mat2(.88, .7, -.47, 1.3) * (vAt - vec2(150., 170.));
  float r = length(p) + 1., arms = .5 + .5 * sin(atan(p.y, p.x + 1e-4) * 2. - log(r) * 5. + uClimb.z * .15);
  return mix(uAccent2, uAccent, ramp(30., 220., r)) * (arms * arms * .3 + .08) * ramp(330., 0., r) + vec3(1., .85, .7) * .4 / (1. + sq(r / 20.));
}

float zone(float n) { return max(0., 1. - abs(uClimb.y - n)); }

vec3 sky() {
  float up = vAt.y / SIZE.y;
  vec3 color = mix(uLow, uHigh, up * (2. - up)) * .85 + uAccent * .03;
  float starry = ramp(2., 3., uClimb.y) + zone(0.) * up * .6;
  if (starry > 0.) color += vec3(.75, .85, 1.) * starry * specks(layer(.04), vec2(23.), 0., .3) * .8;
  if (uClimb.x < 2300.) color = mix(color, city(color), ramp(2300., 1500., uClimb.x));
  float cloudy = ramp(700., 1700., uClimb.x) * ramp(3., 2., uClimb.y);
  if (cloudy > 0.) color = clouds(color, mix(vec3(.2, .24, .32), vec3(.1, .08, .17), ramp(1., 2., uClimb.y)) + uAccent2 * .04, cloudy);
  if (zone(2.) > 0.) color += vec3(.2, .25, .4) * zone(2.) * specks(layer(.5) + vec2(vAt.y * -.2, uClimb.z * 520.), vec2(13., 90.), 13., .45);
  if (zone(3.) > 0.) color += aurora() * zone(3.);
  if (zone(4.) > 0.) color = mix(color, orbit(color), zone(4.));
  if (zone(5.) > 0.) color += galaxy() * zone(5.);
  if (uClimb.w > .01) color += (uAccent * .4 + .3) * uClimb.w * specks(layer(1.5), vec2(19., 420.), 110. * uClimb.w, .4);
  return color;
}

void main() {
  blur = 1. / uField.z;
  vec2 beyond = abs(vAt - SIZE / 2.) - SIZE / 2.;
  float edge = max(beyond.x, beyond.y);
  vec3 tint = mix(uAccent, uAccent2, ramp(100., 700., vAt.y));
  float gate = uSeam.y / (1. + sq((vAt.y - uSeam.x) / 45.));
  if (vFrame < .5) {
    pixel = vec4(sky() + tint * sq(ramp(-26., 0., beyond.x)) * (.14 + gate * .5), max(.93, uOverlay));
    return;
  }
  // Rungs of light pass down the rails as the hero climbs.
  float rung = ramp(.42, .5, abs(fract((vAt.y + uClimb.x) / 100.) - .5));
  float away = length(max(beyond, 0.)), tube = fill(abs(away - 1.6) - 1.6);
  float power = (1. + .6 * rung + .25 * uMood.y + gate * 1.6 + uClimb.w * .6) * (beyond.x > 0. ? 1. : .45);
  pixel = lit((tint * (tube * .75 + sq(ramp(44., 0., away)) * .4 / (1. + edge * .14)) + fill(abs(away - 1.6) - .5) * .4) * power, tube);
}
