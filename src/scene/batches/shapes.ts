import { Matrix4, PlaneGeometry } from 'three';
import { rgbOf } from '../color.ts';
import { createUnlitMaterial } from '../materials/unlit-material.ts';
import { LAYER } from '../render/layers.ts';
import type { SharedUniforms } from '../uniforms.ts';
import { Batch } from './batch.ts';
import fragment from './shape.frag?raw';
import vertex from './shape.vert?raw';

/** `shape.frag` has the same numbers, and `shape.vert` has the glow's. */
export const SHAPE = {
  /** A pane of dark glass with a lit edge. Its `detail` is the radius of its corners. */
  panel: 0,
  /** An outlined square with a faint fill. */
  tile: 1,
  /** A dashed square. */
  dashes: 2,
  bar: 3,
  hollowBar: 4,
  glow: 5,
  /** A horizontal streak with a white core. */
  flare: 6,
  /** It is hidden within `detail` to the left and right of its centre. */
  ring: 7,
  /** Bright at the bottom and gone at the top. */
  trail: 8,
  /** Spokes of light, which shift as its `detail` grows. */
  rays: 9,
};

export interface Shape {
  /** One of `SHAPE`. */
  shape: number;
  /** Its centre and size, in its parent's space. */
  x: number;
  y: number;
  z?: number;
  width: number;
  height: number;
  color: number;
  /** 1 is its colour as given, and at 0 nothing is drawn. */
  power: number;
  detail?: number;
  /** It turns to the camera, where it would otherwise lie in its parent's plane. */
  billboard?: boolean;
}

/** The parent of whatever is placed in world units. */
export const WORLD_SPACE = new Matrix4();
const matrix = new Matrix4();

/** Flat shapes of light and glass. The shader cuts them out, so they are sharp at any size. */
export class Shapes extends Batch {
  constructor(shared: SharedUniforms, order: number) {
    const material = createUnlitMaterial(shared, { vertex, fragment });
    const geometry = new PlaneGeometry(2, 2);
    super({ geometry, material, capacity: 1536, order, attributes: ['aTint', 'aForm'] });
    this.mesh.layers.set(LAYER.faint);
  }

  add(
    parent: Matrix4,
    { shape, x, y, z = 0, width, height, color, power, detail = 0, billboard }: Shape,
  ): void {
    if (power <= 0) return;
    matrix.makeTranslation(x, y, z).premultiply(parent);
    const [red, green, blue] = rgbOf(color);
    // A negative width tells the shader to face the camera.
    this.push(matrix, [
      red,
      green,
      blue,
      power,
      billboard ? -width / 2 : width / 2,
      height / 2,
      shape,
      detail,
    ]);
  }
}
