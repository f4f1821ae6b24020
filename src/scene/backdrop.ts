import {
  type Camera,
  DataTexture,
  LinearFilter,
  NoBlending,
  type Object3D,
  RepeatWrapping,
  Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { LAYERS } from './batch.ts';
import { createScreen } from './material.ts';
import type { Tier } from './quality.ts';
import frame from './shaders/backdrop.frag?raw';
import copy from './shaders/copy.frag?raw';
import type { Shared } from './shared.ts';

const SOURCES = import.meta.glob<string>('./backdrops/*.glsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const FADE_SECONDS = 0.5;
/** Without a GPU a painting costs as much as all the rest of a frame, and the well comes first. */
const SOFTWARE_INTERVAL = 0.16;
const NOISE_SIZE = 128;

/** The same on every visit, so that each theme's landscape is always the one that it was composed for. */
function createNoise(): DataTexture {
  let state = 7;
  const bytes = Uint8Array.from({ length: NOISE_SIZE * NOISE_SIZE * 4 }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 24;
  });
  const noise = new DataTexture(bytes, NOISE_SIZE, NOISE_SIZE);
  noise.wrapS = noise.wrapT = RepeatWrapping;
  noise.minFilter = noise.magFilter = LinearFilter;
  noise.needsUpdate = true;
  return noise;
}

/** A shader for each scene, painted into a buffer that may be smaller than the canvas and a frame old. */
export class Backdrop {
  /** Shows the buffer. */
  readonly mesh;
  readonly scenes = new Scene();
  private readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly uniforms;
  private current: Object3D;
  private previous: Object3D;
  private fade = 1;
  private age = Number.POSITIVE_INFINITY;
  private interval = 0;

  constructor(shared: Shared, wave: Float32Array) {
    this.uniforms = {
      ...shared.uniforms,
      uNoise: { value: createNoise() },
      uFade: { value: new Float32Array(1) },
      uWave: { value: wave },
    };
    for (const [path, source] of Object.entries(SOURCES)) {
      const screen = createScreen(frame + source, this.uniforms);
      screen.name = path;
      this.scenes.add(screen);
    }
    this.current = this.previous = this.scenes.children[0];
    this.mesh = createScreen(copy, { uPicture: { value: this.target.texture } });
    this.mesh.material.blending = NoBlending;
    this.mesh.renderOrder = LAYERS.backdrop;
  }

  setScene(name: string): void {
    const scene = this.scenes.getObjectByName(`./backdrops/${name}.glsl`);
    if (!scene) throw new RangeError(`There is no backdrop named "${name}"`);
    if (scene === this.current) return;
    // Themes switched in quick succession fade from the same picture, and so cannot strobe.
    if (this.fade > 0.5) this.previous = this.current;
    this.current = scene;
    this.fade = 0;
  }

  /** Skips the fade to the scene. */
  settle(): void {
    this.fade = 1;
  }

  resize(width: number, height: number, tier: Tier, software: boolean): void {
    const scale = Math.min(tier.backdropScale, Math.sqrt(tier.backdropPixels / (width * height)));
    this.target.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.interval = software && !tier.bloom ? SOFTWARE_INTERVAL : tier.backdropInterval;
    this.age = Number.POSITIVE_INFINITY;
  }

  step(seconds: number): void {
    this.age += seconds;
    this.fade = Math.min(1, this.fade + seconds / FADE_SECONDS);
  }

  paint(renderer: WebGLRenderer, camera: Camera): void {
    if (!this.mesh.visible || this.age < this.interval) return;
    this.age = 0;
    renderer.setRenderTarget(this.target);
    if (this.fade < 1) {
      this.uniforms.uFade.value[0] = 1;
      renderer.render(this.previous, camera);
    }
    this.uniforms.uFade.value[0] = this.fade;
    renderer.render(this.current, camera);
  }

  /** Paints one pixel of every scene. */
  warm(renderer: WebGLRenderer, camera: Camera): void {
    const { target } = this;
    target.viewport.set(0, 0, 1, 1);
    renderer.setRenderTarget(target);
    renderer.render(this.scenes, camera);
    target.viewport.set(0, 0, target.width, target.height);
  }
}
