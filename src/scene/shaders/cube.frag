in vec3 vPoint;
flat in vec3 vEye, vKey, vSide, vToLamp, vLamp, vColor;
flat in vec4 vSkin;

void main() {
  int mark = int(vSkin.x + .5);
  float glow = vSkin.y, glass = mark < 8 ? 1. : .25;
  vec3 reach = abs(vPoint);
  vec3 normal = normalize(max(reach - .385, 0.) * sign(vPoint));
  bool front = reach.z >= max(reach.x, reach.y), side = reach.x > reach.y;
  vec2 face = front ? vPoint.xy : side ? vPoint.zy : vPoint.xz;
  vec2 slant = front ? vEye.xy : side ? vEye.zy : vEye.xz;
  float blur = length(fwidth(vPoint)) * .45;

  vec3 base = vColor * vColor;
  float key = max(dot(normal, vKey), 0.);
  vec3 color = base * (.1 + .62 * key * key * uLight.rgb + .1 * key);

  // A window into the glass. The core lies deep in it, so it shifts with the view.
  float edge = roundBox(face, vec2(.335), .07);
  float window = ramp(blur, -blur, edge);
  vec2 deep = face - slant * .3;
  float wall = ramp(-blur - .01, blur + .03, roundBox(deep, vec2(.27), .06));
  float core = 1. / (1. + 15. * dot(deep + vec2(0., .08), deep + vec2(0., .08)));
  vec3 inside = base * (.14 + core * (.95 + .15 * uMood.y)) + (vColor * .5 + .06) * core * core * core * .3;
  inside = mix(inside, base * (.42 - deep.y * .95 + .1 * core), wall * .85);
  color = mix(color, inside * (.35 + .65 * key / .53), window * glass * uDepth);
  color += (base * .5 + .04) * ramp(blur + .014, 0., abs(edge)) * (.55 - face.y * 1.1) * glass * uDepth;
  color += (vColor * .1 + .035) * window * ramp(-blur, blur, face.y - .1 + face.x * uLight.w * .7) * (face.y + .2) * glass * uDepth * 1.6;
  color += base * (1. - uDepth) * .45 * glass;

  float shine = max(dot(normal, normalize(vKey + vEye)), 0.);
  color += mix(uLight.rgb, vColor, .3) * pow(shine, 46.) * (.25 + .75 * glass) * (.2 + .65 * uDepth);
  color += (uAccent2 * .14 + base * .5) * sq(sq(max(dot(normal, vSide), 0.)));
  color += vLamp * (base * .7 + .2) * sq(max(dot(normal, vToLamp), 0.));
  color += (base * .3 + .025) * vSkin.w;

  if (mark == 8) color *= 1. - .4 * window * ramp(.22, .28, abs(fract((face.x + face.y) * 3.) - .5));
  if (mark == 9) color *= 1. - .6 * window;
  color = glow < 0. ? color * (1. + glow) : color + base * glow * 1.5 + glow * glow * 1.1;

  if (uPatterns > 0. && mark < 8) {
    float ink = markDistance(mark, face);
    bool pale = dot(vColor, vec3(.21, .72, .07)) > .52;
    color = mix(color, base * .75, window * .7);
    color = mix(color, vec3(pale ? .004 : 1.), ramp(blur, -blur, ink));
  }
  pixel = vec4(sqrt(max(color, 0.)), 1.) * vSkin.z;
}
