precision highp float;

// `shared.ts` packs these, and says what each one means.
uniform vec4 uShared[7];
#define uView uShared[0].xy
#define uDrift uShared[0].z
#define uDim uShared[0].w
#define uAccent uShared[1].xyz
#define uOverlay uShared[1].w
#define uAccent2 uShared[2].xyz
#define uPatterns uShared[2].w
#define uSky uShared[3].xyz
#define uDepth uShared[3].w
#define uLight uShared[4]
#define uMood uShared[5]
#define uPan uShared[6].xyz
#define uJagged uShared[6].w

const float TAU = 6.2831853;
const vec3 ALARM = vec3(1., .16, .24);

vec3 unpack(float color) {
  int bits = int(color);
  return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.;
}

vec2 toClip(vec2 point) { return (point / uView * 2. - 1.) * vec2(1., -1.); }
float peak(vec3 color) { return max(color.r, max(color.g, color.b)); }
float sq(float x) { return x * x; }
float ramp(float from, float to, float x) {
  float t = clamp((x - from) / (to - from), 0., 1.);
  return t * t * (3. - 2. * t);
}

float roundBox(vec2 p, vec2 reach, float radius) {
  vec2 q = abs(p) - reach + radius;
  return length(max(q, 0.)) + min(max(q.x, q.y), 0.) - radius;
}

// Light adds to a backdrop. On a clear canvas it needs as much alpha as it has brightness.
vec4 lit(vec3 color, float cover) {
  return vec4(color, max(cover, uOverlay * min(peak(color), 1.)));
}

// The distance to a cube's mark, on a face that runs from -0.5 to 0.5.
float markDistance(int mark, vec2 p) {
  vec2 a = abs(p);
  if (mark == 1) return max(a.y - .115, a.x - .33);
  if (mark == 2) return abs(max(a.x, a.y) - .2) - .05;
  if (mark == 3) return max(a.x * .87 + p.y * .5 - .155, -p.y - .26);
  if (mark == 4) return max(abs(p.x - p.y) * .7 - .095, abs(p.x + p.y) - .5);
  if (mark == 5) return max(abs(a.x - a.y) * .7 - .05, a.x + a.y - .56);
  if (mark == 6) return length(p) - .155;
  if (mark == 7) return max(min(a.x, a.y) - .06, max(a.x, a.y) - .34);
  return 1.;
}
