import { Color, Vector2, Vector3 } from 'three';
import { createParticles, type Particles } from '../materials/particles.ts';
import { LAYER, ORDER } from '../render/layers.ts';
import type { Theme } from '../themes.ts';
import type { SharedUniforms } from '../uniforms.ts';
import vertex from './mote.vert?raw';

const CAPACITY = 700;

/** Dust, snow, rain or embers in the air behind the wells. They are sharp at every tier. */
export class Motes {
  readonly mesh: Particles;
  private readonly uniforms = {
    uColor: { value: new Color() },
    uWind: { value: new Vector3() },
    uForm: { value: new Vector2() },
  };
  private share = 0;

  constructor(shared: SharedUniforms) {
    this.mesh = createParticles(shared, { count: CAPACITY, vertex, uniforms: this.uniforms });
    this.mesh.renderOrder = ORDER.motes;
    this.mesh.layers.set(LAYER.faint);
  }

  setStyle({ color, wind, rise, size, stretch, share }: Theme['motes']): void {
    this.uniforms.uColor.value.set(color);
    this.uniforms.uWind.value.set(wind, rise, 0);
    this.uniforms.uForm.value.set(size, stretch);
    this.share = share;
  }

  /** Shows this share of the theme's motes. A travel brings out the rest, as its streaks. */
  show(share: number, travelling: number): void {
    this.mesh.geometry.instanceCount = Math.floor(CAPACITY * Math.max(this.share, travelling) * share);
    this.mesh.visible = this.mesh.geometry.instanceCount > 0;
  }
}
