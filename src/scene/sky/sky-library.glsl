// Each world's sky.glsl follows this file, and gives two things:
//   const float HORIZON, the y of `p` that is level with the eye;
//   vec3 sky(vec2 p, float t), the brightness at `p` at time `t`, which may exceed 1.
// `p` is 0 straight ahead of the resting camera, and one unit of it is about the screen's height.

// 1 while the world's geometry is not there, so that the sky has to paint its scenery too.
uniform float uPainted;

const float SKY_UNITS_PER_RADIAN = 1.38;
// The x of the right edge of a wide screen.
const float SIDE = .89;

// About half a pixel, in units of `p`.
float blur;

// 1 where the distance is negative.
float inside(float away) { return ramp(blur, -blur, away); }

// A skyline of sharp peaks, from 0 to 1.
float peaks(float x, float seed) {
  const vec4 FREQUENCIES = vec4(1., 2.3, 5.1, 12.7), WEIGHTS = vec4(.58, .26, .11, .05);
  vec4 at = (FREQUENCIES * x + seed * 17.) / NOISE_SIZE;
  float row = (seed + .5) / NOISE_SIZE;
  vec4 heights = vec4(
    textureLod(uNoise, vec2(at.x, row), 0.).x, textureLod(uNoise, vec2(at.y, row), 0.).y,
    textureLod(uNoise, vec2(at.z, row), 0.).z, textureLod(uNoise, vec2(at.w, row), 0.).w);
  return dot(heights, WEIGHTS);
}

vec3 stars(vec2 p, float t) {
  const float CELLS = 46.;
  const vec3 COOL = vec3(.6, .75, 1.), WARM = vec3(1., .85, .7);
  vec4 star = random(p * CELLS);
  float away = length(fract(p * CELLS) - .25 - star.xy * .5) / CELLS;
  float shine = ramp(.72, 1., star.z) * (.65 + .35 * sin(t * 2. * star.w + star.x * 40.));
  // In a small buffer they would be smudges.
  shine *= .15 + .85 * ramp(.0028, .0012, blur);
  return mix(COOL, WARM, star.w) * shine * ramp(.0009 + blur * 1.5, 0., away) * .0016 / (.0008 + blur);
}
