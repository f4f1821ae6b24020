import { BufferGeometry, Vector3 } from 'three';

/** `cube.frag` assumes this too. */
const BEVEL = 0.1;

/** A unit cube with its edges and corners cut off. It has 44 triangles, and the cubes' shader rounds their normals. */
export function createCubeGeometry(): BufferGeometry {
  const points: Vector3[] = [];
  const indices: number[] = [];
  for (let corner = 0; corner < 8; corner++) {
    for (let axis = 0; axis < 3; axis++) {
      const along = (a: number) => (corner & (1 << a) ? 1 : -1) * (a === axis ? 0.5 : 0.5 - BEVEL);
      points.push(new Vector3(along(0), along(1), along(2)));
    }
  }
  const triangle = (a: number, b: number, c: number) => {
    const outward = points[b].clone().cross(points[c]).dot(points[a]) > 0;
    indices.push(a, outward ? b : c, outward ? c : b);
  };
  const quad = (a: number, b: number, c: number, d: number) => {
    triangle(a, b, c);
    triangle(a, c, d);
  };
  for (let corner = 0; corner < 8; corner++) {
    triangle(corner * 3, corner * 3 + 1, corner * 3 + 2);
    for (let axis = 0; axis < 3; axis++) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      const at = (flips: number, face: number) => (corner ^ flips) * 3 + face;
      if (!(corner & (1 << axis))) quad(at(0, u), at(0, v), at(1 << axis, v), at(1 << axis, u));
      if (corner & ~(1 << axis)) continue;
      quad(at(0, axis), at(1 << u, axis), at((1 << u) | (1 << v), axis), at(1 << v, axis));
    }
  }
  const geometry = new BufferGeometry().setFromPoints(points).setIndex(indices);
  geometry.computeVertexNormals();
  return geometry;
}
