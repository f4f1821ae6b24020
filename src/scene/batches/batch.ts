import {
  type BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InstancedMesh,
  type InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  type Matrix4,
} from 'three';
import { LAYER } from '../render/layers.ts';

interface BatchOptions {
  geometry: BufferGeometry;
  material: Material;
  capacity: number;
  /** One of `ORDER`. */
  order: number;
  /** The names of the shader's `vec4` inputs for each copy. */
  attributes: string[];
}

const MATRIX_SIZE = 16;

/** Copies of one geometry in one draw call. The stage empties it before each frame, and a view fills it again. */
export class Batch {
  readonly mesh: InstancedMesh<BufferGeometry, Material>;
  protected count = 0;
  /** Each copy's matrix lies beside its attributes, so that a frame sends one buffer to the GPU. */
  private readonly copies: InstancedInterleavedBuffer;

  constructor({ geometry, material, capacity, order, attributes }: BatchOptions) {
    const stride = MATRIX_SIZE + attributes.length * 4;
    this.copies = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.copies.setUsage(DynamicDrawUsage);
    geometry.setAttribute('instanceMatrix', new InterleavedBufferAttribute(this.copies, MATRIX_SIZE, 0));
    attributes.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.copies, 4, MATRIX_SIZE + index * 4));
    });
    this.mesh = new InstancedMesh(geometry, material, 1);
    this.mesh.renderOrder = order;
    this.mesh.layers.set(LAYER.play);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    // Without bounds, three.js would work them out from every copy in order to sort the batch.
    this.mesh.computeBoundingSphere();
  }

  get full(): boolean {
    return this.count === this.copies.count;
  }

  begin(): void {
    this.count = 0;
  }

  end(): void {
    const { mesh, copies, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    if (count > 0) upload(copies, count * copies.stride);
  }

  /** Adds a copy, with four numbers for each attribute. Copies past the capacity are dropped. */
  protected push({ elements }: Matrix4, values: readonly number[]): void {
    if (this.full) return;
    const { array, stride } = this.copies;
    const start = this.count++ * stride;
    for (let n = 0; n < MATRIX_SIZE; n++) array[start + n] = elements[n];
    for (let n = 0; n < values.length; n++) array[start + MATRIX_SIZE + n] = values[n];
  }
}

/** A range that has not been drawn yet, as in a frame that was skipped, is kept. */
export function upload(buffer: BufferAttribute | InterleavedBuffer, length: number): void {
  const pending = buffer.updateRanges[0]?.count ?? 0;
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, Math.max(pending, length));
  buffer.needsUpdate = true;
}
