// Holograms. A cage of light holds a smaller one, joined to it at the corners, and scan lines drift up through both.
const float INNER_DEPTH = .3;
const float SCAN_LINES = 7.;

void paintCube(Cube cube, inout Surface surface) {
  vec2 reach = abs(cube.face), deep = abs(cube.face - cube.slant * INNER_DEPTH);
  float width = .012 + cube.blur * .7, outer = max(reach.x, reach.y) - .41, inner = max(deep.x, deep.y) - .15;
  float cage = sq(halo(outer, width * 1.8)), core = ramp(width, -width, inner);
  vec2 between = mix(deep, reach, inner / max(inner - outer, .01));
  float struts = sq(halo(between.x - between.y, width * 1.4)) * (1. - core) * cube.window;
  float lines = sin((cube.face.y * SCAN_LINES - uTime * .5) * TAU) * ramp(.05, .02, cube.blur);
  float sweep = halo(fract(vWorld.y * .05 - uTime * .1) - .5, .015);
  float body = (.06 + cube.window * .13) * (1. + lines * .5) + core * (.75 + lines * .12) + sweep * .2;
  surface.color = cube.color * .04;
  surface.gloss = 0.;
  surface.glow = cube.color * (body + cage * 1.15 + struts * .45) + (cage + core) * .03;
  surface.glow += reflected(cube.normal) * (cube.color + .1) * grazing(cube.normal);
}
