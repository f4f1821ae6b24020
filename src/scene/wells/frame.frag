in vec4 vRim;
in vec3 vState;  // danger, the pulse's height, 1 for neon

const vec3 METAL = vec3(.05, .055, .075);

void paint(inout Surface surface) {
  vec3 neon = toLinear(rimColor(vRim, vLocal.y, vState.x)) * vRim.a * rimFlow(vLocal.y, vState.y);
  float fromTubes = length(vec2(roundBox(vLocal.xy - vec2(WELL_WIDTH / 2., 20.), vec2(WELL_WIDTH / 2., 20.), 0.) - .115, vLocal.z));
  surface.fog = -1.;
  // A tube is white-hot along its middle.
  float core = ramp(.045, .0, fromTubes);
  // The floor inside the well stays dark, so that a hole in the lowest row is plain to see.
  float outside = 1. - .9 * step(abs(vLocal.x - WELL_WIDTH / 2.), WELL_WIDTH / 2.) * step(-.05, vLocal.y);
  surface.color = METAL * outside;
  surface.gloss = .15 * outside;
  vec3 sheen = skyLight(reflect(-toEye(), surface.normal)) * (.08 + .3 * sq(grazing(surface.normal))) * (1. - uOverlay);
  surface.glow = vState.z > .5
    ? neon * 1.35 + (.03 + core * .7) * vRim.a
    : (neon * .14 * halo(fromTubes, .4) + sheen) * outside;
}
