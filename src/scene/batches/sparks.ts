import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Matrix4,
  Vector3,
  Vector4,
} from 'three';
import { rgbOf } from '../color.ts';
import { createParticles, type Particles } from '../materials/particles.ts';
import { LAYER, ORDER } from '../render/layers.ts';
import type { SharedUniforms } from '../uniforms.ts';
import { upload } from './batch.ts';
import vertex from './spark.vert?raw';

/** Places and lengths are in its parent's space. */
export interface Spark {
  x: number;
  y: number;
  z?: number;
  /** It is thrown at this angle, anticlockwise from the right, and the air stops it after `reach`. */
  angle: number;
  reach: number;
  /** How far it also flies toward the viewer. */
  depth?: number;
  radius: number;
  /** Its fall, each second squared. */
  gravity: number;
  color: number;
  /** Seconds. */
  life: number;
  delay?: number;
}

const CAPACITY = 3072;
const ATTRIBUTES = ['aStart', 'aThrow', 'aTint', 'aFall'];
const STRIDE = ATTRIBUTES.length * 4;
/** The clock starts over by then, before a float is too coarse for it, even in a match that never goes quiet. */
const MAX_CLOCK = 2000;
const start = new Vector3();
const end = new Vector3();

/** Streaks of light. Each is written once, and the shader moves it. */
export class Sparks {
  readonly mesh: Particles;
  /** Sparks are dim before this box of the plane z = 0 (left, bottom, right, top), so that they hide nothing. */
  readonly quiet = new Vector4();
  private readonly values = new InstancedInterleavedBuffer(new Float32Array(CAPACITY * STRIDE), STRIDE);
  private readonly clock = { value: 0 };
  private lastDeath = 0;
  private written = 0;
  private uploaded = 0;

  constructor(shared: SharedUniforms) {
    const uniforms = { uClock: this.clock, uQuiet: { value: this.quiet } };
    this.mesh = createParticles(shared, { count: CAPACITY, vertex, uniforms });
    this.mesh.renderOrder = ORDER.sparks;
    this.mesh.layers.set(LAYER.faint);
    this.values.setUsage(DynamicDrawUsage);
    ATTRIBUTES.forEach((name, index) => {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.values, 4, index * 4));
    });
  }

  add(parent: Matrix4, spark: Spark): void {
    const { x, y, z = 0, angle, reach, depth = 0, life, delay = 0 } = spark;
    const scale = start.setFromMatrixColumn(parent, 0).length();
    const birth = this.clock.value + delay;
    start.set(x, y, z).applyMatrix4(parent);
    end.set(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, z + depth);
    end.applyMatrix4(parent).sub(start);
    const values = [
      ...start,
      birth,
      ...end,
      life,
      ...rgbOf(spark.color),
      spark.radius * scale,
      spark.gravity * scale,
    ];
    this.values.set(values, (this.written++ % CAPACITY) * STRIDE);
    this.lastDeath = Math.max(this.lastDeath, birth + life);
  }

  begin(seconds: number): void {
    this.clock.value += seconds;
    if (this.clock.value > Math.min(this.lastDeath, MAX_CLOCK)) this.clear();
    this.quiet.setScalar(0);
  }

  clear(): void {
    this.clock.value = this.lastDeath = this.written = this.uploaded = 0;
  }

  end(): void {
    const count = Math.min(this.written, CAPACITY);
    this.mesh.visible = count > 0;
    this.mesh.geometry.instanceCount = count;
    if (this.written === this.uploaded) return;
    this.uploaded = this.written;
    upload(this.values, count * STRIDE);
  }
}
