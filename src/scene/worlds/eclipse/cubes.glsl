// Stone and gold. A polished, domed stone with a golden vein sits in a thin golden setting.
const vec3 SETTING_GOLD = vec3(1., .62, .18);
const float STONE_HALF_WIDTH = .425;

void paintCube(Cube cube, inout Surface surface) {
  vec2 grain = cube.face + cube.color.rg * 37.;
  vec4 marble = noise(grain * 2.2 + noise(grain * 6.).xy * .5);
  float across = dot(cube.face, vec2(.8, cube.color.g * 1.4 - .7)) + (marble.x - .5) * .45;
  float vein = ramp(.016 + cube.blur, .008 - cube.blur, abs(across - .08)) * .85 * ramp(.07, .02, cube.blur);
  // The setting's claws cut the stone's corners off.
  vec2 reach = abs(cube.face);
  float edge = max(max(reach.x, reach.y) - STONE_HALF_WIDTH, (reach.x + reach.y - .72) * .7);
  float setting = ramp(-cube.blur, cube.blur, edge), gold = max(setting, vein);
  surface.normal = leaned(cube, cube.face * .7 * (1. - setting));

  // Gold lies between yellow and orange, so yellow stones are lighter and each setting takes on its stone's hue.
  vec3 metal = mix(SETTING_GOLD, cube.color, .3);
  vec3 stone = cube.color * (.9 + cube.color.r * cube.color.g * .7) * (.55 + marble.y * .75) * (1. - .6 * halo(edge, .035)) * (1. - .4 * halo(across - .08, .05));
  float shine = .22 + .4 * ramp(-.4, .7, surface.normal.y + cube.face.x * .5);
  surface.color = mix(stone * .75, metal * .3, gold);
  surface.gloss = .75;
  surface.glow = mix(stone * (.42 + cube.face.y * .2), metal * shine, gold);
  surface.glow += reflected(surface.normal) * mix(cube.color * .3 + .05, metal, gold);
}
