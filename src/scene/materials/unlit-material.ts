import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  Mesh,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import common from './common.glsl?raw';
import fragmentLibrary from './fragment-library.glsl?raw';
import type { Uniforms } from './lit-material.ts';
import screenVertex from './screen.vert?raw';

export interface UnlitOptions extends ShaderMaterialParameters {
  vertex: string;
  fragment: string;
}

/** A material with whole shaders of its own. Its alpha is premultiplied, so it can both cover and add light. */
export function createUnlitMaterial(shared: Uniforms, options: UnlitOptions): ShaderMaterial {
  const { vertex, fragment, uniforms, ...parameters } = options;
  return new ShaderMaterial({
    vertexShader: `${common}\n${vertex}`,
    fragmentShader: [common, fragmentLibrary, fragment].join('\n'),
    uniforms: { ...shared, ...uniforms },
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    ...parameters,
  });
}

export type ScreenMesh = Mesh<BufferGeometry, ShaderMaterial>;

const SCREEN_TRIANGLE = new BufferGeometry().setAttribute(
  'position',
  new BufferAttribute(Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0), 3),
);

/** One triangle that covers the screen and replaces its pixels. */
export function createScreenMesh(
  shared: Uniforms,
  options: Partial<UnlitOptions> & { fragment: string },
): ScreenMesh {
  const material = createUnlitMaterial(shared, {
    vertex: screenVertex,
    blending: NoBlending,
    depthTest: false,
    toneMapped: false,
    ...options,
  });
  const mesh = new Mesh(SCREEN_TRIANGLE, material);
  mesh.frustumCulled = mesh.matrixAutoUpdate = false;
  return mesh;
}
