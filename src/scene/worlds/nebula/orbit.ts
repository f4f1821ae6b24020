import { type Object3D, Vector3 } from 'three';

export const PLANET = { centre: new Vector3(138, 55, -250), radius: 40 };
/** The ring passes under the wells, so its plane leans toward them. */
const RING_AXIS = new Vector3(-0.24, 1, 0.215).normalize();

/** Puts an object into the planet's space, where the ring lies in the plane y = 0. */
export function placeAtPlanet(object: Object3D): void {
  object.position.copy(PLANET.centre);
  object.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), RING_AXIS);
}

/** GLSL for everything in the ring. Lengths are world units from the planet's centre. */
export const ORBIT = /* glsl */ `
const vec3 PLANET_CENTRE = vec3(${PLANET.centre.toArray().map((value) => value.toFixed(1))});
const vec3 RING_AXIS = vec3(${RING_AXIS.toArray()});
const float PLANET_RADIUS = ${PLANET.radius.toFixed(1)}, RING_INNER = 54., RING_OUTER = 330.;

// How much dust the ring has at a radius, from 0 to 1.
float ringDust(float radius) {
  float bands = noise(vec2(radius * .035, 11.)).x * .6 + noise(vec2(radius * .16, 3.)).y * .4;
  float gaps = ramp(2., 6., abs(radius - 92.)) * ramp(3., 8., abs(radius - 150.)) * ramp(6., 16., abs(radius - 222.));
  return ramp(.28, .75, bands) * gaps * ramp(RING_INNER, RING_INNER + 5., radius) * ramp(RING_OUTER, RING_OUTER - 60., radius);
}

// A quad sends a wave out through the ring. This is its strength at a radius.
float ringWave(float radius) {
  const float SPEED = 150.;
  return halo(radius - RING_INNER - uSinceQuad * SPEED, 13.) * swell(uSinceQuad, .15, 3.);
}

vec3 spectrum(float phase) { return toLinear(.62 + .38 * cos(TAU * (phase + vec3(0., .33, .67)))); }
`;
