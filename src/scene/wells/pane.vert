in float aPart;
in vec4 aRim, aEye, aLampColor, aLamp, aGuide;
out vec4 vPoint, vRim, vEye, vLampColor, vLamp, vGuide;

void main() {
  vPoint = vec4(position, aPart);
  vRim = aRim;
  vEye = aEye;
  vLampColor = aLampColor;
  vLamp = aLamp;
  vGuide = aGuide;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
}
