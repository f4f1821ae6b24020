import { Camera, LinearSRGBColorSpace, Scene, WebGLRenderer } from 'three';
import { LAYERS } from './batch.ts';
import { Cubes } from './cubes.ts';
import type { Look, Mood } from './look.ts';
import { createSharedUniforms } from './material.ts';
import type { Quality } from './quality.ts';
import { Shapes } from './shapes.ts';

export class WebGL2MissingError extends Error {}
export interface View {
  draw(): void;
}

export class Stage {
  readonly mood: Mood = { level: 1, combo: 0, danger: 0, beat: 0, altitude: 0 };
  readonly shared = createSharedUniforms();
  readonly cubes = new Cubes(this.shared);
  readonly under = new Shapes(this.shared, LAYERS.under);
  readonly ready = Promise.resolve();
  drawCalls = 0;
  private view: View | null = null;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene().add(this.under.mesh, this.cubes.mesh);

  constructor(
    private readonly canvas: HTMLCanvasElement,
    public look: Look,
    public quality: Quality,
  ) {
    const context = canvas.getContext('webgl2');
    if (!context) throw new WebGL2MissingError('This browser gives no WebGL2 context');
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.shared.uLight.value.set(1, 1, 1, -0.5);
  }
  setLook(look: Look): void {
    this.look = look;
  }
  async setQuality(quality: Quality): Promise<void> {
    this.quality = quality;
  }
  guessQuality(): Quality {
    return 'low';
  }
  show(view: View | null): void {
    this.view = view;
  }
  render(_nowMs: number): void {
    const { clientWidth, clientHeight } = this.canvas;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.shared.uView.value.set(clientWidth, clientHeight);
    this.cubes.begin();
    this.under.begin();
    this.view?.draw();
    this.cubes.end();
    this.under.end();
    this.renderer.render(this.scene, new Camera());
    this.drawCalls = this.renderer.info.render.calls;
  }
}
