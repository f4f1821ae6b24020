uniform vec3 uField;  // its bottom left corner in pixels, and pixels to a unit
in vec3 position;
in vec4 aBox;         // left, bottom, right and top, in units
out vec2 vAt;
flat out float vFrame;

void main() {
  vAt = mix(aBox.xy, aBox.zw, position.xy * vec2(.5, -.5) + .5);
  vFrame = float(gl_InstanceID > 0);
  // The frame stands in front of every cube, and so cuts them off at the field's edge.
  gl_Position = vec4(toClip(uField.xy + vAt * vec2(1., -1.) * uField.z), mix(.999, -.999, vFrame), 1.);
}
