uniform float uClock;
uniform vec4 uQuiet;
in vec4 aStart;  // place, birth
in vec4 aThrow;  // the whole way that it flies, life
in vec4 aTint;  // sRGB colour, radius
in vec4 aFall;  // gravity

const float DRAG = 3.4;
const float SHUTTER_SECONDS = .022;

Particle particle(vec4 seed) {
  float age = uClock - aStart.w, left = 1. - age / max(aThrow.w, 1e-3);
  if (age < 0. || left < 0.) return Particle(vec3(0.), 0., vec3(0.), vec3(0.));
  float pace = exp(-DRAG * age);
  vec3 fall = vec3(0., -aFall.x * age, 0.);
  vec3 point = aStart.xyz + aThrow.xyz * (1. - pace) + fall * age / 2.;
  vec2 crossing = mix(cameraPosition.xy, point.xy, cameraPosition.z / max(cameraPosition.z - point.z, 1.));
  vec2 quiet = step(uQuiet.xy, crossing) * step(crossing, uQuiet.zw);
  vec3 light = (toLinear(aTint.rgb) * 2.4 + sq(sq(left)) * .5) * sq(min(left * 2., 1.)) * (1. - .93 * quiet.x * quiet.y);
  return Particle(point, aTint.w * (.55 + .45 * left), light, (aThrow.xyz * DRAG * pace + fall) * SHUTTER_SECONDS);
}
