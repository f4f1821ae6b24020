import { Vector4 } from 'three';
import { Batch, LAYERS } from './batch.ts';
import { createMaterial, type SharedUniforms } from './material.ts';
import vertex from './shaders/spark.vert?raw';
import fragment from './shaders/speck.frag?raw';

/** Streaks of light. Each is written once and then moved by the shader. Set the public fields, then `add`. */
export class Sparks extends Batch {
  /** Pixels. */
  width = 1;
  /** Pixels a second squared, downward. */
  gravity = 0;
  /** Seconds until it appears. */
  delay = 0;
  /** Sparks are dim inside this box (left, top, right, bottom), so that they hide nothing in it. */
  readonly quiet: Vector4;
  private readonly clock: { value: number };
  private readonly scrolled: { value: number };
  private lastDeath = 0;
  private written = 0;
  private uploaded = 0;

  constructor(shared: SharedUniforms) {
    const uniforms = {
      ...shared,
      uClock: { value: 0 },
      uScrolled: { value: 0 },
      uQuiet: { value: new Vector4() },
    };
    const material = createMaterial(vertex, fragment, uniforms);
    super({ material, layer: LAYERS.sparks, capacity: 3072, attributes: ['aFlight', 'aLife', 'aForce'] });
    this.quiet = uniforms.uQuiet.value;
    this.clock = uniforms.uClock;
    this.scrolled = uniforms.uScrolled;
  }

  /** Resets the pen. */
  style(width: number, gravity: number): void {
    this.width = width;
    this.gravity = gravity;
    this.delay = 0;
  }

  /** Air stops it after `reach` pixels. The angle runs anticlockwise from the right. */
  add(x: number, y: number, angle: number, reach: number, color: number, life: number): void {
    const { data } = this;
    const at = (this.written++ % this.capacity) * this.stride;
    const birth = this.clock.value + this.delay;
    data[at] = x;
    data[at + 1] = y - this.scrolled.value;
    data[at + 2] = Math.cos(angle) * reach;
    data[at + 3] = -Math.sin(angle) * reach;
    data[at + 4] = birth;
    data[at + 5] = life;
    data[at + 6] = color;
    data[at + 7] = this.width;
    data[at + 8] = this.gravity;
    this.lastDeath = Math.max(this.lastDeath, birth + life);
  }

  step(seconds: number): void {
    this.clock.value += seconds;
    // Starting over keeps the clock small enough for a float, even in a match that never goes quiet.
    if (this.clock.value > Math.min(this.lastDeath, 2000)) this.clear();
    this.quiet.set(0, 0, 0, 0);
  }

  scroll(pixels: number): void {
    this.scrolled.value += pixels;
  }

  clear(): void {
    this.clock.value = this.scrolled.value = this.lastDeath = this.written = this.uploaded = 0;
  }

  override end(): void {
    const count = Math.min(this.written, this.capacity);
    this.show(count);
    if (this.written !== this.uploaded) this.upload(0, count);
    this.uploaded = this.written;
  }
}
