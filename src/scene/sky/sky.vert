out vec2 vClip;
out vec3 vRay;

void main() {
  vec2 zoom = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  vClip = position.xy;
  vRay = vec3((position.xy + projectionMatrix[2].xy) / zoom, -1.) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1., 1.);
}
