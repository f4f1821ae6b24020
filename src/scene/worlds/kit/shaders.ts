/** GLSL for a bright colour of the rainbow. It comes round again with each whole `phase`. */
export const RAINBOW = /* glsl */ `
vec3 rainbow(float phase) { return toLinear(.6 + .4 * cos(TAU * (phase + vec3(0., .33, .67)))); }`;

/** GLSL for a line along each whole `x`. Where lines are finer than pixels, it gives their mean. */
export const RULED = /* glsl */ `
float ruled(float x, float width) {
  float blur = fwidth(x) + 1e-4;
  return mix(ramp(width / 2. + blur, width / 2. - blur, abs(fract(x + .5) - .5)) * min(width / blur, 1.), width, ramp(.25, .6, blur));
}`;

/** GLSL for particles with long streaks, which would smear over the whole screen as they pass the camera. */
export const NEAR_FADE = /* glsl */ `
float nearFade(vec3 point) { return ramp(30., 70., -(modelViewMatrix * vec4(point, 1.)).z); }`;

/** A `paint` function for things that are nothing but the light that their vertex shader gives as `vGlow`. */
export const PAINT_GLOW = /* glsl */ `
in vec3 vGlow;

void paint(inout Surface surface) {
  surface.color = vec3(0.);
  surface.glow = vGlow;
}`;
