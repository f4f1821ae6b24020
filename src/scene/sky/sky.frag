uniform float uOpacity;
// 1 while the whole sphere is drawn, as a panorama.
uniform float uUnwrapped;
in vec2 vClip;
in vec3 vRay;

// Past this many radians up or down, the sky's cylinder is not stretched any further.
const float STEEP = .7;
const float EXPOSURE = 1.25;

void main() {
  vec2 angles = uUnwrapped > 0.
    ? vClip * vec2(.5, .25) * TAU
    : vec2(atan(vRay.x, 1e-6 - vRay.z), atan(vRay.y, length(vRay.xz)));
  float gentle = clamp(angles.y, -STEEP, STEEP);
  vec2 p = vec2(angles.x, tan(gentle) + angles.y - gentle) * SKY_UNITS_PER_RADIAN + vec2(0., HORIZON);
  blur = min(fwidth(p.y) * .75, .02);

  vec3 brightness = max(sky(p, uTime), 0.);
  vec3 srgb = 1. - exp(-brightness * EXPOSURE);
  srgb = mix(srgb, srgb * srgb * (3. - 2. * srgb), .3) * 1.08;
  // The brightest parts, such as a sun, get extra light so that they bloom.
  vec3 light = fromDisplay(srgb) * (1. + .5 * ramp(1.2, 4., peak(brightness)));
  gl_FragColor = vec4(graded(light), 1.) * uOpacity;
}
