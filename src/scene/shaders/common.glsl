precision highp float;

uniform vec2 uView;      // the canvas in CSS pixels
uniform float uDrift;    // the backdrop's clock, which runs faster as play heats up
uniform vec3 uAccent;
uniform vec3 uAccent2;
uniform vec3 uSky;
uniform vec4 uLight;     // colour, side
uniform vec4 uMood;      // energy, beat, danger, surge: each 0 to 1
uniform vec3 uPan;       // the viewer's offset for parallax, and altitude in screens
uniform float uOverlay;  // 1 when there is no backdrop
uniform float uDim;      // how far the backdrop steps back behind a view
uniform float uPatterns;
uniform float uDepth;    // 0 in the flat view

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
