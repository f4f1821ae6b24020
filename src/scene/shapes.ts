import { createMaterial } from './material.ts';
import { Pen } from './pen.ts';
import fragment from './shaders/shape.frag?raw';
import vertex from './shaders/shape.vert?raw';
import type { Shared } from './shared.ts';

/** A panel and rays need to be `detailed`, with what follows their colon. */
export const SHAPE = {
  /** A pane of dark glass with a lit edge: the size of its corners in pixels. */
  panel: 0,
  /** An outlined square with a faint fill. */
  tile: 1,
  /** A dashed square. */
  dashes: 2,
  /** A solid bar. */
  bar: 3,
  glow: 4,
  /** A horizontal streak with a white core. */
  flare: 5,
  ring: 6,
  /** Bright at the bottom and gone at the top. */
  trail: 7,
  /** Spokes of light: their angle. */
  rays: 8,
  hollowBar: 9,
};

/** Flat shapes of light and glass, cut out in the shader so that they are sharp at any size. */
export class Shapes extends Pen {
  private width = 0;
  private height = 0;
  private power = 0;
  private detail = 0;

  constructor(shared: Shared, layer: number) {
    const material = createMaterial(vertex, fragment, shared.uniforms);
    super({ material, layer, capacity: 1024, attributes: ['aBox', 'aStyle'] });
  }

  sized(width: number, height: number): this {
    this.width = width;
    this.height = height;
    return this;
  }

  /** 1 is its colour as given, and at 0 nothing is drawn. */
  lit(power: number): this {
    this.power = power;
    return this;
  }

  detailed(detail: number): this {
    this.detail = detail;
    return this;
  }

  add(shape: number, color: number): void {
    if (this.power <= 0) return;
    const { data } = this;
    const at = this.claim();
    data[at] = this.x;
    data[at + 1] = this.y;
    data[at + 2] = this.width / 2;
    data[at + 3] = this.height / 2;
    data[at + 4] = shape;
    data[at + 5] = color;
    data[at + 6] = this.power;
    data[at + 7] = this.detail;
  }
}
