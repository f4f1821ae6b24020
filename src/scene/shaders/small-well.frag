// A whole well from one row of a texture. Units are cells from its bottom left corner.
in vec2 vCell;
flat in vec4 vRim, vMore, vGuide;  // vMore: texture row, waiting rows, ready rows, grey. vGuide.x: flash
flat in vec3 vLampColor;
flat in vec2 vSkin;

uniform sampler2D uCells;
uniform float uColors[10];

void main() {
  vec2 p = vCell;
  float blur = fwidth(p.x) * .6, width = max(.09, blur);
  float edge = roundBox(p - vec2(5., 10.), vec2(5., 10.) + width, .3);
  float cover = ramp(blur, -blur, edge) * (.93 + .07 * uOverlay), line = ramp(width + blur, width - blur, abs(edge)) * (p.y > 20. && abs(p.x - 5.) < 5. ? .3 : 1.);
  vec3 color = (uSky * .4 + vRim.rgb * (.03 + .07 * sq(1. - p.y / 20.) + vGuide.x * .5) + ALARM * vSkin.y * sq(p.y / 20.) * .3) * cover;
  color += vRim.rgb * vRim.w * (line * .6 + sq(ramp(.9, 0., abs(edge))) * .14);

  if (p.x >= 0. && p.x < 10. && p.y >= 0.) {
    int code = int(texelFetch(uCells, ivec2(int(p.y) * 10 + int(p.x), vMore.x), 0).r * 255. + .5);
    int mark = code & 15;
    if (mark > 0) {
      vec2 face = fract(p) - .5;
      vec3 base = unpack(uColors[mark]) * (mark < 8 ? 1. : .72);
      // Detail fades out as cells near the size of a pixel, where it would shimmer.
      float detail = ramp(.26, .08, blur), outer = max(abs(face.x), abs(face.y));
      float bevel = ramp(.33 - blur, .33 + blur, outer) * (face.y > face.x ? .24 : -.28);
      vec3 tile = base * (.86 + detail * (bevel - face.y * .16 - .5 * ramp(.5 - blur, .5, outer)));
      if (code > 15) tile = tile * 1.15 + .1;
      float ink = uPatterns * detail * ramp(blur, -blur, markDistance(mark, face));
      tile = mix(tile, vec3(step(dot(base, vec3(.21, .72, .07)), .52)), ink);
      color = mix(tile + vGuide.x * .35, vec3(.13, .14, .17) + peak(tile) * .13, vMore.w);
      cover = 1.;
    }
  } else if (p.x < -width && p.x > -width - max(.5, blur * 3.) && p.y > 0. && p.y < min(vMore.y, 20.)) {
    color = p.y < vMore.z ? ALARM * 1.2 : vec3(.85, .6, .15);
    cover = 1.;
  }
  pixel = lit(color, cover) * vSkin.x;
}
