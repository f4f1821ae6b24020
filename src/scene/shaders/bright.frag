uniform sampler2D uScene;
in vec2 vUv;

// By the strongest channel, so that blue glows as much as yellow.
void main() {
  vec3 color = clamp(texture(uScene, vUv).rgb, 0., 2.5);
  pixel = vec4(color * ramp(.35, 1.35, peak(color)), 1.);
}
