// Stone and gold. A polished, domed stone with a golden vein sits in a thin golden setting.
const vec3 SETTING_GOLD = vec3(1., .62, .18);
const float STONE_HALF_WIDTH = .435;

void paintCube(Cube cube, inout Surface surface) {
  vec2 grain = cube.face + cube.color.rg * 37.;
  vec4 marble = noise(grain * 2.2 + noise(grain * 6.).xy * .5);
  float vein = ramp(.012 + cube.blur * .5, 0., abs(marble.x - .5)) * .5;
  // The setting's claws cut the stone's corners off.
  vec2 reach = abs(cube.face);
  float edge = max(max(reach.x, reach.y) - STONE_HALF_WIDTH, (reach.x + reach.y - .72) * .7);
  float setting = ramp(-cube.blur, cube.blur, edge), gold = max(setting, vein);
  surface.normal = leaned(cube, cube.face * .7 * (1. - setting));

  vec3 stone = cube.color * (.7 + marble.y * .5) * (1. - .6 * halo(edge, .035));
  float shine = .22 + .4 * ramp(-.4, .7, surface.normal.y + cube.face.x * .5);
  surface.color = mix(stone * .75, SETTING_GOLD * .3, gold);
  surface.gloss = .75;
  surface.glow = mix(stone * (.42 + cube.face.y * .2), SETTING_GOLD * shine * .8, gold);
  surface.glow += reflected(surface.normal) * mix(cube.color * .3 + .05, SETTING_GOLD, gold);
}
