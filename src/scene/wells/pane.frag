// Colours are sRGB, and lengths are cells in the well's own space.
in vec4 vPoint;  // place, part
in vec4 vRim;  // colour, power
in vec4 vEye;  // the camera's place, the well's alpha
in vec4 vLampColor;  // the falling piece's colour, danger
in vec4 vLamp;  // the piece's x, y and power, the pulse's height
in vec4 vGuide;  // the band under the piece: left, right, bottom, top

uniform float uWellOpacity;  // How much of the world the glass hides.
uniform float uGrid;  // The grid's brightness, from 0 to 1.

const float WALL = 1., GLOW = 2.;

float grid(vec2 at, float blur) {
  vec2 line = .5 - abs(fract(at) - .5);
  return ramp(blur * 1.6, 0., min(line.x, line.y)) * (.55 + 1.1 * ramp(.16, .08, max(line.x, line.y)));
}

vec4 tubeGlow(vec3 rim) {
  // The tubes make a U, so this box's top is out of reach.
  float edge = roundBox(vPoint.xy - vec2(WELL_WIDTH / 2., WELL_HEIGHT), vec2(WELL_WIDTH / 2., WELL_HEIGHT), .1);
  float away = length(vec2(edge - .11, max(vPoint.y - WELL_HEIGHT, 0.)));
  float glow = sq(ramp(1.4, 0., away)) * .42 / (1. + away * 4.) * (edge < 0. ? .45 : 1.);
  return vec4(rim * glow * rimFlow(vPoint.y, vLamp.w) * vRim.a, 0.);
}

vec4 glass(vec3 rim, vec2 front, float blur, bool wall) {
  float danger = vLampColor.a, height = front.y / WELL_HEIGHT;
  float below = ramp(blur, -blur, front.y - WELL_HEIGHT);
  vec3 light = rim * (.045 + .07 * sq(1. - min(height, 1.)) + .5 * halo(front.y - vLamp.w, .8));
  light += vLampColor.rgb * vLamp.z * .3 * halo(distance(front, vLamp.xy), 2.2) + ALARM * danger * sq(sq(height)) * .4;
  if (wall) return vec4(uSky * .2 + light * 1.5, .6 + .4 * uOverlay) * uWellOpacity;

  float guide = step(vGuide.x, front.x) * step(front.x, vGuide.y) * step(vGuide.z, front.y) * ramp(vGuide.w + .5, vGuide.w - 1., front.y);
  vec3 color = (uSky * .35 + light * .4) * uWellOpacity + (light * 1.6 + .06) * uGrid * grid(front, blur);
  color += vLampColor.rgb * guide * (.04 + .07 / (1. + max(front.y - vGuide.z, 0.) * .4));
  // This is the line that a stack must stay under.
  vec3 limit = mix(rim * .35, ALARM * 1.3, danger) * ramp(blur * 2., 0., abs(front.y - WELL_HEIGHT));
  // The glass goes on above the line and thins out, which keeps a new piece legible before a bright world.
  float headroom = ramp(WELL_HEIGHT + 4., WELL_HEIGHT + 1., vPoint.y) * (1. - uOverlay);
  float edges = halo(WELL_WIDTH / 2. - abs(vPoint.x - WELL_WIDTH / 2.), .04 + blur);
  vec4 above = vec4(uSky * .3 + rim * (.03 + edges * .4), .62) * headroom * uWellOpacity;
  return mix(above, vec4(color, uWellOpacity), below) + vec4(limit, 0.);
}

void main() {
  // Seen from the front, the grid has to lie behind the cubes' faces, so it is drawn where the view crosses them.
  vec3 ray = vEye.xyz - vPoint.xyz;
  float facing = ramp(.5, .3, length(vEye.xy - vec2(WELL_WIDTH / 2., 14.)) / abs(vEye.z));
  vec2 front = vPoint.xy - ray.xy * vPoint.z / ray.z * facing;
  float blur = min(fwidth(front.x) * .7, .3);
  vec3 rim = rimColor(vRim, vPoint.y, vLampColor.a);
  vec4 drawn = vPoint.w > GLOW - .5 ? tubeGlow(rim) : glass(rim, front, blur, vPoint.w > WALL - .5);
  gl_FragColor = displayPixel(drawn.rgb * vEye.w, drawn.a * vEye.w);
}
