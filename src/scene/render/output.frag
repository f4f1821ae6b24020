// Turns a buffer of linear light into display colours, with its bloom.
#include <tonemapping_pars_fragment>

uniform highp sampler2D uScene, uGlow;
uniform float uBloom;
in vec2 vUv;

// A blur never quite reaches zero, and an overlay must.
const float OVERLAY_CUTOFF = .004;
const float VIGNETTE = .9;

void main() {
  vec4 scene = max(texture(uScene, vUv), 0.);
  vec3 glow = max(texture(uGlow, vUv).rgb - OVERLAY_CUTOFF * uOverlay, 0.) * uBloom;
  // Bright pixels take little of the glow, so cubes keep their colours and edges.
  vec3 light = scene.rgb + glow * (1. - .85 * ramp(0., .5, peak(scene.rgb)));
  light *= 1. - VIGNETTE * (1. - uOverlay) * ramp(.12, .9, dot(vUv - .5, vUv - .5));
  vec3 srgb = sRGBTransferOETF(vec4(NeutralToneMapping(light), 1.)).rgb;
  float dither = (random(gl_FragCoord.xy).x - .5) / 255. * (1. - uOverlay);
  gl_FragColor = withOverlayAlpha(srgb + dither, uOverlay > 0. ? min(scene.a, 1.) : 1.);
}
