// The metal is so dark that the scene's lights would hardly show on it, so it has one fixed light, which costs far less.
in vec4 vRim;
in vec3 vState;  // danger, the pulse's height, 1 for neon
in vec3 vLocal, vNormal, vFromEye;

const vec3 METAL = vec3(.05, .055, .075);
const vec3 TO_LIGHT = vec3(-.3, .55, .78);

void main() {
  vec3 neon = toLinear(rimColor(vRim, vLocal.y, vState.x)) * vRim.a * rimFlow(vLocal.y, vState.y);
  float fromTubes = length(vec2(roundBox(vLocal.xy - vec2(WELL_WIDTH / 2., 20.), vec2(WELL_WIDTH / 2., 20.), 0.) - .115, vLocal.z));
  if (vState.z > .5) {
    // A tube is white-hot along its middle.
    gl_FragColor = lightPixel(neon * 1.35 + (.05 + ramp(.045, .0, fromTubes) * .7) * vRim.a, 1.);
    return;
  }
  vec3 view = normalize(vFromEye);
  vec3 sheen = skyLight(reflect(view, vNormal)) * (.08 + .3 * sq(1. - abs(dot(view, vNormal)))) * (1. - uOverlay);
  vec3 light = METAL * (.15 + .5 * max(dot(vNormal, TO_LIGHT), 0.)) + neon * .14 * halo(fromTubes, .4) + sheen;
  // The floor inside the well stays dark, so that a hole in the lowest row is plain to see.
  float outside = 1. - .9 * step(abs(vLocal.x - WELL_WIDTH / 2.), WELL_WIDTH / 2.) * step(-.05, vLocal.y);
  gl_FragColor = lightPixel(light * outside, 1.);
}
