in vec3 vPoint;
in float vShade;
flat in vec3 vEye, vKey, vSide, vToLamp, vLamp, vColor;
flat in vec4 vSkin, vViewer;

// How much of this pixel the cube covers. Its outline is made of edges along the three axes.
float coverage() {
  vec3 ray = vPoint - vViewer.xyz, a = abs(ray.zxy), b = abs(ray.yzx);
  vec3 room = .4 * (a + b) + .1 * max(a, b) - abs(cross(ray, vPoint));
  // An axis that points at the viewer has no part in it.
  vec3 cover = room / (fwidth(room) + 1e-6) + step(a + b, vec3(.2));
  return clamp(min(cover.x, min(cover.y, cover.z)), 0., 1.);
}

// A gem. Light is summed on squared colours, which is near enough to linear, and rooted at the end.
void main() {
  int mark = int(vSkin.x + .5);
  float glow = vSkin.y, glass = mark < 8 ? uDepth : 0.;
  vec3 reach = abs(vPoint);
  vec3 normal = normalize(max(reach - .385, 0.) * sign(vPoint));
  bool front = reach.z >= max(reach.x, reach.y), side = reach.x > reach.y;
  vec2 face = front ? vPoint.xy : side ? vPoint.zy : vPoint.xz;
  vec2 slant = front ? vEye.xy : side ? vEye.zy : vEye.xz;
  float blur = length(fwidth(vPoint)) * .45;

  vec3 base = vColor * vColor;
  float key = max(dot(normal, vKey), 0.);
  vec3 color = base * (.09 + .92 * key * key * uLight.rgb);

  // Through the face, four facets run down to a glowing table. It lies deep, so it shifts with the view.
  float edge = roundBox(face, vec2(.375), .05), window = ramp(blur, -blur, edge);
  vec2 deep = face - slant * .16, corner = abs(deep);
  float wall = ramp(-blur, blur, max(corner.x, corner.y) - .215);
  float upright = ramp(-blur, blur, abs(face.x) - abs(face.y) + (corner.x - corner.y));
  float facet = mix(deep.y > 0. ? .2 : .92, deep.x * uLight.w > 0. ? .36 : .62, upright);
  float core = 1. / (1. + 20. * dot(deep + vec2(0., .07), deep + vec2(0., .07)));
  vec3 table = base * (.42 + core * (.75 + .15 * uMood.y)) + (vColor * .2 + .015) * core * core;
  vec3 inside = mix(table, base * facet * (.75 + core * .9), wall) + (base * .4 + .03) * wall * (1. - wall) * 2.;
  color = mix(color, inside * (.62 + .68 * key), window * glass);
  color += (vColor * .3 + .08) * window * glass * sq(ramp(.05, .55, face.y + face.x * uLight.w * .8)) * .55;
  color += base * (1. - uDepth) * .5;

  float shine = max(dot(normal, normalize(vKey + vEye)), 0.);
  color += mix(uLight.rgb, vColor, .25) * pow(shine, 40.) * (.15 + .85 * glass) * (1. - .9 * window);
  color += (uAccent2 * .1 + base * .22) * sq(sq(max(dot(normal, vSide), 0.)));
  color += vLamp * (base * .7 + .2) * sq(max(dot(normal, vToLamp), 0.));
  color += (base * .35 + .025) * vSkin.w;

  color *= mix(.42 * vShade + .05, 1., ramp(.9, 1., vShade));
  if (mark == 8) color *= 1. - window * (.3 + .3 * ramp(.22 - blur * 3., .28 + blur * 3., abs(fract((face.x + face.y) * 2.5) - .5)));
  if (mark == 9) color *= 1. - .6 * window;
  color = glow < 0. ? color * (1. + glow) : color * (1. + glow * 2.) + glow * glow * .8;

  if (uPatterns > 0. && mark < 8) {
    bool pale = dot(vColor, vec3(.21, .72, .07)) > .52;
    color = mix(color, base * .75, window * .75);
    color = mix(color, vec3(pale ? .004 : 1.), ramp(blur, -blur, markDistance(mark, face)));
  }
  pixel = vec4(sqrt(max(color, 0.)), 1.) * vSkin.z;
  if (vViewer.w > 0.) pixel *= coverage();
}
