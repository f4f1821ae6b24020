uniform sampler2D uScene, uGlow;
in vec2 vUv;

void main() {
  vec4 scene = clamp(texture(uScene, vUv), 0., 1.);
  // A blur never quite reaches zero, and an overlay must.
  vec3 glow = max(texture(uGlow, vUv).rgb - .03 * uOverlay, 0.) * (.35 + .5 * uDepth);
  // Bright pixels take little of it, so cubes keep their colours and edges.
  glow = min(glow, 1.) * (1. - scene.rgb) * (1. - .7 * peak(scene.rgb));
  pixel = lit(scene.rgb + glow, scene.a);
}
