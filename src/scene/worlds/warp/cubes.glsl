// Holograms. A pale frame holds a block of light, which is brightest at its foot, and scan lines drift up through it.
const float CORE_DEPTH = .3, SCAN_LINES = 6.;

void paintCube(Cube cube, inout Surface surface) {
  vec2 reach = abs(cube.face);
  float frame = sq(halo(max(reach.x, reach.y) - .37, .025 + cube.blur * .6));
  float core = halo(length(cube.face - cube.slant * CORE_DEPTH + vec2(0., .25)), .4);
  float lines = sin((cube.face.y * SCAN_LINES - uTime * .5) * TAU) * ramp(.06, .02, cube.blur);
  float sweep = halo(fract(vWorld.y * .05 - uTime * .1) - .5, .015);
  float body = .03 + cube.window * (.25 + core * .65 + sweep * .2) * (1. + lines * .2);
  surface.color = cube.color * .04;
  surface.gloss = 0.;
  surface.glow = cube.color * (body + frame * .6) + frame * .07;
  surface.glow += reflected(cube.normal) * (cube.color + .1) * grazing(cube.normal) * .5;
}
