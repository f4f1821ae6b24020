in vec4 aTint;  // sRGB colour, power
in vec4 aForm;  // half width (negative for a billboard), half height, shape, detail
out vec2 vPoint;
out vec4 vTint, vForm;

// The quad is a little larger than its shape, so that a soft edge is not cut off.
const float MARGIN = .04;
// A glow's rim is too faint to show, so its quad is smaller.
const float GLOW = 5., GLOW_SHOWN = .82;

void main() {
  vTint = aTint;
  vForm = vec4(abs(aForm.x), aForm.yzw);
  vPoint = position.xy * (vForm.xy + MARGIN * min(vForm.x, vForm.y)) * (aForm.z == GLOW ? GLOW_SHOWN : 1.);
  mat4 toView = modelViewMatrix * instanceMatrix;
  vec4 view = aForm.x < 0. ? toView[3] + vec4(vPoint * length(toView[0]), 0., 0.) : toView * vec4(vPoint, 0., 1.);
  gl_Position = projectionMatrix * view;
}
