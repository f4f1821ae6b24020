import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InstancedMesh,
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

/** Copies of one geometry in one draw call. The stage empties it before each frame, and a view fills it again. */
export class Batch {
  readonly mesh: InstancedMesh<BufferGeometry, Material>;
  protected count = 0;
  private readonly values: InstancedInterleavedBuffer;

  constructor({ geometry, material, capacity, order, attributes }: BatchOptions) {
    const stride = attributes.length * 4;
    this.values = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.values.setUsage(DynamicDrawUsage);
    attributes.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.values, 4, index * 4));
    });
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.renderOrder = order;
    this.mesh.layers.set(LAYER.play);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    // Without bounds, three.js would work them out from every copy in order to sort the batch.
    this.mesh.computeBoundingSphere();
  }

  get full(): boolean {
    return this.count === this.values.count;
  }

  begin(): void {
    this.count = 0;
  }

  end(): void {
    const { mesh, values, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    if (count === 0) return;
    for (const [buffer, stride] of [
      [mesh.instanceMatrix, 16],
      [values, values.stride],
    ] as const) {
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, count * stride);
      buffer.needsUpdate = true;
    }
  }

  /** Adds a copy, with four numbers for each attribute. Copies past the capacity are dropped. */
  protected push(matrix: Matrix4, values: readonly number[]): void {
    if (this.full) return;
    this.mesh.setMatrixAt(this.count, matrix);
    this.values.set(values, this.count++ * this.values.stride);
  }
}
