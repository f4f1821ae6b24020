// Molten rock. A crust of a few plates, each at its own tilt, floats on a melt of the cube's own hue.
const float PLATES = 2., CRACK_WIDTH = .05;

// Where a cell has its plate's middle. This is cheaper than four reads of the noise texture.
vec2 plateIn(vec2 cell) { return .15 + .7 * fract(cell * vec2(.754, .57) + cell.yx * vec2(.41, .29)); }

void paintCube(Cube cube, inout Surface surface) {
  vec4 grain = noise(cube.face * 11.);
  // Each hue cracks in its own way.
  vec2 p = cube.face * PLATES + grain.xy * .13 + step(.4, cube.color.rg) * vec2(14., 35.) + vec2(0., 14.), corner = floor(p - .5), tilt = vec2(0.);
  float nearest = 9., next = 9.;
  for (int n = 0; n < 4; n++) {
    vec2 cell = corner + vec2(n / 2, n % 2), offset = p - cell - plateIn(cell);
    float away = length(offset);
    next = min(next, max(away, nearest));
    if (away < nearest) tilt = offset;
    nearest = min(nearest, away);
  }
  float edge = next - nearest, crack = ramp(CRACK_WIDTH + cube.blur * 4., 0., edge);
  float core = halo(length(cube.face - cube.slant * .2), .36) * (1. + .12 * uBeat);

  surface.normal = leaned(cube, tilt * .4 + (grain.zw - .5) * .3);
  surface.color = cube.color * (.3 + grain.z * .16);
  surface.gloss = .4;
  surface.glow = cube.color * (.14 + core * .55) + (cube.color * .8 + sqrt(cube.color) * .2) * crack * sq(core);
  // The edges have cooled, which keeps one cube apart from the next.
  float hot = ramp(.02, -.04, roundBox(cube.face, vec2(.43), .06));
  surface.color *= .25 + .75 * hot;
  surface.glow *= .1 + hot * 1.1;
  surface.glow += reflected(surface.normal) * (cube.color + .03) * grazing(surface.normal) * .6;
}
