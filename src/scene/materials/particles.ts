import {
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  MathUtils,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import type { Uniforms } from './lit-material.ts';
import particleFragment from './particle.frag?raw';
import particleVertex from './particle.vert?raw';
import { createUnlitMaterial } from './unlit-material.ts';

export interface ParticleOptions {
  count: number;
  /** GLSL with `Particle particle(vec4 seed)`. The seed is four random numbers, and `particle.vert` has the rest. */
  vertex: string;
  uniforms?: Uniforms;
}

export type Particles = Mesh<InstancedBufferGeometry, ShaderMaterial>;

/** Soft points and streaks of light in one draw call. A shader says where each one is. */
export function createParticles(shared: Uniforms, { count, vertex, uniforms }: ParticleOptions): Particles {
  const quad = new PlaneGeometry(2, 2);
  const geometry = new InstancedBufferGeometry().setIndex(quad.index);
  const seeds = Float32Array.from({ length: count * 4 }, (_, n) =>
    MathUtils.seededRandom(n ? undefined : count),
  );
  geometry.setAttribute('position', quad.getAttribute('position'));
  geometry.setAttribute('aSeed', new InstancedBufferAttribute(seeds, 4));
  geometry.instanceCount = count;
  const material = createUnlitMaterial(shared, {
    vertex: `${particleVertex}\n${vertex}`,
    fragment: particleFragment,
    uniforms,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return mesh;
}
