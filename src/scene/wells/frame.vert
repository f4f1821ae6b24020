in float aPart;  // 0 for metal, 1 for neon
in vec4 aRim;  // sRGB colour, power
in vec4 aState;  // danger, the pulse's height
out vec4 vRim;
out vec3 vState;

void shape(inout vec3 point, inout vec3 direction) {
  vRim = aRim;
  vState = vec3(aState.xy, aPart);
}
