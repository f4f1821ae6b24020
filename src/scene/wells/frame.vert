// The metal is so dark that the scene's lights would hardly show on it. So it has one fixed light and the sky's
// sheen, both worked out at its corners, which costs far less.
in float aPart;  // 0 for metal, 1 for neon
in vec4 aRim;  // sRGB colour, power
in vec4 aState;  // danger, the pulse's height
out vec4 vRim;
out vec3 vState, vLocal, vMetal;

const vec3 METAL = vec3(.05, .055, .075);
const vec3 TO_LIGHT = vec3(-.3, .55, .78);

void main() {
  vec4 world = instanceMatrix * vec4(position, 1.);
  vec3 outward = normalize(mat3(instanceMatrix) * normal), view = normalize(world.xyz - cameraPosition);
  vec3 sheen = skyLight(reflect(view, outward)) * (.08 + .3 * sq(1. - abs(dot(view, outward)))) * (1. - uOverlay);
  vRim = aRim;
  vState = vec3(aState.xy, aPart);
  vLocal = position;
  vMetal = METAL * (.15 + .5 * max(dot(outward, TO_LIGHT), 0.)) + sheen;
  gl_Position = projectionMatrix * viewMatrix * world;
}
