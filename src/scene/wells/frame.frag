in vec4 vRim;
in vec3 vState;  // danger, the pulse's height, 1 for neon

const vec3 METAL = vec3(.05, .055, .075);

void paint(inout Surface surface) {
  vec3 neon = toLinear(rimColor(vRim, vLocal.y, vState.x)) * vRim.a * rimFlow(vLocal.y, vState.y);
  float fromTubes = length(vec2(roundBox(vLocal.xy - vec2(WELL_WIDTH / 2., 20.), vec2(WELL_WIDTH / 2., 20.), 0.) - .1, vLocal.z));
  surface.fog = -1.;
  surface.color = METAL;
  surface.gloss = .7;
  surface.glow = vState.z > .5
    ? neon * 1.5 + .22 * vRim.a
    : neon * .2 * halo(fromTubes, .5) + skyLight(reflect(-toEye(), surface.normal)) * (.12 + .6 * sq(grazing(surface.normal))) * (1. - uOverlay);
}
