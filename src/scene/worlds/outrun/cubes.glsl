// Chrome and neon. A bulging plate mirrors a sky over a dark horizon, inside a glowing tube.
const float TUBE_AT = .385, TUBE_WIDTH = .028, BULGE = .7;

void paintCube(Cube cube, inout Surface surface) {
  surface.normal = leaned(cube, cube.face * BULGE * cube.window);
  float up = cube.face.y + cube.face.x * .22 - cube.slant.y * .2 + sin(cube.face.x * 7. + cube.slant.x * 5.) * .025 + .04;
  float above = ramp(-cube.blur, cube.blur, up);
  vec3 pale = mix(cube.color, vec3(1.), .24);
  vec3 chrome = mix(cube.color * (.1 + ramp(0., -.32, up) * .65), mix(pale, cube.color * .42, ramp(0., .22, up)), above);

  float fromTube = roundBox(cube.face, vec2(TUBE_AT), .1);
  float tube = ramp(TUBE_WIDTH + cube.blur, TUBE_WIDTH - cube.blur, abs(fromTube));
  float plate = ramp(-.04, -.08, fromTube);
  surface.color = cube.color * .16;
  surface.gloss = .5;
  surface.glow = chrome * plate + (cube.color * 1.05 + .05) * tube * (1. + .15 * uBeat) + cube.color * .14;
  surface.glow += reflected(surface.normal) * (cube.color + .03) * (.3 + grazing(surface.normal) * .6);
}
