uniform vec3 uColor, uWind;
uniform vec2 uForm;  // size, stretch

// Motes fill this box, and wrap around in it. It ends behind the wells, and keeps level with the camera.
const vec3 BOX = vec3(150., 64., 70.);
const float BOX_FRONT = -3.;
const float UNITS_PER_SCREEN = 30., RADIUS_PER_SIZE = .075;

// In a travel, motes become streaks of this length that rush at the eye. The box draws back by as much.
const float STREAK = 14.;

Particle particle(vec4 seed) {
  float phase = seed.w * 40.;
  vec3 speed = uWind * UNITS_PER_SCREEN * (.7 + seed.w * .6);
  vec3 wander = sin(uTime * vec3(.5, .37, .29) + phase) * .6 / (1. + uForm.y);
  vec3 centre = vec3(0., cameraPosition.y + 6., BOX_FRONT - BOX.z / 2. - STREAK * uTravel);
  vec3 within = fract(seed.xyz + (speed * uTime - vec3(0., centre.y, 0.)) / BOX) - .5;
  // Each mote joins the rush at its own moment, and is dark while it jumps there.
  float joined = uTravel * 2.5 - .15 - seed.w * 1.5, rushes = step(0., joined);
  within.z = mix(within.z, fract(seed.z + uTime * .13) - .5, rushes);
  float twinkle = .7 + .3 * sin(uTime * (1. + seed.w * 2.) + phase);
  float radius = uForm.x * RADIUS_PER_SIZE * (.6 + .8 * fract(phase));
  vec3 light = uColor * twinkle * ramp(.5, .4, peak(abs(within))) * (1. + uBeat * .3 + uFlash) / (1. + uForm.y * .14);
  light *= ramp(0., .15, abs(joined));
  vec3 point = centre + within * BOX + wander;
  if (rushes > 0.) {
    vec3 glow = mix(toLinear(mix(uAccent, uAccent2, seed.x)), vec3(1.), .3) * 2.5;
    return Particle(point, .13, glow * ramp(0., .3, joined) * ramp(.5, .4, abs(within.z)), vec3(0., 0., STREAK * uTravel));
  }
  return Particle(point, radius, light, normalize(speed + 1e-4) * radius * uForm.y);
}
