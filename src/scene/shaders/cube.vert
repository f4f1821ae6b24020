in vec3 position;
in vec4 aPlace, aTurn, aSkin, aEye, aLamp, aStretch;
out vec3 vPoint;
out float vShade;
// Directions are in the cube's own space, so that the fragment shader never turns anything.
flat out vec3 vEye, vKey, vSide, vToLamp, vLamp, vColor;
flat out vec4 vSkin;  // mark, glow, alpha, sheen
flat out vec4 vViewer;  // its place, and whether to soften the outline

vec3 turned(vec3 v, vec4 q) { return v + 2. * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

void main() {
  const vec3 UP = vec3(1., -1., 1.);
  float size = aPlace.w, angle = length(aTurn.xyz);
  vec4 turn = vec4(aTurn.xyz / max(angle, 1e-5) * sin(angle / 2.), cos(angle / 2.));
  vec4 back = vec4(-turn.xyz, turn.w);

  vec3 stretch = vec3(.975 * aStretch.xy, 1.), squeeze = vec3(1., 1., max(aEye.w * uDepth, .02));
  vec3 offset = turned(position * stretch, turn) * UP * size;
  vec3 point = aPlace.xyz + vec3(offset.xy, offset.z - size / 2.) * squeeze;
  float w = 1. - point.z / aEye.z;
  vec2 screen = aEye.xy + (point.xy - aEye.xy) / w;
  gl_Position = vec4(toClip(screen) * w, w - .2, w);

  vec3 toLamp = vec3((aLamp.xy - aPlace.xy) / size, 1.1) * UP;
  vec3 color = unpack(aSkin.x);
  float sweep = (aPlace.x * .7 + aPlace.y) / uView.y - fract(uDrift * .09) * 6. + 1.5;
  vPoint = position;
  // Sides darken as they recede, so that they are never taken for a filled cell.
  vShade = mix((offset.z / size + .5) * 1.12, 1., step(1e-4, length(aTurn.xy)));
  vEye = turned(normalize((aEye.xyz - aPlace.xyz) * UP * vec3(uDepth, uDepth, 1.)), back);
  vec3 viewer = (aEye.xyz - aPlace.xyz) / squeeze * UP / size + vec3(0., 0., .5);
  vViewer = vec4(turned(viewer, back) / stretch, uJagged * step(1e-4, angle));
  vKey = turned(normalize(vec3(uLight.w, .85, .62)), back);
  vSide = turned(normalize(vec3(-sign(uLight.w), -.35, .1)), back);
  vToLamp = turned(normalize(toLamp), back);
  vLamp = unpack(aLamp.w) * aLamp.z / (1. + dot(toLamp, toLamp) * .16);
  vColor = mix(color, vec3(.2, .21, .25) + dot(color, vec3(.07, .13, .03)), aSkin.w);
  vSkin = vec4(aSkin.yz, aTurn.w, uDepth / (1. + sq(sweep * 9.)));
}
