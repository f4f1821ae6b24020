import { type BufferGeometry, LatheGeometry, MathUtils, Vector2, Vector3 } from 'three';

const EYE_Z = 36;
const FLOOR_RADIUS = 3500;

/** The point of the floor that the resting camera sees `degrees` to the right, at a distance. */
export function atBearing(degrees: number, distance: number): Vector3 {
  const angle = MathUtils.degToRad(degrees);
  return new Vector3(Math.sin(angle) * distance, 0, EYE_Z - Math.cos(angle) * distance);
}

/** A point as GLSL. */
export function glslPoint(point: Vector3): string {
  return `vec3(${point.toArray().map((value) => value.toFixed(2))})`;
}

/** Turns an outline of radii and heights about the y axis. It faces outward if it is listed from the bottom up. */
export function lathe(outline: [number, number][], sides: number): BufferGeometry {
  const points = outline.map(([radius, height]) => new Vector2(radius, height));
  return new LatheGeometry(points, sides);
}

/** A disc that reaches the horizon. Its rings widen with their distance, so the detail is near the wells. */
export function floorDisc(rings: number, sides: number): BufferGeometry {
  const NEAR = 14;
  const radius = (ring: number) => NEAR * ((1 + FLOOR_RADIUS / NEAR) ** (ring / rings) - 1);
  return lathe(
    Array.from({ length: rings + 1 }, (_, n) => [radius(rings - n), 0]),
    sides,
  );
}
