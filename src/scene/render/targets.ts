import {
  type Camera,
  HalfFloatType,
  type Object3D,
  type RenderTargetOptions,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { SharedUniforms } from '../uniforms.ts';

/** Makes the buffers that hold linear light, and draws into them. */
export class Targets {
  readonly type;

  constructor(
    readonly renderer: WebGLRenderer,
    private readonly shared: SharedUniforms,
  ) {
    const hasFloats = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].some((name) =>
      renderer.extensions.has(name),
    );
    this.type = hasFloats ? HalfFloatType : UnsignedByteType;
  }

  create(options: RenderTargetOptions = {}, width = 1, height = 1): WebGLRenderTarget {
    return new WebGLRenderTarget(width, height, { type: this.type, resolveDepthBuffer: false, ...options });
  }

  /** Clears a buffer, or with null the canvas, and draws into it. */
  draw(target: WebGLRenderTarget | null, object: Object3D, camera: Camera): void {
    const { renderer } = this;
    this.shared.uViewHeight.value = (target ?? renderer.domElement).height;
    renderer.setRenderTarget(target);
    renderer.render(object, camera);
  }
}
