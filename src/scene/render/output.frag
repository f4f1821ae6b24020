// Turns a buffer of linear light into display colours, with its bloom.
#include <tonemapping_pars_fragment>

uniform highp sampler2D uScene, uGlow;
uniform float uBloom;
uniform float uSoften;  // 1 where the buffer has no multisampling.
in vec2 vUv;

// A blur never quite reaches zero, and an overlay must.
const float OVERLAY_CUTOFF = .004;
const float VIGNETTE = .9;

// Blurs along an edge and not across it, which hides its steps.
vec4 softened() {
  const float FAINT_EDGE = .05;
  vec2 pixel = 1. / vec2(textureSize(uScene, 0)), rising = pixel * .5, falling = pixel * vec2(.5, -.5);
  vec4 corners = sqrt(max(vec4(
    peak(textureLod(uScene, vUv + rising, 0.).rgb), peak(textureLod(uScene, vUv - rising, 0.).rgb),
    peak(textureLod(uScene, vUv + falling, 0.).rgb), peak(textureLod(uScene, vUv - falling, 0.).rgb)), 0.));
  vec2 along = vec2(dot(corners, vec4(-1., 1., 1., -1.)), dot(corners, vec4(1., -1., 1., -1.)));
  along *= pixel * .8 / (length(along) + FAINT_EDGE);
  return (textureLod(uScene, vUv + along, 0.) + textureLod(uScene, vUv - along, 0.)) / 2.;
}

void main() {
  vec4 scene = max(uSoften > 0. ? softened() : texture(uScene, vUv), 0.);
  vec3 glow = max(texture(uGlow, vUv).rgb - OVERLAY_CUTOFF * uOverlay, 0.) * uBloom;
  // Bright pixels take little of the glow, so cubes keep their colours and edges.
  vec3 light = scene.rgb + glow * (1. - .85 * ramp(0., .5, peak(scene.rgb)));
  light *= 1. - VIGNETTE * (1. - uOverlay) * ramp(.12, .9, dot(vUv - .5, vUv - .5));
  vec3 srgb = sRGBTransferOETF(vec4(NeutralToneMapping(light), 1.)).rgb;
  float dither = (random(gl_FragCoord.xy).x - .5) / 255. * (1. - uOverlay);
  gl_FragColor = withOverlayAlpha(srgb + dither, uOverlay > 0. ? min(scene.a, 1.) : 1.);
}
