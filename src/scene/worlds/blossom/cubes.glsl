// Lacquer. A deep, wet coat holds a band of light, inside a rim of gold and over a small gold flower.
const vec3 GOLD = vec3(1., .68, .24);

void paintCube(Cube cube, inout Surface surface) {
  vec2 face = cube.face, petals = face - vec2(.17, -.17);
  float rim = ramp(.012 + cube.blur, 0., abs(roundBox(face, vec2(.39), .09)));
  float outline = .06 + .075 * sqrt(abs(cos(atan(petals.y, petals.x + 1e-5) * 2.5 + .8)));
  float flower = ramp(cube.blur, -cube.blur, length(petals) - outline) * ramp(.015, .04, length(petals));
  float dust = ramp(.78, .9, noise(face * 55.).x) * ramp(-.1, .5, face.x - face.y) * ramp(.03, .01, cube.blur);
  float gold = max(max(rim * .8, flower * .85), dust * .6);
  float across = face.y - face.x * .55 + cube.slant.x * .35 + face.x * face.x * .5;
  float sheen = ramp(-cube.blur, cube.blur, across - .13) * ramp(.7, .05, across) * cube.window;
  vec3 coat = cube.color * mix(.3, .85 + face.y * .55, cube.window);

  surface.normal = leaned(cube, face * .3);
  // The gold takes on the cube's colour, or it would make yellow and orange alike.
  vec3 leaf = mix(GOLD, cube.color, .55);
  surface.color = mix(coat * .7, leaf * .3, gold);
  // A flat face would mirror the key light whole, and lose its colour.
  surface.gloss = (1. - cube.window * .95) * .8;
  surface.glow = mix(coat * .6, leaf * .65, gold) + (sqrt(cube.color) * .13 + .02) * sheen;
  surface.glow += reflected(surface.normal) * (.07 + sq(grazing(surface.normal)) * .7);
}
