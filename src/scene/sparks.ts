import { LAYERS } from './batch.ts';
import { createMaterial } from './material.ts';
import { Pen } from './pen.ts';
import vertex from './shaders/spark.vert?raw';
import fragment from './shaders/speck.frag?raw';
import type { Shared } from './shared.ts';

/** Streaks of light. Each is written once and then moved by the shader. */
export class Sparks extends Pen {
  /** Seconds until it appears. */
  delay = 0;
  /** Sparks are dim inside this box (left, top, right, bottom), so that they hide nothing in it. */
  readonly quiet: Float32Array;
  /** For the shader: `clock` and `scrolled`. */
  private readonly moved: Float32Array;
  private width = 1;
  private gravity = 0;
  private angle = 0;
  private reach = 0;
  private life = 0;
  private clock = 0;
  private scrolled = 0;
  private lastDeath = 0;
  private written = 0;
  private uploaded = 0;

  constructor(shared: Shared) {
    const own = { uMoved: { value: new Float32Array(2) }, uQuiet: { value: new Float32Array(4) } };
    const material = createMaterial(vertex, fragment, { ...shared.uniforms, ...own });
    super({ material, layer: LAYERS.sparks, capacity: 3072, attributes: ['aFlight', 'aLife', 'aForce'] });
    this.quiet = own.uQuiet.value;
    this.moved = own.uMoved.value;
  }

  /** Resets the pen, to a width in pixels and a fall in pixels a second squared. */
  style(width: number, gravity: number): void {
    this.width = width;
    this.gravity = gravity;
    this.delay = 0;
  }

  /** The angle runs anticlockwise from the right. Air stops it after `reach` pixels. */
  thrown(angle: number, reach: number): this {
    this.angle = angle;
    this.reach = reach;
    return this;
  }

  lasting(seconds: number): this {
    this.life = seconds;
    return this;
  }

  add(color: number): void {
    const { data, angle, reach, life } = this;
    const at = (this.written++ % this.capacity) * this.stride;
    const birth = this.clock + this.delay;
    data[at] = this.x;
    data[at + 1] = this.y - this.scrolled;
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
    this.clock += seconds;
    // Starting over keeps the clock small enough for a float, even in a match that never goes quiet.
    if (this.clock > Math.min(this.lastDeath, 2000)) this.clear();
    this.quiet.fill(0);
  }

  scroll(pixels: number): void {
    this.scrolled += pixels;
  }

  clear(): void {
    this.clock = this.scrolled = this.lastDeath = this.written = this.uploaded = 0;
  }

  override end(): void {
    const count = Math.min(this.written, this.capacity);
    this.moved[0] = this.clock;
    this.moved[1] = this.scrolled;
    this.show(count);
    if (this.written !== this.uploaded) this.upload(count);
    this.uploaded = this.written;
  }
}
