// Stone and gold. A matt, grainy block has chiselled edges, and a vein of gold runs through it.
const vec3 VEIN_GOLD = vec3(1., .62, .18);

void paintCube(Cube cube, inout Surface surface) {
  vec2 at = cube.face + cube.color.rg * 37., reach = abs(cube.face);
  vec4 grit = noise(at * 15.), strata = noise(at * vec2(2.5, 6.) + grit.xy * .2);
  float across = dot(cube.face, vec2(.7, cube.color.g * 1.4 - .7)) + (strata.x - .5) * .1 - .14;
  float edge = max(reach.x, reach.y) + (grit.z - .5) * .04, chamfer = ramp(-cube.blur, cube.blur, edge - .34);
  float vein = ramp(.012 + cube.blur, .004 - cube.blur, abs(across)) * ramp(.07, .02, cube.blur) * (1. - chamfer);
  vec2 facet = sign(cube.face) * step(reach.yx, reach) * chamfer;
  surface.normal = leaned(cube, facet * .6 + (grit.zw - .5) * .4);

  // Yellow stones are lighter, which keeps them apart from orange ones.
  vec3 stone = (cube.color + .02) * (.9 + cube.color.r * cube.color.g * .7) * (.45 + strata.y * .55 + grit.x * .45);
  stone *= (1. + dot(facet, vec2(.28, .55))) * ramp(.53, .43, edge);
  surface.color = stone * .6;
  surface.gloss = vein * .7;
  surface.glow = mix(stone * .42, VEIN_GOLD * .6, vein);
  surface.glow += reflected(surface.normal) * mix(stone * .15, VEIN_GOLD, vein);
}
