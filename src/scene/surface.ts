import { Camera, Color, LinearSRGBColorSpace, Scene, WebGLRenderer } from 'three';
import type { Backdrop } from './backdrop.ts';
import type { Batch } from './batch.ts';
import type { Bloom } from './bloom.ts';
import { isSoftware, pixelRatioFor, type Quality, TIERS } from './quality.ts';
import type { Shared } from './shared.ts';

export class WebGL2MissingError extends Error {
  override name = 'WebGL2MissingError';
}

/** The renderer and its buffers: their size, their passes, and having every shader ready. */
export class Surface {
  drawCalls = 0;
  private readonly scene = new Scene();
  private readonly gl: WebGL2RenderingContext;
  private readonly renderer: WebGLRenderer;
  /** Shaders project from CSS pixels themselves, so this is only for three's sake. */
  private readonly camera = new Camera();
  private readonly keyColor = new Color();
  private readonly software: boolean;
  private keyed = false;
  private quality: Quality = 'low';
  private bloom: Bloom | null = null;
  private blooming = false;
  /** The pixel ratio that the buffers were sized for, or 0 when they are due a new size. */
  private fittedRatio = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly shared: Shared,
    private readonly backdrop: Backdrop,
  ) {
    const context = canvas.getContext('webgl2', { antialias: false, powerPreference: 'high-performance' });
    if (!context) throw new WebGL2MissingError('This browser or its graphics driver offers no WebGL2');
    this.gl = context;
    this.renderer = new WebGLRenderer({ canvas, context });
    // Shaders write display colours. With no conversion, one program serves the canvas and every buffer.
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.info.autoReset = this.renderer.autoClear = this.renderer.sortObjects = false;
    this.scene.matrixWorldAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
    this.software = isSoftware(this.deviceName());
    this.scene.add(backdrop.mesh);
    this.measure();
    new ResizeObserver(() => this.measure()).observe(canvas);
  }

  /** Meshes are kept in their layers' order, which spares three a sort in each frame. */
  add(batch: Batch): void {
    batch.connect(this.gl);
    this.scene.add(batch.mesh).children.sort((a, b) => a.renderOrder - b.renderOrder);
  }

  deviceName(): string {
    const { gl } = this;
    const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
    return String(gl.getParameter(unmasked ?? gl.RENDERER));
  }

  setKeyColor(color: number | null): void {
    this.keyed = color !== null;
    this.keyColor.setHex(color ?? 0, LinearSRGBColorSpace);
  }

  /** Links every shader and draws with it once, since drivers put off part of their work until then. */
  async prepare(quality: Quality, batches: readonly Batch[]): Promise<void> {
    const { renderer, camera, backdrop } = this;
    const compiling = [this.scene, backdrop.scenes].map((scene) => renderer.compileAsync(scene, camera));
    if (TIERS[quality].bloom && !this.bloom) await this.loadBloom();
    await Promise.all(compiling);
    // The stage prepares again when the context returns.
    if (this.gl.isContextLost()) return;

    this.quality = quality;
    this.blooming = TIERS[quality].bloom && this.bloom !== null;
    this.shared.jagged = !this.blooming;
    this.bloom?.release(TIERS[quality].samples);
    this.fittedRatio = 0;
    this.fit();
    // A software renderer would spend seconds on this, to save a pause no longer than a few of its frames.
    if (!this.software) backdrop.warm(renderer, camera);
    const { visible } = backdrop.mesh;
    backdrop.mesh.visible = true;
    for (const batch of batches) batch.show(1);
    this.draw();
    backdrop.mesh.visible = visible;
    for (const batch of batches) batch.end();
    this.draw();
  }

  /** Follows the canvas's size and the display's pixel ratio. */
  fit(): void {
    if (this.fittedRatio === devicePixelRatio) return;
    this.fittedRatio = devicePixelRatio;
    const { x, y } = this.shared.view;
    const ratio = pixelRatioFor(this.quality, x, y, devicePixelRatio);
    const width = Math.max(1, Math.round(x * ratio));
    const height = Math.max(1, Math.round(y * ratio));
    this.renderer.setSize(width, height, false);
    this.backdrop.resize(width, height, TIERS[this.quality], this.software);
    this.bloom?.resize(width, height);
  }

  draw(): void {
    const { renderer, camera, keyColor } = this;
    const bloom = this.blooming ? this.bloom : null;
    renderer.info.reset();
    this.shared.pack();
    this.backdrop.paint(renderer, camera);
    if (bloom) {
      renderer.setRenderTarget(bloom.input);
      renderer.setClearColor(0, 0);
      renderer.clear();
      renderer.render(this.scene, camera);
      bloom.spread(renderer, camera);
    }
    renderer.setRenderTarget(null);
    renderer.setClearColor(keyColor, Number(this.keyed));
    renderer.clear();
    renderer.render(bloom ? bloom.output : this.scene, camera);
    this.drawCalls = renderer.info.render.calls;
  }

  measure(): void {
    const view = this.shared.view;
    const width = Math.max(1, this.canvas.clientWidth);
    const height = Math.max(1, this.canvas.clientHeight);
    if (width !== view.x || height !== view.y) this.fittedRatio = 0;
    view.set(width, height);
  }

  private async loadBloom(): Promise<void> {
    try {
      const { Bloom } = await import('./bloom.ts');
      this.bloom = new Bloom(this.renderer, this.shared);
    } catch (error) {
      console.warn('Bloom could not be loaded, so the scene is drawn without it.', error);
    }
  }
}
