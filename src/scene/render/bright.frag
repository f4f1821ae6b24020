uniform highp sampler2D uScene;
in vec2 vUv;

// One glinting pixel must not flood the picture.
const float MAX_LIGHT = 5.;

// Brightness is the strongest channel, so that blue glows as much as yellow.
void main() {
  vec3 light = clamp(texture(uScene, vUv).rgb, 0., MAX_LIGHT);
  gl_FragColor = vec4(light * ramp(.2, 1.3, peak(light)), 1.);
}
