// Each function gives a premultiplied sRGB colour, and how much it covers.
in vec2 vPoint;
in vec4 vTint, vForm;

const int PANEL = 0, TILE = 1, DASHES = 2, BAR = 3, HOLLOW_BAR = 4, GLOW = 5, FLARE = 6, RING = 7, TRAIL = 8;

vec4 panel(vec3 color, vec2 halfSize, float radius, float blur) {
  float edge = roundBox(vPoint, halfSize, radius), within = ramp(blur, -blur, edge);
  vec2 corner = halfSize - abs(vPoint);
  float bracket = ramp(radius * 3., radius, max(corner.x, corner.y));
  float line = ramp(blur * 2., 0., abs(edge + blur)) * (.26 + .74 * bracket);
  float header = ramp(radius * 5., 0., halfSize.y - vPoint.y);
  vec3 glass = uSky * .5 + color * (.025 + .1 * header + .07 * ramp(-radius * 2., 0., edge));
  return vec4(glass * within + color * line, within * (.96 + .04 * uOverlay));
}

vec4 tile(vec3 color, vec2 halfSize, bool dashed, float blur) {
  float edge = roundBox(vPoint, halfSize * .92, halfSize.x * .2), width = max(halfSize.x * .06, blur);
  float line = ramp(width + blur, width - blur, abs(edge + width));
  float fill = ramp(blur, -blur, edge) * (.16 + .26 * ramp(-halfSize.x * .6, 0., edge));
  vec2 along = abs(vPoint / halfSize);
  if (dashed) line *= step(.36, min(along.x, along.y));
  vec3 outline = mix(color, vec3(1.), .3 + .4 * uPatterns);
  return vec4(outline * line + color * fill * (1. - line) * (dashed ? .4 : 1.), max(line, fill));
}

vec4 bar(vec3 color, vec2 halfSize, bool hollow, float blur) {
  float edge = roundBox(vPoint, halfSize, min(halfSize.x, halfSize.y) * .6), wall = max(blur, halfSize.x * .36);
  float middle = hollow ? ramp(blur - wall, -blur - wall, edge) : 0.;
  return vec4(color * (1. - .6 * middle), 1.) * ramp(blur, -blur, edge);
}

// In these, `p` runs from -1 to 1.
vec3 glow(vec3 color, vec2 p) { return color * sq(max(1. - dot(p, p), 0.)) / (1. + 9. * dot(p, p)); }

vec3 flare(vec3 color, vec2 p) {
  float along = sq(1. - p.x * p.x), across = 1. - abs(p.y);
  return (color * across * across * across * .8 + ramp(.8, 1., across) * along) * along;
}

vec3 ring(vec3 color, vec2 p) {
  float behind = 1. - length(p) / .95, wake = ramp(-.012, 0., behind) * ramp(.3, 0., behind);
  return (color * wake * wake * wake * .6 + (color + .4) * ramp(.014, 0., abs(behind))) * ramp(1., .97, length(p));
}

vec3 trail(vec3 color, vec2 p) { return color * sq(.5 - p.y * .5) * ramp(1., .75, abs(p.x)) * (.7 + .5 * p.x * p.x); }

// The spokes are the noise along a circle that drifts through it. A software renderer works out every shape for
// every pixel, so sines of an angle here would slow all of them.
vec3 rays(vec3 color, vec2 p, float drift) {
  const float CIRCLE_RADIUS = 8.;
  float radius = clamp(length(p), 1e-4, 1.);
  float spokes = ramp(.1, .9, noise(p / radius * CIRCLE_RADIUS + drift * .5).x);
  return color * (spokes * spokes * ramp(.02, .4, radius) * 2.4 + .3) * sq(1. - radius);
}

void main() {
  int shape = int(vForm.z + .5);
  float blur = fwidth(vPoint.x) * .7, power = vTint.a;
  vec2 halfSize = vForm.xy, p = clamp(vPoint / halfSize, -1., 1.);
  vec3 color = vTint.rgb;
  vec4 drawn = vec4(0.);
  if (shape == PANEL) drawn = panel(color, halfSize, vForm.w, blur);
  else if (shape == TILE || shape == DASHES) drawn = tile(color, halfSize, shape == DASHES, blur);
  else if (shape == BAR || shape == HOLLOW_BAR) drawn = bar(color, halfSize, shape == HOLLOW_BAR, blur);
  else if (shape == GLOW) drawn.rgb = glow(color, p);
  else if (shape == FLARE) drawn.rgb = flare(color, p);
  else if (shape == RING) drawn.rgb = ring(color, p) * step(vForm.w, abs(vPoint.x));
  else if (shape == TRAIL) drawn.rgb = trail(color, p);
  else drawn.rgb = rays(color, p, vForm.w);
  gl_FragColor = displayPixel(drawn.rgb * power, drawn.a * min(power, 1.));
}
