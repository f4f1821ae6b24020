import { Batch } from './batch.ts';
import { createMaterial, type SharedUniforms } from './material.ts';
import fragment from './shaders/shape.frag?raw';
import vertex from './shaders/shape.vert?raw';

/** What `detail` means is given for each shape that has one. */
export const SHAPE = {
  /** A pane of dark glass with a lit edge: the size of its corners in pixels. */
  panel: 0,
  /** An outlined square with a faint fill. */
  tile: 1,
  /** A dashed square. */
  dashes: 2,
  /** A solid bar: how hollow it is, 0 to 1. */
  bar: 3,
  glow: 4,
  /** A horizontal streak with a white core. */
  flare: 5,
  /** Its radius, as a share of the shape's. */
  ring: 6,
  /** Bright at the bottom and gone at the top. */
  trail: 7,
  /** Spokes of light: their angle. */
  rays: 8,
};

/** Flat shapes of light and glass, cut out in the shader so that they are sharp at any size. */
export class Shapes extends Batch {
  constructor(shared: SharedUniforms, layer: number) {
    const material = createMaterial(vertex, fragment, shared);
    super({ material, layer, capacity: 1024, attributes: ['aBox', 'aStyle'] });
  }

  /** `x` and `y` are its centre. */
  add(
    shape: number,
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    power: number,
    detail = 0,
  ): void {
    if (power <= 0) return;
    const { data } = this;
    const at = this.claim();
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = width / 2;
    data[at + 3] = height / 2;
    data[at + 4] = shape;
    data[at + 5] = color;
    data[at + 6] = power;
    data[at + 7] = detail;
  }
}
