// Wet glass. The cube's far edges show through it, drops cling to its face, and now and then one runs down.
const float GLASS_DEPTH = .3;
const float DROPS_ACROSS = 3.4;

void paintCube(Cube cube, inout Surface surface) {
  vec2 cells = cube.face * DROPS_ACROSS + floor(cube.color.rg * 9.) * 3.3;
  vec4 drop = random(cells);
  vec2 bead = (fract(cells) - .35 - drop.xy * .3) / (.1 + sq(drop.z) * .26) + step(.6, drop.w) * 9.;
  vec2 runner = (cube.face - vec2(cube.color.g * .4 - .2, 2. - 4. * fract(uTime * .1 + cube.color.b * .7))) / vec2(.07, .11);
  bead = length(runner) < 1.2 ? runner : bead;
  float wet = ramp(1. + cube.blur * 6., 1. - cube.blur * 9., length(bead)) * cube.window;
  surface.normal = leaned(cube, bead * wet * .8);

  float farEdge = roundBox(cube.face - cube.slant * GLASS_DEPTH - bead * wet * .1, vec2(.3), .08);
  float pooled = ramp(.45, -.45, cube.face.y);
  float sheen = ramp(.02 + cube.blur, 0., abs(cube.face.y - cube.face.x - .3) - .11) * cube.window;
  float body = .07 + pooled * .55 + halo(farEdge, .02 + cube.blur) * .25 + (1. - cube.window) * .4;
  surface.color = cube.color * .26;
  surface.gloss = max(wet, 1. - cube.window) * .95;
  // A drop is a lens: it is dark above, bright below, and has one glint.
  surface.glow = cube.color * body * (1. - wet * bead.y * .9) + (cube.color * .14 + .035) * sheen;
  surface.glow += wet * halo(length(bead - vec2(-.3, .4)), .22) * .45;
  surface.glow += reflected(surface.normal) * (cube.color + .25) * (.3 + grazing(surface.normal));
}
