import { MipmapBlurPass } from 'postprocessing';
import type { Camera, Texture, WebGLRenderTarget } from 'three';
import { createScreenMesh } from '../materials/unlit-material.ts';
import type { SharedUniforms } from '../uniforms.ts';
import brightFragment from './bright.frag?raw';
import type { Targets } from './targets.ts';

/** The glow reaches as far across a 4K picture as across a small one, since both are blurred at this height. */
const MAX_BLUR_HEIGHT = 540;

/** Picks a picture's bright parts, and spreads them with the library's blur. */
export class Bloom {
  private readonly bright;
  private readonly picker;
  private readonly blur = Object.assign(new MipmapBlurPass(), { levels: 6, radius: 0 });

  constructor(
    private readonly targets: Targets,
    private readonly shared: SharedUniforms,
    source: WebGLRenderTarget,
  ) {
    this.bright = targets.create({ depthBuffer: false });
    this.blur.initialize(targets.renderer, true, targets.type);
    this.picker = createScreenMesh(shared, {
      fragment: brightFragment,
      uniforms: { uScene: { value: source.texture } },
    });
  }

  get texture(): Texture {
    return this.blur.texture;
  }

  resize(width: number, height: number): void {
    const scale = Math.min(0.5, MAX_BLUR_HEIGHT / Math.min(width, height));
    this.bright.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.blur.setSize(this.bright.width, this.bright.height);
  }

  spread(camera: Camera): void {
    const { renderer } = this.targets;
    // Each of these passes replaces every pixel of its buffer.
    renderer.autoClear = false;
    this.targets.draw(this.bright, this.picker, camera);
    this.blur.radius = this.shared.uOverlay.value ? 0.35 : 0.75;
    this.blur.render(renderer, this.bright, null);
    renderer.autoClear = true;
  }
}
