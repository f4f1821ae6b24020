import { type BufferGeometry, MathUtils, PlaneGeometry } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

const perlin = new ImprovedNoise();
const OCTAVE_WEIGHTS = [0.55, 0.28, 0.14, 0.07];

/** Sharp crests with gullies between them, from 0 to about 1. The largest are about one unit apart. */
export function ridges(x: number, z: number): number {
  let sum = 0;
  let crest = 1;
  for (let octave = 0, scale = 1; octave < OCTAVE_WEIGHTS.length; octave++, scale *= 2.1) {
    const height = (1 - Math.abs(perlin.noise(x * scale, octave + 0.5, z * scale)) * 1.6) ** 2;
    sum += height * OCTAVE_WEIGHTS[octave] * crest;
    crest = Math.min(1, height * 1.6);
  }
  return sum;
}

export interface TerrainOptions {
  /** The radii of its inner and outer edges. */
  from: number;
  to: number;
  rings: number;
  spokes: number;
  heightAt(x: number, z: number): number;
}

/** Land all around the origin. It is finest near by and straight ahead, and has no triangles under the floor. */
export function createTerrain({ from, to, rings, spokes, heightAt }: TerrainOptions): BufferGeometry {
  const land = new PlaneGeometry(2, 1, spokes, rings).deleteAttribute('uv');
  const points = land.getAttribute('position');
  for (let n = 0; n < points.count; n++) {
    const side = points.getX(n);
    const angle = Math.PI * MathUtils.lerp(side, side ** 5, 0.64);
    const radius = MathUtils.lerp(from, to, (points.getY(n) + 0.5) ** 1.6);
    const [x, z] = [Math.sin(angle) * radius, -Math.cos(angle) * radius];
    points.setXYZ(n, x, heightAt(x, z), z);
  }
  land.computeVertexNormals();
  const corners = land.getIndex()?.array ?? [];
  const kept: number[] = [];
  for (let n = 0; n < corners.length; n += 3) {
    const top = Math.max(points.getY(corners[n]), points.getY(corners[n + 1]), points.getY(corners[n + 2]));
    if (top > 0) kept.push(corners[n], corners[n + 1], corners[n + 2]);
  }
  return land.setIndex(kept);
}
