// This file starts every vertex and fragment shader of the scene.

uniform float uTime;  // Seconds of the world's clock, which runs faster as play heats up.
uniform vec3 uAccent, uAccent2, uSky;  // The theme's colours, in sRGB.

// Each of these runs from 0 to 1.
uniform float uBeat;  // It jumps on each beat of the music, and dies away.
uniform float uEnergy;  // It grows with the level, the combo and the intensity.
uniform float uCombo;  // It is 1 at a combo of eight.
uniform float uDanger;  // It is 1 when the stack is at the top.
uniform float uFlash;  // A clear's flash. Only this may brighten a large area suddenly.
uniform float uStir;  // It rises when the piece is moved or turned.
uniform float uTransformed;  // It is 1 for some seconds after a perfect clear.
uniform float uTravel;  // It is 1 halfway through the travel from one world to the next.
uniform float uDim;  // How far the world steps back behind wells and text.

uniform float uIntensity;  // The movement, from -1 when it is calm to 1 in a surge.
uniform float uSteer;  // The falling piece's place, from -1 at the left wall to 1 at the right.
uniform float uLines, uQuads;  // This game's counts. They glide to each new value.
uniform float uSinceDrop, uSinceClear, uSinceQuad, uSincePerfect;  // Seconds.

uniform float uFog;  // The fog's density for each world unit.
uniform vec3 uSunDirection;  // It points at the sun.
uniform float uOverlay;  // 1 when the canvas lies over something else, and has no world.
uniform float uPatterns;  // 1 when each kind of cube carries a mark.
uniform float uViewHeight;  // The pixels from the bottom to the top of what is being drawn into.
uniform highp sampler2D uNoise, uPanorama;

const float TAU = 6.2831853;
const vec3 ALARM = vec3(1., .16, .24);
const float NOISE_SIZE = 128.;

float sq(float x) { return x * x; }
float peak(vec3 color) { return max(color.r, max(color.g, color.b)); }

// The mean of the powers 2 and 2.5 is close to the power 2.2, and costs much less than `pow`.
vec3 toLinear(vec3 srgb) {
  vec3 x = max(srgb, 0.);
  return x * x * (.5 + .5 * sqrt(x));
}

// A smoothstep that may also run downward.
float ramp(float from, float to, float x) {
  float t = clamp((x - from) / (to - from), 0., 1.);
  return t * t * (3. - 2. * t);
}

// 1 at a distance of 0, and a half at `reach`.
float halo(float away, float reach) { return 1. / (1. + sq(away / reach)); }

// It rises from 0 to 1 in `rise` seconds, and is 0 again at `over`.
float swell(float age, float rise, float over) { return ramp(0., rise, age) * ramp(over, rise, age); }

// The signed distance to a rectangle with round corners.
float roundBox(vec2 p, vec2 halfSize, float radius) {
  vec2 q = abs(p) - halfSize + radius;
  return length(max(q, 0.)) + min(max(q.x, q.y), 0.) - radius;
}

// Turns a point about an axis of length 1.
vec3 turned(vec3 point, vec3 axis, float angle) {
  return mix(dot(axis, point) * axis, point, cos(angle)) + cross(axis, point) * sin(angle);
}

// Four random numbers from 0 to 1 for each whole cell.
vec4 random(vec2 cell) { return texelFetch(uNoise, ivec2(mod(floor(cell), NOISE_SIZE)), 0); }

// Four smooth noises from 0 to 1, with about one bump in each unit.
vec4 noise(vec2 p) {
  vec2 f = fract(p);
  return textureLod(uNoise, (mod(floor(p), NOISE_SIZE) + f * f * (3. - 2. * f) + .5) / NOISE_SIZE, 0.);
}

// Four unrelated clouds, each of four octaves of noise.
vec4 clouds(vec2 p) {
  const mat2 NEXT_OCTAVE = mat2(1.6, 1.2, -1.2, 1.6);
  vec2 q = NEXT_OCTAVE * p, r = NEXT_OCTAVE * q;
  return noise(p) * .52 + noise(q) * .27 + noise(r) * .14 + noise(NEXT_OCTAVE * r) * .07;
}

// The sky's light in a direction, blurred.
vec3 skyLight(vec3 direction) {
  vec2 angles = vec2(atan(direction.x, 1e-6 - direction.z) / TAU, asin(clamp(direction.y, -1., 1.)) * 2. / TAU);
  return textureLod(uPanorama, angles + .5, 0.).rgb;
}
