in vec3 position;
in vec4 aBox, aStyle;
out vec2 vPoint;
flat out vec2 vReach;
flat out vec3 vColor, vStyle;  // shape, power, detail

void main() {
  vReach = aBox.zw;
  vPoint = position.xy * (vReach + 1.);
  vColor = unpack(aStyle.y);
  vStyle = aStyle.xzw;
  gl_Position = vec4(toClip(aBox.xy + vPoint), 0., 1.);
}
