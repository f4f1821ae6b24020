// The frame around each of `backdrops/`, which supplies `scene`.
uniform sampler2D uNoise;
uniform float uFade;
uniform vec4 uWave;
in vec2 vUv;

float blur;  // half a pixel
float side;  // the x of the right edge

// `p` is 0 in the middle and y runs from -0.5 up to 0.5. Returns light, which may exceed 1.
vec3 scene(vec2 p, float t);

vec4 random(vec2 cell) { return texelFetch(uNoise, ivec2(floor(cell)) & 127, 0); }

vec4 noise(vec2 p) {
  vec2 f = fract(p);
  return textureLod(uNoise, (floor(p) + f * f * (3. - 2. * f) + .5) / 128., 0.);
}

// Four unrelated clouds.
vec4 clouds(vec2 p) {
  const mat2 NEXT = mat2(1.6, 1.2, -1.2, 1.6);
  vec2 q = NEXT * p, r = NEXT * q;
  return noise(p) * .52 + noise(q) * .27 + noise(r) * .14 + noise(NEXT * r) * .07;
}

// A skyline of sharp peaks, from 0 to 1.
float peaks(float x, float seed) {
  vec4 at = vec4(1., 2.3, 5.1, 12.7) * x + seed * 17.;
  vec4 height = vec4(
    textureLod(uNoise, vec2(at.x, seed + .5) / 128., 0.).x, textureLod(uNoise, vec2(at.y, seed + .5) / 128., 0.).y,
    textureLod(uNoise, vec2(at.z, seed + .5) / 128., 0.).z, textureLod(uNoise, vec2(at.w, seed + .5) / 128., 0.).w);
  return dot(height, vec4(.58, .26, .11, .05));
}

// 1 where the distance is negative.
float inside(float distance) { return ramp(blur, -blur, distance); }
float halo(float distance, float reach) { return 1. / (1. + sq(distance / reach)); }

// `p` for a layer this near the viewer, from 0 to 1.
vec2 layer(vec2 p, float near) { return p + (uPan.xy + vec2(0., .7 * uPan.z / (abs(uPan.z) + 8.))) * near; }

vec3 stars(vec2 p, float t) {
  vec4 star = random(p * 46.);
  float away = length(fract(p * 46.) - .25 - star.xy * .5) / 46.;
  float shine = ramp(.72, 1., star.z) * (.65 + .35 * sin(t * 2. * star.w + star.x * 40.));
  // In a small buffer they would be smudges.
  shine *= .15 + .85 * ramp(.0028, .0012, blur);
  return mix(vec3(.6, .75, 1.), vec3(1., .85, .7), star.w) * shine * ramp(.0009 + blur * 1.5, 0., away) * .0016 / (.0008 + blur);
}

void main() {
  vec2 p = (vUv - .5) * uView / uView.y;
  blur = fwidth(p.y) * .75;
  side = uView.x / uView.y * .5;

  vec2 fromWave = p - toClip(uWave.xy) * vec2(side, .5);
  float wave = halo(length(fromWave) - uWave.z * 1.5, .045) * uWave.w * (1. - uWave.z);
  vec3 light = max(scene(p - fromWave / (length(fromWave) + .05) * wave * .07, uDrift), 0.);

  float rim = dot(vUv - .5, vUv - .5);
  light *= (1. + .25 * uMood.x + .7 * uMood.w + wave * .5) * (1. - rim * .7) * (.6 + .4 * uDepth);
  // On an upright screen a sun or a moon cannot keep clear of the text.
  light /= 1. + peak(light) * ramp(.7, .4, side) * 1.1;
  light *= 1. - uDim * (.5 + .6 * halo(p.x, .5));
  light = mix(light, ALARM * (peak(light) * .8 + rim * .5), uMood.z * (.25 + rim * .9));
  // It dims for a moment as its clock starts over.
  light *= min(1., min(uDrift, 4096. - uDrift) * .7);
  light = 1. - exp(-light * 1.25);
  light = mix(light, light * light * (3. - 2. * light), .3) * 1.08;
  float dither = (random(gl_FragCoord.xy).x - .5) / 255.;
  pixel = vec4(light + dither, 1.) * uFade;
}
