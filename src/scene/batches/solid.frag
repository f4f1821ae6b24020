// What every material of the cubes has in common: garbage, glow and marks.

void paintGarbage(Cube cube, bool striped, inout Surface surface) {
  float stripe = ramp(.22 - cube.blur * 3., .28 + cube.blur * 3., abs(fract((cube.face.x + cube.face.y) * 2.5) - .5));
  surface.color = cube.color * (1. - cube.window * (striped ? .3 + .35 * stripe : .65));
  surface.glow = surface.color * .3 + reflected(cube.normal) * .06;
  surface.gloss = .35;
}

void paint(inout Surface surface) {
  Cube cube = cubeHere();
  int mark = int(vStyle.x + .5);
  float glow = vStyle.y;
  surface.normal = cube.normal;
  surface.fog = -1.;
  if (mark >= STONE) paintGarbage(cube, mark == STONE, surface);
  else paintCube(cube, surface);

  // A side that is seen at a slant darkens as it recedes, so that nobody takes it for a filled cell.
  float shade = 1. - .8 * ramp(.4, .75, grazing(cube.axes[2])) * ramp(.45, .2, vLocal.z);
  float brightness = shade * (glow < 0. ? 1. + glow : 1. + glow * 1.5);
  surface.color *= brightness;
  surface.glow = surface.glow * brightness + sq(max(glow, 0.)) * .8;

  if (uPatterns > 0. && mark < STONE) {
    float ink = ramp(cube.blur, -cube.blur, markDistance(mark, cube.face));
    surface.color *= (1. - .8 * cube.window) * (1. - ink);
    surface.gloss *= 1. - cube.window;
    surface.glow = mix(mix(surface.glow, cube.color * .6, cube.window * .85), inkFor(sqrt(cube.color)), ink);
  }
}
