import {
  type BufferGeometry,
  Color,
  InstancedBufferAttribute,
  type InstancedMesh,
  type Material,
} from 'three';
import { upload } from '../../batches/batch.ts';
import type { Moment } from '../../moments.ts';
import type { Kit, MeshOptions } from './kit.ts';

/** Ages stop here, so that a float keeps them exact however long the page runs. */
const MAX_AGE = 1000;

/**
 * The cubes that a player has cleared, as things of the world. The material's vertex shader moves each from
 * `vec4 aOrigin` (where it was cleared, and the seconds since), with its linear `vec3 aTint` and its `vec4 aSeed`.
 */
export class ClearedCubes {
  readonly mesh: InstancedMesh;
  private readonly origins;
  private readonly tints;
  private added = 0;

  /** Past `capacity`, each new one takes the place of the oldest. */
  constructor(
    kit: Kit,
    geometry: BufferGeometry,
    material: Material,
    capacity: number,
    options?: MeshOptions,
  ) {
    this.origins = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4);
    this.tints = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
    geometry.setAttribute('aOrigin', this.origins).setAttribute('aTint', this.tints);
    this.mesh = kit.instances(geometry, material, { count: capacity, ...options });
    // One copy without a colour is there from the start, so that the shader is warm before the first clear.
    this.origins.setXYZW(0, 0, -MAX_AGE, 0, 0);
    this.mesh.count = 1;
  }

  handleMoment(moment: Moment): void {
    if (moment.type !== 'clear') return;
    for (const { position, color } of moment.cubes) {
      const index = this.added++ % this.origins.count;
      this.origins.setXYZW(index, position.x, position.y, position.z, 0);
      new Color(color).toArray(this.tints.array, index * 3);
    }
    this.mesh.count = Math.max(1, Math.min(this.added, this.origins.count));
    this.tints.needsUpdate = true;
  }

  update(seconds: number): void {
    const { origins } = this;
    if (this.added === 0) return;
    for (let n = 0; n < this.mesh.count; n++) origins.setW(n, Math.min(MAX_AGE, origins.getW(n) + seconds));
    upload(origins, this.mesh.count * origins.itemSize);
  }
}
