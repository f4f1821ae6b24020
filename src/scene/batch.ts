import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type RawShaderMaterial,
} from 'three';

/** From back to front. */
export const LAYERS = { backdrop: 0, motes: 1, panels: 2, wells: 3, under: 4, cubes: 5, over: 6, sparks: 7 };

export interface Model {
  positions: number[];
  indices: number[];
}

const QUAD: Model = { positions: [-1, -1, 0, -1, 1, 0, 1, 1, 0, 1, -1, 0], indices: [0, 1, 2, 0, 2, 3] };

interface BatchOptions {
  material: RawShaderMaterial;
  layer: number;
  capacity: number;
  /** The shader's `vec4` inputs, in the order that they are written to `data`. */
  attributes: string[];
  model?: Model;
}

/** Copies of one model in one draw call. Its buffer has a fixed size, so no frame allocates. */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, RawShaderMaterial>;
  readonly capacity: number;
  protected readonly data: Float32Array;
  protected readonly stride: number;
  protected count = 0;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly range = { start: 0, count: 0 };

  constructor({ material, layer, capacity, attributes, model = QUAD }: BatchOptions) {
    this.capacity = capacity;
    this.stride = attributes.length * 4;
    this.data = new Float32Array((capacity + 1) * this.stride);
    this.buffer = new InstancedInterleavedBuffer(this.data, this.stride).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex(model.indices);
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(model.positions), 3));
    attributes.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.renderOrder = layer;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  /** Called before the view draws. */
  begin(): void {
    this.count = 0;
  }

  /** Called after the view has drawn. */
  end(): void {
    this.show(this.count);
    this.upload(0, this.count);
  }

  show(count: number): void {
    this.mesh.visible = count > 0;
    this.mesh.geometry.instanceCount = count;
  }

  /** Where the next copy goes in `data`. Those past the capacity share a spare place that is not drawn. */
  protected claim(): number {
    return (this.count < this.capacity ? this.count++ : this.capacity) * this.stride;
  }

  protected upload(first: number, count: number): void {
    if (count === 0) return;
    this.range.start = first * this.stride;
    this.range.count = count * this.stride;
    this.buffer.updateRanges[0] = this.range;
    this.buffer.needsUpdate = true;
  }
}
