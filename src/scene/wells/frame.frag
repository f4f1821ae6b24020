in vec4 vRim;
in vec3 vState;  // danger, the pulse's height, 1 for neon
in vec3 vLocal;
in vec3 vMetal;  // Its light, before the tubes add theirs.

void main() {
  vec3 neon = toLinear(rimColor(vRim, vLocal.y, vState.x)) * vRim.a * rimFlow(vLocal.y, vState.y);
  float fromTubes = length(vec2(roundBox(vLocal.xy - vec2(WELL_WIDTH / 2., 20.), vec2(WELL_WIDTH / 2., 20.), 0.) - .115, vLocal.z));
  // A tube is white-hot along its middle.
  vec3 tube = neon * 1.35 + (.05 + ramp(.045, .0, fromTubes) * .7) * vRim.a;
  // The floor inside the well stays dark, so that a hole in the lowest row is plain to see.
  float outside = 1. - .9 * step(abs(vLocal.x - WELL_WIDTH / 2.), WELL_WIDTH / 2.) * step(-.05, vLocal.y);
  vec3 metal = (vMetal + neon * .14 * halo(fromTubes, .4)) * outside;
  gl_FragColor = lightPixel(vState.z > .5 ? tube : metal, 1.);
}
