in vec4 aRim, aMeter, aState;
out vec2 vCell;
out vec4 vRim, vMeter, vState;

void main() {
  vCell = position.xy;
  vRim = aRim;
  vMeter = aMeter;
  vState = aState;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
}
