// Ice. Frost creeps in from the edges of a clear block, which holds a slanting fracture and a few bubbles.
// One corner glints.
const float FRACTURE_DEPTH = .25, BUBBLE_DEPTH = .45;

void paintCube(Cube cube, inout Surface surface) {
  vec4 melt = noise(cube.face * 3. + 20.), grain = noise(cube.face * 17.);
  surface.normal = leaned(cube, (melt.xy - .5) * .35 * cube.window);
  float frost = ramp(-.06, .07, roundBox(cube.face, vec2(.41), .16) + (grain.x - .5) * .15 + (cube.face.y - cube.face.x * .5) * .1);

  vec2 deep = cube.face - cube.slant * FRACTURE_DEPTH;
  float across = deep.y - deep.x * .9 - .08 + (melt.z - .5) * .22 + (grain.z - .5) * .03;
  float fracture = ramp(-cube.blur, cube.blur, across) * exp(-abs(across) * 13.) * (.3 + melt.w);
  vec2 deeper = (cube.face - cube.slant * BUBBLE_DEPTH) * 5.;
  vec4 cell = random(deeper + 9.);
  float bubble = ramp(.2, .05, length(fract(deeper) - .25 - cell.xy * .5)) * step(.7, cell.z);
  // Light that falls through the block gathers at its foot.
  float pool = halo(length(deep - vec2(.12, -.3)), .26);

  vec3 pale = mix(cube.color, vec3(.75, .92, 1.), .38);
  surface.color = mix(cube.color * .25, pale * (.5 + grain.y * .3), frost);
  surface.gloss = .5;
  surface.glow = cube.color * (.07 + pool * (.95 + .1 * uBeat)) + pale * ((fracture * .55 + bubble * .5) * cube.window + frost * .14);
  vec2 fromGlint = abs(cube.face - vec2(-.27, .28));
  surface.glow += halo(fromGlint.x * fromGlint.y, .0006) * ramp(.2, 0., length(fromGlint)) * .8;
  surface.glow += reflected(surface.normal) * (cube.color + .15) * (.25 + grazing(surface.normal));
}
