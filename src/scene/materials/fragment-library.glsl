// This file follows common.glsl in every fragment shader.

uniform highp sampler2D uMirror;
uniform mat4 uMirrorMatrix;

// The light that neutral tone mapping turns into this sRGB colour, for all but the brightest.
vec3 fromDisplay(vec3 srgb) {
  const float BLACK_OFFSET = .04;
  vec3 light = toLinear(srgb);
  float darkest = min(light.r, min(light.g, light.b));
  return light + (darkest < BLACK_OFFSET ? sqrt(darkest / 6.25) - darkest : BLACK_OFFSET);
}

// Applies what play does to the whole world: a flash lights it, and danger darkens and reddens it.
vec3 graded(vec3 light) {
  // A calm movement is darker and paler, and a surge is brighter and richer.
  light = max(mix(vec3(dot(light, vec3(.25, .6, .15))), light, 1. + .22 * uIntensity), 0.) * exp2(.65 * uIntensity);
  light *= (1. + .35 * uEnergy + 1.1 * uFlash) * (1. - .75 * uDim);
  return mix(light, toLinear(ALARM) * peak(light) * .45, uDanger * .62);
}

// How much of a point the fog hides. The air around the wells is clear.
float fogAt(vec3 world) {
  const float CLEAR_AIR = 50.;
  return 1. - exp(-max(distance(world, cameraPosition) - CLEAR_AIR, 0.) * uFog);
}

// Fog has the colour of the sky behind it, so far things melt into the horizon.
vec3 fogLight(vec3 world) {
  vec3 direction = normalize(world - cameraPosition);
  return skyLight(vec3(direction.x, max(direction.y, .03), direction.z));
}

// What a mirror at y = 0 shows at a point, moved by `ripple` screens. Only a world's floor may call it.
vec3 mirrored(vec3 world, vec2 ripple) {
  vec4 clip = uMirrorMatrix * vec4(world, 1.);
  return textureLod(uMirror, clip.xy / clip.w * .5 + .5 + ripple, 0.).rgb;
}

// On a clear canvas, added light needs as much alpha as it has brightness.
vec4 withOverlayAlpha(vec3 srgb, float cover) {
  return vec4(srgb, max(cover, uOverlay * min(peak(srgb), 1.)));
}

// three.js defines TONE_MAPPING only while it draws to the canvas, and buffers hold linear light.
// Both functions take a premultiplied colour, and give the pixel for either target.
#ifdef TONE_MAPPING
vec4 lightPixel(vec3 light, float cover) {
  return withOverlayAlpha(linearToOutputTexel(vec4(toneMapping(light), 1.)).rgb, cover);
}
vec4 displayPixel(vec3 srgb, float cover) { return withOverlayAlpha(srgb, cover); }
#else
vec4 lightPixel(vec3 light, float cover) { return vec4(light, cover); }
vec4 displayPixel(vec3 srgb, float cover) { return vec4(fromDisplay(srgb), 1. - sq(1. - cover)); }
#endif
