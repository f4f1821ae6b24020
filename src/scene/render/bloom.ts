import { type Camera, LinearMipmapNearestFilter, type Texture, type WebGLRenderTarget } from 'three';
import { createScreenMesh } from '../materials/unlit-material.ts';
import type { SharedUniforms } from '../uniforms.ts';
import brightFragment from './bright.frag?raw';
import glowFragment from './glow.frag?raw';
import type { Targets } from './targets.ts';

/** The glow reaches as far across a 4K picture as across a small one, since both are blurred at about this height. */
const MAX_BLUR_HEIGHT = 540;
/** The bright picture's sides are multiples of this, so that each mipmap that is read is exactly half of the last. */
const SIDE_STEP = 64;

/**
 * Picks a picture's bright parts, and spreads them by summing their mipmaps. That takes two passes, where the
 * blurs of three.js and of the postprocessing package take twelve or more, an eighth of a frame's script.
 */
export class Bloom {
  private readonly bright;
  private readonly glow;
  private readonly picker;
  private readonly spreader;

  constructor(
    private readonly targets: Targets,
    shared: SharedUniforms,
    source: WebGLRenderTarget,
  ) {
    this.bright = targets.create({
      depthBuffer: false,
      generateMipmaps: true,
      minFilter: LinearMipmapNearestFilter,
    });
    this.glow = targets.create({ depthBuffer: false });
    this.picker = createScreenMesh(shared, {
      fragment: brightFragment,
      uniforms: { uScene: { value: source.texture } },
    });
    this.spreader = createScreenMesh(shared, {
      fragment: glowFragment,
      uniforms: { uBright: { value: this.bright.texture } },
    });
  }

  get texture(): Texture {
    return this.glow.texture;
  }

  resize(width: number, height: number): void {
    const scale = Math.min(0.5, MAX_BLUR_HEIGHT / Math.min(width, height));
    const side = (pixels: number) => Math.ceil((pixels * scale) / SIDE_STEP) * SIDE_STEP;
    this.bright.setSize(side(width), side(height));
    this.glow.setSize(side(width) / 2, side(height) / 2);
  }

  spread(camera: Camera): void {
    const { renderer } = this.targets;
    // Each of these passes replaces every pixel of its buffer.
    renderer.autoClear = false;
    this.targets.draw(this.bright, this.picker, camera);
    this.targets.draw(this.glow, this.spreader, camera);
    renderer.autoClear = true;
  }
}
