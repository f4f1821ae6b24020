uniform vec3 uColor;
uniform vec4 uStyle;  // wind, rise, size, stretch
in vec3 position;
in vec4 aSeed;
out vec2 vPoint;
out vec3 vColor;

void main() {
  float near = .25 + aSeed.z * aSeed.z, phase = aSeed.w * 40.;
  // A few pass so close that they are out of focus.
  float blur = uStyle.w < 9. ? ramp(.95, 1., aSeed.z) : 0.;
  vec2 heading = uStyle.xy * vec2(1., -1.) + 1e-5;
  vec2 sway = sin(uDrift * vec2(.5, .37) + phase) * min(length(heading) * .3, .012) * step(uStyle.w, 9.);
  vec2 moved = heading * uDrift + sway + vec2(-uPan.x * 1.5, uPan.y * 1.5 + uPan.z * .5);
  vec2 centre = (fract(aSeed.xy + moved * near) * 1.2 - .1) * uView;

  float size = max(1.1, uStyle.z * (.5 + near) * (1. + blur * 5.) * sqrt(uView.x * uView.y) / 900.);
  vec2 along = normalize(heading * uView + vec2(0., sway.x * 2e3));
  vec2 corner = along * position.x * (1. + uStyle.w) + vec2(-along.y, along.x) * position.y;
  float twinkle = .7 + .3 * sin(uDrift * (1. + aSeed.w * 2.) + phase);
  vPoint = position.xy;
  vColor = uColor * twinkle * (.3 + near * .7) * (1. - blur * .85) * (1. + uMood.y * .3 + uMood.w) / (1. + uStyle.w * .06);
  gl_Position = vec4(toClip(centre + corner * size), 0., 1.);
}
