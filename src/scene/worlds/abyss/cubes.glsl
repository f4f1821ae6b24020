// Jelly. It bulges and quivers, light pools in its bottom, and bubbles hang inside it.
const float BULGE = 1.3;

float bubble(vec2 at, float radius, float blur) {
  return ramp(radius + blur, radius - blur, length(at)) * (.25 + .75 * ramp(radius * .3, radius, length(at + radius * .2)));
}

void paintCube(Cube cube, inout Surface surface) {
  float quiver = .012 + .06 * ramp(.6, 0., uSinceDrop) * sin(uSinceDrop * 22.);
  vec2 face = cube.face + sin(vWorld.yx * 2.3 + uTime * 1.8) * quiver;
  float skin = roundBox(face, vec2(.4), .27), thin = ramp(-.26, .02, skin);
  float pool = halo(length((face - cube.slant * .2 + vec2(0., .27)) * vec2(.6, 1.3)), .17);
  vec2 deep = face - cube.slant * .35 + sin(cube.color.gr * 9.) * .05;
  float bubbles = bubble(deep - vec2(.14, .03), .065, cube.blur) + bubble(deep + vec2(.1, .1), .04, cube.blur);
  float shine = ramp(cube.blur + .015, -cube.blur, roundBox(face - vec2(-.1, .27 - sq(face.x) * .7), vec2(.17, .045), .045));

  surface.normal = leaned(cube, face * BULGE * thin);
  surface.color = cube.color * .28;
  surface.gloss = .9 * thin;
  surface.glow = cube.color * (.2 + thin * .4 + pool * .75) * (1. - .7 * ramp(.03, .13, skin));
  surface.glow += sqrt(cube.color) * (pool * pool * .22 + bubbles * .22) + shine * (.5 + cube.color * .4);
  surface.glow += reflected(surface.normal) * (.1 + grazing(surface.normal) * .6);
}
