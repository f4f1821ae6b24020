// The marks that tell cubes apart without colour. The numbers are those of `MARKS` in batches/cubes.ts.
const int BAR = 1, SQUARE = 2, TRIANGLE = 3, SLASH = 4, CROSS = 5, DOT = 6, PLUS = 7, STONE = 8;

// The signed distance to a mark, on a face that runs from -0.5 to 0.5.
float markDistance(int mark, vec2 p) {
  vec2 a = abs(p);
  if (mark == BAR) return max(a.y - .115, a.x - .33);
  if (mark == SQUARE) return abs(max(a.x, a.y) - .2) - .05;
  if (mark == TRIANGLE) return max(a.x * .87 + p.y * .5 - .155, -p.y - .26);
  if (mark == SLASH) return max(abs(p.x - p.y) * .7 - .095, abs(p.x + p.y) - .5);
  if (mark == CROSS) return max(abs(a.x - a.y) * .7 - .05, a.x + a.y - .56);
  if (mark == DOT) return length(p) - .155;
  if (mark == PLUS) return max(min(a.x, a.y) - .06, max(a.x, a.y) - .34);
  return 1.;
}

// Black on a pale colour, and white on a dark one.
vec3 inkFor(vec3 srgb) { return vec3(step(dot(srgb, vec3(.21, .72, .07)), .52)); }
