import {
  Camera,
  Color,
  CustomBlending,
  Group,
  NeutralToneMapping,
  type Object3D,
  type PerspectiveCamera,
  Scene,
  type Texture,
  UnsignedByteType,
  WebGLRenderer,
} from 'three';
import { createScreenMesh } from '../materials/unlit-material.ts';
import { isSoftware, pixelRatioFor, type Quality, TIERS } from '../quality.ts';
import type { Sky } from '../sky/sky.ts';
import type { SharedUniforms } from '../uniforms.ts';
import type { Bloom } from './bloom.ts';
import copyFragment from './copy.frag?raw';
import { LAYER, ORDER } from './layers.ts';
import { Mirror } from './mirror.ts';
import outputFragment from './output.frag?raw';
import { type Passes, PassSchedule } from './pass-schedule.ts';
import { Probe } from './probe.ts';
import { Targets } from './targets.ts';

export class WebGL2MissingError extends Error {
  override name = 'WebGL2MissingError';
}

const BLOOM_STRENGTH = 0.55;

export interface FrameOptions {
  /** Whether the world has a floor that mirrors. */
  mirror: boolean;
  /** Whether a picture of the world from an earlier frame would be visibly out of place. */
  cameraMoving: boolean;
}

/**
 * The renderer and its passes. The higher tiers draw the whole scene into one buffer of linear light, and
 * add bloom. The low tier draws the world into a small picture, now and then, and the wells over it.
 */
export class Pipeline {
  /** The sky and the world's objects, and the batches that views draw with. */
  readonly world = new Group();
  readonly play = new Group();
  /** Scenery that views bring with them. It is part of `world`. */
  readonly viewScenery = new Group();
  /** The two halves of the scene: each of those, with its lights. */
  readonly scenery = new Scene().add(this.world);
  readonly playRoot = new Scene().add(this.play);
  readonly renderer: WebGLRenderer;
  readonly software: boolean;
  readonly schedule: PassSchedule;
  quality: Quality = 'low';
  drawCalls = 0;
  triangles = 0;
  private readonly scene = new Scene().add(this.scenery, this.playRoot);
  private readonly gl: WebGL2RenderingContext;
  private readonly targets: Targets;
  private readonly light;
  private readonly picture;
  private readonly pictureMesh;
  private readonly output;
  private readonly finish = {
    uGlow: { value: null as Texture | null },
    uBloom: { value: 0 },
    uSoften: { value: 0 },
  };
  private readonly mirror: Mirror;
  private readonly probe: Probe;
  private readonly screenCamera = new Camera();
  private keyColor: Color | null = null;
  private bloom: Bloom | null = null;
  private fitted = { cssWidth: 0, cssHeight: 0, deviceRatio: 0 };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly shared: SharedUniforms,
    private readonly camera: PerspectiveCamera,
    private readonly sky: Sky,
  ) {
    const context = canvas.getContext('webgl2', { antialias: false, powerPreference: 'high-performance' });
    if (!context) throw new WebGL2MissingError('This browser or its graphics driver offers no WebGL2');
    this.gl = context;
    this.software = isSoftware(this.deviceName());
    this.schedule = new PassSchedule(this.tier, this.software);
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.info.autoReset = this.renderer.shadowMap.autoUpdate = false;
    for (const root of [this.scene, this.scenery, this.playRoot]) root.matrixWorldAutoUpdate = false;
    // A group that updates its own matrix makes all its children update theirs.
    for (const group of [this.scene, this.scenery, this.playRoot, this.world, this.play, sky.root])
      group.matrixAutoUpdate = false;

    this.targets = new Targets(this.renderer, shared);
    this.light = this.targets.create();
    this.picture = this.targets.create({ type: UnsignedByteType, depthBuffer: false });
    this.mirror = new Mirror(this.targets, shared);
    this.probe = new Probe(this.targets, shared);
    camera.layers.enableAll();
    sky.connect(this.targets);
    this.output = createScreenMesh(shared, {
      fragment: outputFragment,
      uniforms: { uScene: { value: this.light.texture }, ...this.finish },
      blending: CustomBlending,
    });
    this.pictureMesh = createScreenMesh(shared, {
      fragment: copyFragment,
      uniforms: { uPicture: { value: this.picture.texture } },
    });
    this.pictureMesh.renderOrder = ORDER.worldPicture;
    this.pictureMesh.layers.set(LAYER.play);
    this.world.add(sky.root, this.viewScenery);
    this.play.add(this.pictureMesh);
  }

  get contextLost(): boolean {
    return this.gl.isContextLost();
  }

  private get tier() {
    return TIERS[this.quality];
  }

  deviceName(): string {
    const { gl } = this;
    const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
    return String(gl.getParameter(unmasked ?? gl.RENDERER));
  }

  setKeyColor(color: number | null): void {
    this.keyColor = color === null ? null : new Color(color);
  }

  /** Fetches what a tier needs. Call it before `setQuality`. */
  async load(quality: Quality): Promise<void> {
    if (TIERS[quality].worldPicture || this.bloom) return;
    try {
      const { Bloom } = await import('./bloom.ts');
      this.bloom = new Bloom(this.targets, this.shared, this.light);
    } catch (error) {
      console.warn('Bloom could not be loaded, so the scene is drawn without it.', error);
    }
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    const { tier, light, finish } = this;
    const bloom = tier.worldPicture ? null : this.bloom;
    light.dispose();
    light.samples = tier.worldPicture && this.software ? 0 : tier.samples;
    finish.uSoften.value = Number(light.samples === 0);
    finish.uGlow.value = bloom?.texture ?? null;
    finish.uBloom.value = bloom ? BLOOM_STRENGTH : 0;
    this.renderer.shadowMap.enabled = tier.shadowSize > 0;
    this.probe.target.setSize(tier.probeSize, tier.probeSize);
    this.schedule.tier = tier;
    this.fitted.deviceRatio = 0;
  }

  /** Links an object's shaders for the target that its layer is drawn into, off the main thread where it can. */
  compile(object: Object3D, layer: 'scenery' | 'play'): Promise<unknown> {
    this.renderer.setRenderTarget(layer === 'play' && this.tier.worldPicture ? null : this.light);
    return this.renderer.compileAsync(object, this.camera, this.rootOf(layer));
  }

  /** A software renderer would spend seconds on this, to save a pause no longer than a few of its frames. */
  warmSkies(): void {
    if (!this.software) this.sky.warm(this.rootOf('scenery'));
  }

  private rootOf(layer: 'scenery' | 'play'): Scene {
    if (!this.tier.worldPicture) return this.scene;
    return layer === 'play' ? this.playRoot : this.scenery;
  }

  /** Follows the canvas's size in CSS pixels, and the display's pixel ratio. */
  fit(cssWidth: number, cssHeight: number): void {
    const { fitted } = this;
    const deviceRatio = devicePixelRatio;
    if (cssWidth === fitted.cssWidth && cssHeight === fitted.cssHeight && deviceRatio === fitted.deviceRatio)
      return;
    this.fitted = { cssWidth, cssHeight, deviceRatio };
    const { worldPicture, mirrorScale } = this.tier;
    const ratio = pixelRatioFor(this.quality, cssWidth, cssHeight, deviceRatio);
    const scaled = (scale: number): [number, number] => [
      Math.max(1, Math.round(cssWidth * ratio * scale)),
      Math.max(1, Math.round(cssHeight * ratio * scale)),
    ];
    const [width, height] = scaled(1);
    const scale = worldPicture
      ? Math.min(worldPicture.scale, Math.sqrt(worldPicture.pixels / width / height))
      : 1;
    this.renderer.setSize(width, height, false);
    this.light.setSize(...scaled(scale));
    this.picture.setSize(...scaled(worldPicture ? scale : 0));
    this.mirror.target.setSize(...scaled(scale * mirrorScale));
    this.bloom?.resize(...scaled(worldPicture ? 0 : 1));
    this.schedule.refresh();
  }

  draw(options: FrameOptions): void {
    const { renderer, targets } = this;
    const { worldPicture } = this.tier;
    const passes = this.schedule.take(options.cameraMoving);
    renderer.info.reset();
    renderer.setClearColor(0, 0);
    this.playRoot.updateMatrixWorld();
    this.pictureMesh.visible = worldPicture !== null && this.world.visible;

    if (!worldPicture) {
      this.drawLight(passes, options);
      this.bloom?.spread(this.screenCamera);
    } else if (passes.world && this.world.visible) {
      this.drawLight(passes, options);
      targets.draw(this.picture, this.output, this.screenCamera);
    }
    if (this.keyColor) renderer.setClearColor(this.keyColor, 1);
    if (worldPicture) targets.draw(null, this.playRoot, this.camera);
    else targets.draw(null, this.output, this.screenCamera);
    this.drawCalls = renderer.info.render.calls;
    this.triangles = renderer.info.render.triangles;
  }

  private drawLight(passes: Passes, { cameraMoving, mirror }: FrameOptions): void {
    const { camera } = this;
    const scene = this.rootOf('scenery');
    this.scenery.updateMatrixWorld();
    if (passes.panorama) this.sky.drawPanorama(scene);
    // Whichever pass comes next draws the shadows first.
    this.renderer.shadowMap.needsUpdate = passes.shadows;
    if (passes.mirror && mirror && this.world.visible) this.mirror.draw(scene, camera, cameraMoving);
    this.targets.draw(this.light, scene, camera);
    if (passes.probe) this.probe.draw(scene, camera.position.y);
  }
}
