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
export const LAYERS = { backdrop: 0, motes: 1, wells: 2, under: 3, cubes: 4, over: 5, sparks: 6 };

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
  private gl: WebGL2RenderingContext | null = null;
  private glBuffer: WebGLBuffer | null = null;

  constructor({ material, layer, capacity, attributes, model = QUAD }: BatchOptions) {
    this.capacity = capacity;
    this.stride = attributes.length * 4;
    this.data = new Float32Array((capacity + 1) * this.stride);
    this.buffer = new InstancedInterleavedBuffer(this.data, this.stride).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    // The default range is endless, which three boxes at each draw.
    geometry.setIndex(model.indices).setDrawRange(0, model.indices.length);
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(model.positions), 3));
    attributes.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.renderOrder = layer;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  /** Three makes the GL buffer, again after a lost context, and has it bound when it calls back. */
  connect(gl: WebGL2RenderingContext): void {
    this.gl = gl;
    gl.canvas.addEventListener('webglcontextlost', () => {
      this.glBuffer = null;
    });
    this.buffer.onUpload(() => {
      this.glBuffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING);
    });
  }

  /** Called before the view draws. */
  begin(): void {
    this.count = 0;
  }

  /** Called after the view has drawn. */
  end(): void {
    this.show(this.count);
    this.upload(this.count);
  }

  show(count: number): void {
    this.mesh.visible = count > 0;
    this.mesh.geometry.instanceCount = count;
  }

  /** Where the next copy goes in `data`. Those past the capacity share a spare place that is not drawn. */
  protected claim(): number {
    return (this.count < this.capacity ? this.count++ : this.capacity) * this.stride;
  }

  /** Not through `updateRanges`, which three sorts and empties, with new arrays, at each upload. */
  protected upload(count: number): void {
    const { gl, glBuffer } = this;
    if (!gl || !glBuffer || count === 0) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, glBuffer);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, this.data, 0, count * this.stride);
  }
}
