in vec4 aTint;  // sRGB colour, opacity
in vec4 aStyle;  // mark, glow, grey
out vec4 vTint;
out vec3 vStyle, vAxisX, vAxisY;

// Cubes are a little smaller than their cells, which leaves a seam between them.
const vec3 SEAMED = vec3(.975, .975, 1.);
const vec3 ASH = vec3(.2, .21, .25), ASH_FROM_COLOR = vec3(.07, .13, .03);

void shape(inout vec3 point, inout vec3 direction) {
  point *= SEAMED;
  vTint = vec4(toLinear(mix(aTint.rgb, ASH + dot(aTint.rgb, ASH_FROM_COLOR), aStyle.z)), aTint.a);
  vStyle = aStyle.xyz;
  vAxisX = normalize(instanceMatrix[0].xyz);
  vAxisY = normalize(instanceMatrix[1].xyz);
}
