// A glass case, traced in the shader. Units are cells from the bottom left corner of its opening.
in vec2 vCell;
flat in vec4 vRim, vMore, vGuide;  // vMore: the lamp's x, y and power, and a pulse's height. vGuide: left, right, bottom, top
flat in vec3 vLampColor;
flat in vec2 vSkin;

uniform vec3 uEye;

float grid(vec2 at, float blur) {
  vec2 line = .5 - abs(fract(at) - .5);
  return ramp(blur * 1.6, 0., min(line.x, line.y)) * (.55 + 1.1 * ramp(.16, .08, max(line.x, line.y)));
}

void main() {
  vec2 p = vCell;
  float blur = fwidth(p.x) * .7;
  // The rim is a U: this box has no top within reach.
  float edge = roundBox(p - vec2(5., 20.), vec2(5.07, 20.07), .16);
  float below = ramp(20. + blur, 20. - blur, p.y), within = ramp(blur, -blur, edge);
  vec3 rim = mix(vRim.rgb, mix(uAccent2, vRim.rgb, .35 + .65 * min(vSkin.y * 4., 1.)), ramp(5., 22., p.y) * min(vRim.w, 1.) * .8);
  vec3 color = vec3(0.);

  if (edge < blur) {
    vec2 back = uEye.xy + (p - uEye.xy) * (1. + 1.1 * uDepth / uEye.z);
    float wall = ramp(-blur, blur, max(abs(back.x - 5.) - 5., -back.y));
    vec2 toLamp = p - vMore.xy;
    float lamp = vMore.z / (1. + dot(toLamp, toLamp) * .2);
    float guide = step(vGuide.x, p.x) * step(p.x, vGuide.y) * step(vGuide.z, p.y) * ramp(vGuide.w + .5, vGuide.w - 1., p.y);
    vec3 light = rim * (.045 + .07 * sq(1. - min(p.y / 20., 1.))) + vLampColor * lamp * .3;
    light += ALARM * vSkin.y * sq(sq(p.y / 20.)) * .4 + rim * .5 / (1. + sq((p.y - vMore.w) * 1.2));
    color = uSky * .35 + light * (.4 + wall * (back.y < 0. ? .55 : 1.5)) + (light * .8 + .03) * grid(p, blur) * (1. - wall);
    color += vLampColor * guide * (.04 + .07 / (1. + (p.y - vGuide.z) * .4));
    color *= within * below;
    // The line that a stack must stay under.
    color += mix(rim * .35, ALARM * 1.3, vSkin.y) * within * ramp(blur * 2., 0., abs(p.y - 20.));
  }

  float tip = max(p.y - 20., 0.), away = length(vec2(edge - .09, tip));
  float tube = ramp(.075 + blur, .075 - blur, away), core = ramp(.03 + blur, 0., away);
  float flow = 1. + .22 * sin(p.y * .45 - uDrift * 1.6) + uMood.y * .25 + 1.5 / (1. + sq(p.y - vMore.w));
  float glow = sq(ramp(1.6, 0., away)) * .42 / (1. + away * 4.) * (1. - .55 * within * below);
  color += (rim * (tube * .85 + glow) + core * .5) * flow * vRim.w;
  // A shade above the case keeps a new piece legible on a bright backdrop.
  float shade = ramp(24., 19., p.y) * ramp(0., -.3 - tip, edge) * .7 * (1. - uOverlay);
  pixel = lit(color, max(mix(shade, within * (.94 + .06 * uOverlay), below), tube)) * vSkin.x;
}
