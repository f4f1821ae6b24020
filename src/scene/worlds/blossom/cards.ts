import { BufferAttribute, BufferGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';

const CORNERS = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** An attribute for `cards`, from one list of numbers for each card. */
export function perCard(values: number[][]): BufferAttribute {
  const size = values[0].length;
  const array = new Float32Array(values.length * 4 * size);
  for (let corner = 0; corner < values.length * 4; corner++)
    array.set(values[Math.floor(corner / 4)], corner * size);
  return new BufferAttribute(array, size);
}

/** Squares for a shader to place, each with its `aSeed`. Thousands of instances would be slow without a GPU. */
export function cards(kit: Kit, count: number): BufferGeometry {
  const seeds = Array.from({ length: count }, () => [kit.random(), kit.random(), kit.random(), kit.random()]);
  const corners = new Float32Array(count * CORNERS.length).map((_, n) => CORNERS[n % CORNERS.length]);
  const indices = new Uint32Array(count * 6).map((_, n) => Math.floor(n / 6) * 4 + TRIANGLES[n % 6]);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(corners, 3))
    .setAttribute('normal', perCard(seeds.map(() => [0, 1, 0])))
    .setAttribute('aSeed', perCard(seeds))
    .setIndex(new BufferAttribute(indices, 1));
}
