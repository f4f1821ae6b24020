in vec2 vCorner;
in vec3 vLight;

void main() {
  float soft = max(1. - dot(vCorner, vCorner), 0.);
  gl_FragColor = lightPixel(vLight * sq(sq(soft)), 0.);
}
