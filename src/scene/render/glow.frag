// Blurs each mipmap of the bright picture a little, and sums them. Each reaches twice as far as the last.
uniform highp sampler2D uBright;
in vec2 vUv;

const int WIDEST = 6;
// Each mipmap leaves this share of the glow to the wider ones. An overlay's glow stays near its cause.
const float PASSED_ON = .75, OVERLAY_PASSED_ON = .35;

// A ring of eight samples around a ninth, which hides the squares of a mipmap.
vec3 blurred(float level, vec2 reach) {
  vec3 sum = textureLod(uBright, vUv, level).rgb * 2.;
  for (int n = 0; n < 8; n++) {
    float angle = (float(n) + .5) * TAU / 8.;
    sum += textureLod(uBright, vUv + vec2(cos(angle), sin(angle)) * reach, level).rgb;
  }
  return sum / 10.;
}

void main() {
  const float RING_PIXELS = 1.5;
  vec2 reach = RING_PIXELS / vec2(textureSize(uBright, 0));
  float passedOn = mix(PASSED_ON, OVERLAY_PASSED_ON, uOverlay);
  vec3 glow = vec3(0.);
  for (int level = WIDEST; level >= 1; level--) {
    glow = mix(blurred(float(level), reach * float(1 << level)), glow, level < WIDEST ? passedOn : 0.);
  }
  gl_FragColor = vec4(glow, 1.);
}
