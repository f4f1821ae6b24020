import { Euler, type Object3D, Vector3 } from 'three';
import { glslPoint } from '../kit/layout.ts';
import { RAINBOW } from '../kit/shaders.ts';

/** The tunnel runs from the resting eye, up and to the right, so that its gate shows beside the wells. */
const EYE = new Vector3(0, 8, 36);
const HEADING = new Euler(0.15, -0.415, 0, 'YXZ');

/** The gate lies this far along the course. */
const GATE_DEPTH = 460;
export const GATE_CENTRE = new Vector3(0, 0, -GATE_DEPTH).applyEuler(HEADING).add(EYE);

/** Puts an object into the course's space, where the tunnel runs along -z. */
export function placeOnCourse(object: Object3D): void {
  object.position.copy(EYE);
  object.rotation.copy(HEADING);
}

/** GLSL for everything in the tunnel. */
export const COURSE = /* glsl */ `${RAINBOW}
const float GATE_DEPTH = ${GATE_DEPTH.toFixed(1)}, TUNNEL_LENGTH = 660., TUNNEL_SPEED = 30.;
const vec3 AXIS = vec3(0., 0., 1.), GATE_CENTRE = ${glslPoint(GATE_CENTRE)};
const vec3 ROSE = vec3(1., .06, .3), GOLD = vec3(1., .5, .06);
uniform float uDropSurge, uQuadSurge;

// How far ahead a part of the tunnel is. It comes out of the gate, passes the wells, and starts again.
float depthOf(float start) { return GATE_DEPTH - fract(start + uTime * TUNNEL_SPEED / TUNNEL_LENGTH) * TUNNEL_LENGTH; }

// A drop sends a pulse down the tunnel, and a quad sends one back from the gate. This is their strength at a depth.
float pulseAt(float depth) {
  float sent = halo(depth - 50. - uSinceDrop * 380., 26.) * swell(uSinceDrop, .1, 1.5);
  return sent + 2. * halo(depth - GATE_DEPTH + uSinceQuad * 300., 45.) * swell(uSinceQuad, .2, 2.6);
}

// A quad is a jump: the gate opens wide, and the tunnel turns to gold and races. This runs from 0 to 1 and back.
float jump() { return ramp(.15, .8, uQuadSurge); }

// Takes a point of a straight tunnel, and bows it toward the piece. A drop makes it sag, a combo wrings it, and in danger it writhes.
vec3 bent(vec3 point) {
  float along = clamp(-point.z / GATE_DEPTH, 0., 1.), bow = 4. * along * (1. - along);
  point.xy *= mix(1., .7 + .4 * jump(), along * along) * (1. + pulseAt(-point.z) * .04);
  point = turned(point, AXIS, along * (1.3 + uCombo * 2.5) + uSteer * .3 + uTime * .02);
  point.xy += bow * (vec2(uSteer * 58., -uDropSurge * 16.) + sin(along * vec2(7., 9.) + uTime * vec2(.5, .4)) * (3. + uDanger * 20.));
  return point;
}

// A combo turns the rings to rose and gold, one after another.
vec3 hueAt(float phase) {
  float band = ramp(.1, .9, sin(phase * TAU));
  vec3 own = toLinear(mix(uAccent * vec3(.95, .75, 1.), uAccent2, band));
  own = mix(own, mix(ROSE, GOLD, band), ramp(0., .3, uCombo * 1.3 - phase * .25));
  own = mix(own, mix(GOLD, ROSE, band * .55) * 1.3, jump());
  return mix(own, rainbow(phase * .25), uTransformed);
}`;
