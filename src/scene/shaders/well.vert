in vec3 position;
in vec4 aBox, aRim, aMore, aGuide;  // left, bottom, cell, alpha; rim colour and power, lamp colour, danger
out vec2 vCell;
flat out vec4 vRim, vMore, vGuide;
flat out vec3 vLampColor;
flat out vec2 vSkin;  // alpha, danger

uniform vec3 uMargin;  // beside, below and above the well

void main() {
  vCell = vec2(5. + position.x * (5. + uMargin.x), position.y > 0. ? -uMargin.y : 20. + uMargin.z);
  vRim = vec4(unpack(aRim.x), aRim.y);
  vLampColor = unpack(aRim.z);
  vMore = aMore;
  vGuide = aGuide;
  vSkin = vec2(aBox.w, aRim.w);
  gl_Position = vec4(toClip(aBox.xy + vCell * vec2(1., -1.) * aBox.z), 0., 1.);
}
