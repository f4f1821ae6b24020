import { Vector3, Vector4 } from 'three';
import { Batch, LAYERS } from './batch.ts';
import { parseColor, setRgb } from './color.ts';
import { createMaterial, type SharedUniforms } from './material.ts';
import vertex from './shaders/mote.vert?raw';
import fragment from './shaders/speck.frag?raw';
import type { Theme } from './themes.ts';

/** Stars, snow, rain or embers in front of the backdrop: sharp at every tier, and moved by the shader alone. */
export class Motes extends Batch {
  private readonly color: Vector3;
  private readonly style: Vector4;
  /** The share of them that the tier can afford. */
  budget = 1;
  private share = 0;

  constructor(private readonly shared: SharedUniforms) {
    const uniforms = { ...shared, uColor: { value: new Vector3() }, uStyle: { value: new Vector4() } };
    const material = createMaterial(vertex, fragment, uniforms);
    super({ material, layer: LAYERS.motes, capacity: 220, attributes: ['aSeed'] });
    this.color = uniforms.uColor.value;
    this.style = uniforms.uStyle.value;
    this.data.set(this.data.map(Math.random));
  }

  setStyle({ color, wind, rise, size, stretch, share }: Theme['backdrop']['motes']): void {
    setRgb(this.color, parseColor(color));
    this.style.set(wind, rise, size, stretch);
    this.share = share;
  }

  override end(): void {
    const shown = this.shared.uDepth.value && !this.shared.uOverlay.value;
    this.show(shown ? Math.floor(this.capacity * this.share * this.budget) : 0);
  }
}
