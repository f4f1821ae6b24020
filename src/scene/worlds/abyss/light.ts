/** GLSL for the light under water. */
export const SEA_LIGHT = /* glsl */ `
// How much of the sun reaches a point: a moving net of bright lines. A perfect clear brings the night.
float sunlight(vec3 point) {
  vec2 at = (point.xz + point.y * vec2(.4, .5)) * .42;
  vec4 slow = noise(at * .8 + uTime * vec2(.17, .11));
  vec4 quick = noise(mat2(.8, .6, -.6, .8) * at * 1.2 + slow.zw * .9 - uTime * vec2(.13, .21));
  float net = halo(slow.x - quick.x, .055), knots = net * halo(slow.y - quick.y, .12);
  // Far off, the lines would be finer than a pixel.
  float lines = mix(.3, net * .9 + knots * 1.8, ramp(170., 70., distance(point, cameraPosition)));
  return (.42 + lines * (1. - uDanger)) * (1. - .85 * uTransformed);
}

// The colours that living things shine in.
vec3 livingLight(float phase) { return toLinear(vec3(.55, .6, .85) + vec3(.45, .4, .15) * cos(TAU * (phase + vec3(0., .45, .7)))); }

// A clear sends a ring of light out through the reef.
float clearWave(vec3 point) { return halo(length(point.xz) - uSinceClear * 45. - 10., 7.) * swell(uSinceClear, .15, 2.5); }
`;
