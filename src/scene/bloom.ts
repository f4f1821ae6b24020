import { MipmapBlurPass } from 'postprocessing';
import {
  type Camera,
  HalfFloatType,
  NoBlending,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { createScreen } from './material.ts';
import bloomFragment from './shaders/bloom.frag?raw';
import brightFragment from './shaders/bright.frag?raw';
import type { Shared } from './shared.ts';

/** The library's blur between two passes of our own, which keep alpha right on a clear canvas. */
export class Bloom {
  /** The scene is drawn into this, and `output` shows it with its glow. */
  readonly input: WebGLRenderTarget;
  readonly output;
  private readonly bright: WebGLRenderTarget;
  private readonly picker;
  private readonly blur = Object.assign(new MipmapBlurPass(), { levels: 6, radius: 0 });

  constructor(
    renderer: WebGLRenderer,
    private readonly shared: Shared,
  ) {
    const floats = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].some((name) =>
      renderer.extensions.has(name),
    );
    const type = floats ? HalfFloatType : UnsignedByteType;
    this.input = new WebGLRenderTarget(1, 1, { type, resolveDepthBuffer: false });
    this.bright = new WebGLRenderTarget(1, 1, { type, depthBuffer: false });
    this.blur.initialize(renderer, true, type);
    const uniforms = {
      ...shared.uniforms,
      uScene: { value: this.input.texture },
      uGlow: { value: this.blur.texture },
    };
    this.picker = createScreen(brightFragment, uniforms);
    this.picker.material.blending = NoBlending;
    this.output = createScreen(bloomFragment, uniforms);
  }

  /** Frees the large buffer. It returns, with this many samples, when it is next drawn into. */
  release(samples: number): void {
    this.input.dispose();
    this.input.samples = samples;
  }

  resize(width: number, height: number): void {
    this.input.setSize(width, height);
    // The glow reaches as far across a 4K picture as across a small one.
    const scale = Math.min(0.5, 540 / Math.min(width, height));
    this.bright.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.blur.setSize(this.bright.width, this.bright.height);
  }

  spread(renderer: WebGLRenderer, camera: Camera): void {
    renderer.setRenderTarget(this.bright);
    renderer.render(this.picker, camera);
    this.blur.radius = this.shared.overlay ? 0.35 : 0.72;
    this.blur.render(renderer, this.bright, null);
  }
}
