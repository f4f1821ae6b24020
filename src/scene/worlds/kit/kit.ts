import {
  type BufferGeometry,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MathUtils,
  Matrix4,
  Mesh,
  Object3D,
  type ShaderMaterial,
} from 'three';
import { LitMaterial, type LitOptions } from '../../materials/lit-material.ts';
import { createParticles, type ParticleOptions, type Particles } from '../../materials/particles.ts';
import { createUnlitMaterial, type UnlitOptions } from '../../materials/unlit-material.ts';
import { LAYER } from '../../render/layers.ts';
import type { SharedUniforms } from '../../uniforms.ts';

export interface MeshOptions {
  /** It casts the sun's shadow. Every lit mesh receives it. */
  shadow?: boolean;
  /** Its shader calls `mirrored`. A world that has such a mesh is drawn twice. */
  mirror?: boolean;
  /** It is too small, too far or too dim to be missed in a reflection during play. */
  faint?: boolean;
  /** Clear things are drawn from the lowest order to the highest, which is 1. */
  order?: number;
}

/** What a world is built with. Whatever it makes is added to the world, as one draw call. */
export class Kit {
  readonly root = new Group();
  hasMirror = false;

  constructor(
    readonly shared: SharedUniforms,
    /** The share of its triangles and particles that a world makes at this tier, from 0.3 to 1. */
    readonly detail: number,
  ) {
    MathUtils.seededRandom(1);
  }

  /** A random number that is the same on every visit. */
  random(min = 0, max = 1): number {
    return MathUtils.lerp(min, max, MathUtils.seededRandom());
  }

  /** How many things to make at this tier, of `atHigh`. */
  count(atHigh: number): number {
    return Math.ceil(atHigh * this.detail);
  }

  /** How many segments to give one side of a surface at this tier, of `atHigh`. */
  segments(atHigh: number): number {
    return Math.max(3, Math.round(atHigh * Math.sqrt(this.detail)));
  }

  lit(options: LitOptions): LitMaterial {
    return new LitMaterial(this.shared, options);
  }

  /** Its fragment shader writes premultiplied linear light, and should pass it through `graded`. */
  unlit(options: UnlitOptions): ShaderMaterial {
    return createUnlitMaterial(this.shared, options);
  }

  mesh(geometry: BufferGeometry, material: Material, options: MeshOptions = {}): Mesh {
    return this.add(new Mesh(geometry, material), options);
  }

  /** Copies of a geometry, each of which `place` moves, turns and scales. Shaders get four random numbers as `aSeed`. */
  instances(
    geometry: BufferGeometry,
    material: Material,
    {
      count,
      place,
      ...options
    }: MeshOptions & { count: number; place?(copy: Object3D, index: number): void },
  ): InstancedMesh {
    const mesh = new InstancedMesh(geometry, material, count);
    const seeds = Float32Array.from({ length: count * 4 }, () => this.random());
    geometry.setAttribute('aSeed', new InstancedBufferAttribute(seeds, 4));
    for (let index = 0; index < count; index++) {
      const copy = new Object3D();
      place?.(copy, index);
      mesh.setMatrixAt(index, new Matrix4().compose(copy.position, copy.quaternion, copy.scale));
    }
    return this.add(mesh, options);
  }

  particles({ faint, ...options }: ParticleOptions & Pick<MeshOptions, 'faint'>): Particles {
    return this.add(createParticles(this.shared, options), { faint });
  }

  /** Call it once the world is built. Only shaders move its meshes, so three.js need not place them in each frame. */
  fixPlaces(): void {
    this.root.traverse((object) => {
      object.updateMatrix();
      object.matrixAutoUpdate = false;
    });
  }

  dispose(): void {
    this.root.removeFromParent();
    this.root.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      object.geometry.dispose();
      object.material.dispose();
      if (object instanceof InstancedMesh) object.dispose();
    });
  }

  private add<T extends Mesh>(mesh: T, { shadow = false, mirror = false, faint, order = 0 }: MeshOptions): T {
    // Shaders move vertices out of their geometry's bounds.
    mesh.frustumCulled = false;
    mesh.renderOrder = order;
    mesh.castShadow = shadow;
    if (mesh.material instanceof LitMaterial) {
      mesh.receiveShadow = true;
      mesh.customDepthMaterial = mesh.material.depthMaterial;
    }
    if (faint) mesh.layers.set(LAYER.faint);
    if (mirror) mesh.layers.set(LAYER.floor);
    this.hasMirror ||= mirror;
    this.root.add(mesh);
    return mesh;
  }
}
