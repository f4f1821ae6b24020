// A hollow cube of glass: bright along its edges, with its far edges showing through its face.

const float DEPTH = .85;
const float FACE_COVER = .38, EDGE_COVER = 1.25;

void paint(inout Surface surface) {
  Cube cube = cubeHere();
  float edge = 1. - ramp(cube.blur, -cube.blur, roundBox(cube.face, vec2(.4), .07));
  float farEdge = halo(roundBox(cube.face - cube.slant * DEPTH, vec2(.4), .06), .02 + cube.blur);
  float sheen = ramp(.1, .7, cube.face.y - cube.face.x * .8);
  float cover = mix(FACE_COVER + .14 * farEdge + .1 * sheen, EDGE_COVER, edge);
  surface.normal = cube.normal;
  surface.color = cube.color * .25;
  surface.glow = mix(cube.color, vec3(1.), edge * (.24 + .3 * uPatterns)) * 1.15 + reflected(cube.normal) * .3;
  surface.gloss = .8;
  surface.fog = -1.;
  surface.alpha = min(cover * vTint.a, 1.) * (1. - .75 * ramp(.4, .75, grazing(cube.axes[2])));
#ifndef TONE_MAPPING
  // A buffer blends linear light, in which the same alpha would show much more.
  surface.alpha = pow(surface.alpha, 1.8);
#endif
}
