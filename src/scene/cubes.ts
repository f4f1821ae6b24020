import { Vector2, Vector3 } from 'three';
import { LAYERS } from './batch.ts';
import { chamferedCube } from './cube-model.ts';
import { createMaterial } from './material.ts';
import { Pen } from './pen.ts';
import fragment from './shaders/cube.frag?raw';
import vertex from './shaders/cube.vert?raw';
import type { Shared } from './shared.ts';

/** `plain` and `stone` are materials. The others are marks, which show in the skin that needs no colour. */
export const MARKS = {
  plain: 0,
  bar: 1,
  square: 2,
  triangle: 3,
  slash: 4,
  cross: 5,
  dot: 6,
  plus: 7,
  stone: 8,
  slab: 9,
};

/** Lit glass cubes. The pen keeps its fields from one cube to the next. */
export class Cubes extends Pen {
  /** Pixels toward the viewer. At 0 a cube's front face covers exactly its square of the screen. */
  z = 0;
  /** The axis of a turn, as long as its angle in radians, with y upward. */
  readonly turn = new Vector3();
  /** Its width and height, as multiples of its size. */
  readonly stretch = new Vector2(1, 1);
  alpha = 1;
  /** Light from within: 0 at rest, 1 nearly white, and below 0 dimmed. */
  glow = 0;
  grey = 0;
  /** 0 is a flat tile. */
  thickness = 1;
  /** The point of the screen that is seen head on, and the viewer's distance from it, in pixels. */
  readonly eye = new Vector3();
  /** A light among the cubes: its place on the screen, and its power in `z`. */
  readonly lamp = new Vector3();
  lampColor = 0;
  private size = 0;

  constructor(shared: Shared) {
    const material = createMaterial(vertex, fragment, shared.uniforms);
    material.depthTest = material.depthWrite = true;
    const attributes = ['aPlace', 'aTurn', 'aSkin', 'aEye', 'aLamp', 'aStretch'];
    super({ material, layer: LAYERS.cubes, capacity: 4096, attributes, model: chamferedCube() });
  }

  /** Puts all but the place, the size and the eye back to a plain cube's. */
  reset(): this {
    this.turn.set(0, 0, 0);
    this.stretch.set(1, 1);
    this.z = this.glow = this.grey = this.lamp.z = 0;
    this.alpha = this.thickness = 1;
    return this;
  }

  sized(size: number): this {
    this.size = size;
    return this;
  }

  add(color: number, mark: number): void {
    const { data } = this;
    const at = this.claim();
    data[at] = this.x;
    data[at + 1] = this.y;
    data[at + 2] = this.z;
    data[at + 3] = this.size;
    data[at + 4] = this.turn.x;
    data[at + 5] = this.turn.y;
    data[at + 6] = this.turn.z;
    data[at + 7] = this.alpha;
    data[at + 8] = color;
    data[at + 9] = mark;
    data[at + 10] = this.glow;
    data[at + 11] = this.grey;
    data[at + 12] = this.eye.x;
    data[at + 13] = this.eye.y;
    data[at + 14] = this.eye.z;
    data[at + 15] = this.thickness;
    data[at + 16] = this.lamp.x;
    data[at + 17] = this.lamp.y;
    data[at + 18] = this.lamp.z;
    data[at + 19] = this.lampColor;
    data[at + 20] = this.stretch.x;
    data[at + 21] = this.stretch.y;
  }
}
