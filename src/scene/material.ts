import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  GLSL3,
  type IUniform,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
} from 'three';
import common from './shaders/common.glsl?raw';
import screenVertex from './shaders/screen.vert?raw';

export type Uniforms = Record<string, IUniform>;

/** Shaders write display colours with premultiplied alpha, so one blend mode both covers and adds light. */
export function createMaterial(vertex: string, fragment: string, uniforms: Uniforms): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: common + vertex,
    fragmentShader: `${common}out vec4 pixel;\n${fragment}`,
    uniforms,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    depthTest: false,
    depthWrite: false,
  });
}

/** One triangle that covers the screen. */
export function createScreen(fragment: string, uniforms: Uniforms): Mesh<BufferGeometry, RawShaderMaterial> {
  const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
  const geometry = new BufferGeometry().setAttribute('position', corners);
  geometry.setDrawRange(0, 3);
  const screen = new Mesh(geometry, createMaterial(screenVertex, fragment, uniforms));
  screen.frustumCulled = screen.matrixAutoUpdate = false;
  return screen;
}
