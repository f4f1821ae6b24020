import { Batch, LAYERS } from './batch.ts';
import { parseColor, rgbOf } from './color.ts';
import { createMaterial } from './material.ts';
import vertex from './shaders/mote.vert?raw';
import fragment from './shaders/speck.frag?raw';
import type { Shared } from './shared.ts';
import type { Theme } from './themes.ts';

/** Stars, snow, rain or embers in front of the backdrop: sharp at every tier, and moved by the shader alone. */
export class Motes extends Batch {
  private readonly color: Float32Array;
  private readonly style: Float32Array;
  /** The share of them that the tier can afford. */
  budget = 1;
  private share = 0;

  constructor(private readonly shared: Shared) {
    const uniforms = {
      ...shared.uniforms,
      uColor: { value: new Float32Array(3) },
      uStyle: { value: new Float32Array(4) },
    };
    const material = createMaterial(vertex, fragment, uniforms);
    super({ material, layer: LAYERS.motes, capacity: 220, attributes: ['aSeed'] });
    this.color = uniforms.uColor.value;
    this.style = uniforms.uStyle.value;
    this.data.set(this.data.map(Math.random));
  }

  setStyle({ color, wind, rise, size, stretch, share }: Theme['backdrop']['motes']): void {
    this.color.set(rgbOf(parseColor(color)));
    this.style.set([wind, rise, size, stretch]);
    this.share = share;
  }

  override end(): void {
    const shown = !this.shared.flat && !this.shared.overlay;
    this.show(shown ? Math.floor(this.capacity * this.share * this.budget) : 0);
  }
}
