// Gems. Four facets rise to a flat table, and under it burns a core that shifts with the view.
const float TABLE = .22;
const float FACET_SLOPE = .55;
const float CORE_DEPTH = .3;

void paintCube(Cube cube, inout Surface surface) {
  vec2 reach = abs(cube.face);
  float rim = max(reach.x, reach.y) - TABLE;
  float facet = ramp(-cube.blur, cube.blur, rim) * cube.window;
  float sideways = ramp(-cube.blur, cube.blur, reach.x - reach.y);
  vec2 outward = sign(cube.face) * vec2(sideways, 1. - sideways);
  surface.normal = leaned(cube, outward * facet * FACET_SLOPE);

  vec2 deep = cube.face - cube.slant * CORE_DEPTH + vec2(0., .05);
  float core = halo(length(deep), .2);
  // Light that enters a gem from above leaves by its lower facets.
  float fire = facet * (.14 - outward.y * .13 + outward.x * .05);
  float girdle = halo(rim, .012 + cube.blur) * cube.window;
  surface.color = cube.color * .62;
  surface.gloss = .8;
  surface.glow = cube.color * (.06 + fire + core * (.62 + .12 * uBeat) * cube.window + girdle * .25);
  surface.glow += (sqrt(cube.color) * .16 + .02) * core * core * (1. - facet);
  surface.glow += reflected(surface.normal) * (cube.color + .2) * (.35 + grazing(surface.normal));
}
