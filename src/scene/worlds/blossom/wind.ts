import { Vector3 } from 'three';
import { glslPoint } from '../kit/layout.ts';

export const GREAT_TREE = new Vector3(-37, 0, -38);

/** GLSL for the trees and what blows from them. */
export const WIND = /* glsl */ `
uniform float uGust;
const vec3 GREAT_TREE = ${glslPoint(GREAT_TREE)};

// Where the wind holds a point of a tree. Trees lean with the piece, bow in a quad's gust, and toss in danger.
vec3 blown(vec3 point) {
  float give = sq(min(point.y / 34., 1.2)), phase = point.x * .07 + point.z * .05;
  float push = sin(uTime * .6 + phase) * .4 + uSteer * 1.3 + uGust * (5.5 + sin(uTime * 1.1 + phase * 2.) * 1.4);
  push += sin(uTime * 2.4 + phase * 3.) * uDanger * 1.3;
  return point + vec3(push, sin(uTime * .8 + phase * 2.) * .25 - uGust, 0.) * give;
}

// Turns a point of the plane z = 0 to face the camera.
vec3 facingCamera(vec3 point) { return point * mat3(viewMatrix); }
`;
