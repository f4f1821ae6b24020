in float aPart;  // 0 for metal, 1 for neon
in vec4 aRim;  // sRGB colour, power
in vec4 aState;  // danger, the pulse's height
out vec4 vRim;
out vec3 vState, vLocal, vNormal, vFromEye;

void main() {
  vec4 world = instanceMatrix * vec4(position, 1.);
  vRim = aRim;
  vState = vec3(aState.xy, aPart);
  vLocal = position;
  vNormal = normalize(mat3(instanceMatrix) * normal);
  vFromEye = world.xyz - cameraPosition;
  gl_Position = projectionMatrix * viewMatrix * world;
}
