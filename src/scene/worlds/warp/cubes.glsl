// Holograms. A cage of light holds a smaller one, deep inside, and scan lines drift up through both.
const float INNER_DEPTH = .45;
const float SCAN_LINES = 6.;

void paintCube(Cube cube, inout Surface surface) {
  vec2 reach = abs(cube.face), deep = abs(cube.face - cube.slant * INNER_DEPTH);
  float width = .012 + cube.blur * .6, inner = max(deep.x, deep.y) - .17;
  float cage = halo(max(reach.x, reach.y) - .39, width), corners = ramp(.24, .28, min(reach.x, reach.y));
  float lines = sin((cube.face.y * SCAN_LINES - uTime * .5) * TAU) * ramp(.07, .03, cube.blur);
  float sweep = halo(fract(vWorld.y * .05 - uTime * .1) - .5, .015);
  float body = (.06 + cube.window * .13 + ramp(width, -width, inner) * .3) * (1. + lines * .6) + sweep * .2;
  surface.color = cube.color * .06;
  surface.gloss = .1;
  surface.glow = cube.color * (body + cage * (.75 + corners * .5) + halo(inner, width) * .5) + cage * corners * .2;
  surface.glow += reflected(cube.normal) * (cube.color + .1) * grazing(cube.normal);
}
