// A whole well from one row of a texture. Colours are sRGB, and lengths are cells from its bottom left corner.
in vec2 vCell;
in vec4 vRim;  // colour, power
in vec4 vMeter;  // the texture's row, waiting rows, rows that may rise
in vec4 vState;  // alpha, danger, grey, flash

uniform highp sampler2D uCells;
uniform vec3 uColors[10];

const vec2 SIZE = vec2(10., 20.);
const int FALLING = 16;
const vec3 WAITING = vec3(.85, .6, .15), ASH = vec3(.13, .14, .17);

vec3 tile(int code, float blur) {
  int mark = code % FALLING;
  vec2 face = fract(vCell) - .5;
  vec3 base = uColors[mark] * (mark < STONE ? 1. : .72);
  // Detail fades out as cells near the size of a pixel, where it would shimmer.
  float detail = ramp(.26, .08, blur), outer = max(abs(face.x), abs(face.y));
  float bevel = ramp(.33 - blur, .33 + blur, outer) * (face.y > face.x ? .24 : -.28);
  vec3 color = base * (.86 + detail * (bevel - face.y * .16 - .5 * ramp(.5 - blur, .5, outer)));
  if (code >= FALLING) color = color * 1.15 + .1;
  color = mix(color, inkFor(base), uPatterns * detail * ramp(blur, -blur, markDistance(mark, face)));
  return mix(color + vState.w * .35, ASH + peak(color) * .13, vState.z);
}

void main() {
  vec2 p = vCell;
  float blur = fwidth(p.x) * .6, rimWidth = max(.09, blur), height = p.y / SIZE.y;
  float edge = roundBox(p - SIZE / 2., SIZE / 2. + rimWidth, .3);
  bool between = p.x >= 0. && p.x < SIZE.x;
  float cover = ramp(blur, -blur, edge) * (.93 + .07 * uOverlay);
  float line = ramp(rimWidth + blur, rimWidth - blur, abs(edge)) * (between && height > 1. ? .3 : 1.);
  vec3 glass = uSky * .4 + vRim.rgb * (.03 + .07 * sq(1. - height) + vState.w * .5) + ALARM * vState.y * sq(height) * .3;
  vec3 color = glass * cover + vRim.rgb * vRim.a * (line * .6 + sq(ramp(.9, 0., abs(edge))) * .14);

  if (between && p.y >= 0.) {
    ivec2 texel = ivec2(floor(p.y) * SIZE.x + floor(p.x), vMeter.x + .5);
    int code = int(texelFetch(uCells, texel, 0).r * 255. + .5);
    if (code > 0) {
      color = tile(code, blur);
      cover = 1.;
    }
  } else if (p.x < -rimWidth && p.x > -rimWidth - max(.5, blur * 3.) && p.y > 0. && p.y < min(vMeter.y, SIZE.y)) {
    color = p.y < vMeter.z ? ALARM * 1.2 : WAITING;
    cover = 1.;
  }
  gl_FragColor = displayPixel(color * vState.x, cover * vState.x);
}
