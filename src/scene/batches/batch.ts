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
  type TypedArray,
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
  /** Between two presses most batches stay as they are, and are not sent to the GPU again. */
  private readonly changed = { matrices: false, values: false };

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
    if (this.changed.matrices) upload(mesh.instanceMatrix, count * 16);
    if (this.changed.values) upload(values, count * values.stride);
    this.changed.matrices = this.changed.values = false;
  }

  /** Adds a copy, with four numbers for each attribute. Copies past the capacity are dropped. */
  protected push(matrix: Matrix4, values: readonly number[]): void {
    if (this.full) return;
    const index = this.count++;
    if (write(this.mesh.instanceMatrix.array, index * 16, matrix.elements)) this.changed.matrices = true;
    if (write(this.values.array, index * this.values.stride, values)) this.changed.values = true;
  }
}

/** Returns whether that changed anything. */
function write(target: TypedArray, at: number, numbers: readonly number[]): boolean {
  let changed = false;
  for (let n = 0; n < numbers.length; n++) {
    changed ||= target[at + n] !== Math.fround(numbers[n]);
    target[at + n] = numbers[n];
  }
  return changed;
}

/** A range that has not been drawn yet, as in a frame that was skipped, is kept. */
export function upload(buffer: BufferAttribute | InterleavedBuffer, length: number): void {
  const pending = buffer.updateRanges[0]?.count ?? 0;
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, Math.max(pending, length));
  buffer.needsUpdate = true;
}
