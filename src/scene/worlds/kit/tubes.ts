import { type BufferGeometry, CatmullRomCurve3, TubeGeometry, Vector3, type Vector3Tuple } from 'three';

/** A smooth tube through some points. Two points make a straight strut. */
export function tube(points: Vector3Tuple[], radius: number): BufferGeometry {
  const path = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return new TubeGeometry(path, points.length === 2 ? 1 : points.length * 3, radius, 4);
}
