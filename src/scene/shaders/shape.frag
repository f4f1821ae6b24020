in vec2 vPoint;
flat in vec2 vReach;
flat in vec3 vColor, vStyle;

void main() {
  int shape = int(vStyle.x + .5);
  float power = vStyle.y, detail = vStyle.z, blur = fwidth(vPoint.x) * .7;
  vec2 p = clamp(vPoint / vReach, -1., 1.);
  vec3 color;
  float cover = 0.;

  if (shape == 0) {
    float edge = roundBox(vPoint, vReach, detail), inside = ramp(blur, -blur, edge);
    vec2 corner = vReach - abs(vPoint);
    float bracket = ramp(detail * 3., detail, max(corner.x, corner.y));
    float line = ramp(blur + .7, 0., abs(edge + .8)) * (.26 + .74 * bracket);
    float header = ramp(detail * 5., 0., vPoint.y + vReach.y);
    color = (uSky * .5 + vColor * (.025 + .1 * header + .07 * ramp(-detail * 2., 0., edge))) * inside + vColor * line;
    cover = inside * (.9 + .1 * uOverlay);
  } else if (shape <= 2) {
    float edge = roundBox(vPoint, vReach * .92, vReach.x * .2), width = max(vReach.x * .06, .6);
    float line = ramp(width + blur, width - blur, abs(edge + width));
    float fill = ramp(blur, -blur, edge) * (.16 + .26 * ramp(-vReach.x * .6, 0., edge));
    if (shape == 2) line *= step(.36, min(abs(p.x), abs(p.y)));
    color = mix(vColor, vec3(1.), .3 + .4 * uPatterns) * line + vColor * fill * (1. - line) * (shape == 2 ? .4 : 1.);
    cover = max(line, fill);
  } else if (shape == 3 || shape == 9) {
    float edge = roundBox(vPoint, vReach, min(vReach.x, vReach.y) * .6), width = max(1., vReach.x * .36);
    cover = ramp(blur, -blur, edge);
    color = vColor * cover * (shape == 3 ? 1. : 1. - .6 * ramp(-width + blur, -width - blur, edge));
  } else if (shape == 4) {
    float r = dot(p, p);
    color = vColor * sq(max(1. - r, 0.)) / (1. + 9. * r);
  } else if (shape == 5) {
    float along = sq(1. - p.x * p.x), across = 1. - abs(p.y);
    color = (vColor * across * across * across * .8 + ramp(.8, 1., across) * along) * along;
  } else if (shape == 6) {
    float r = length(p), behind = 1. - r / .95;
    float wake = ramp(-.012, 0., behind) * ramp(.3, 0., behind);
    color = (vColor * wake * wake * wake * .6 + (vColor + .4) * ramp(.014, 0., abs(behind))) * ramp(1., .97, r);
  } else if (shape == 7) {
    color = vColor * sq(p.y * .5 + .5) * ramp(1., .75, abs(p.x)) * (.7 + .5 * p.x * p.x);
  } else {
    float angle = atan(p.y, p.x + 1e-5), r = min(length(p), 1.);
    float spokes = (sin(angle * 13. + detail) * .5 + .5) * (sin(angle * 22. - detail * 1.7) * .3 + .7);
    color = vColor * (spokes * spokes * ramp(.02, .4, r) * 2.4 + .3) * sq(1. - r);
  }
  pixel = lit(color * power, cover * min(power, 1.));
}
