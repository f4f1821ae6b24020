import { InstancedBufferGeometry, InstancedMesh, type Material, Mesh, type Object3D } from 'three';
import { createCubeMaterial } from './batches/cubes.ts';
import type { Framing } from './camera/framing.ts';
import type { Lights } from './lights.ts';
import type { Look } from './look.ts';
import { type Quality, TIERS } from './quality.ts';
import type { Pipeline } from './render/pipeline.ts';
import type { Sky } from './sky/sky.ts';
import { themeOf } from './themes.ts';
import type { SharedUniforms } from './uniforms.ts';
import { WorldLoader } from './worlds/world-loader.ts';
import type { BuiltWorld, WorldSwitcher } from './worlds/world-switcher.ts';

interface StageParts {
  shared: SharedUniforms;
  pipeline: Pipeline;
  sky: Sky;
  worlds: WorldSwitcher;
  lights: Lights;
  framing: Framing;
}

/**
 * Gets tiers, worlds and materials ready to draw, one at a time, and never during play. Each is linked and
 * then drawn with once, since drivers put off part of their work on a shader until then.
 */
export class Preparer {
  ready: Promise<void> = Promise.resolve();
  /** Whether the shaders of the tier are linked. */
  drawable = false;
  /** The batches of solid cubes, whose material this changes. */
  cubes: InstancedMesh[] = [];
  readonly cubeMaterial: Material;
  /** Themes that were asked for ahead of their use, at this tier. */
  readonly preloaded = new Set<string>();
  private readonly loader = new WorldLoader(() => void this.schedule());
  private readonly materials = new Map<string, Material>();
  private readonly linkedMaterials = new Set<string>();
  private tierDue = true;
  private batchesDue = true;
  private steering = false;
  private scheduled = false;

  constructor(
    private readonly parts: StageParts,
    private look: Look,
    public quality: Quality,
  ) {
    this.cubeMaterial = this.materialOf(this.wantedMaterial);
  }

  setLook(look: Look): void {
    this.look = look;
    this.useWantedMaterial();
    // A look that is replaced at once, as the default is at the start, fetches nothing.
    queueMicrotask(() => {
      for (const id of this.wantedWorlds) void this.loader.load(id);
    });
    void this.schedule();
  }

  setQuality(quality: Quality): Promise<void> {
    if (quality === this.quality) return this.ready;
    this.tierDue = true;
    this.quality = quality;
    this.preloaded.clear();
    return this.schedule();
  }

  setSteering(steering: boolean): void {
    this.steering = steering;
    if (!steering) void this.schedule();
  }

  async preload(themes: readonly string[]): Promise<void> {
    for (const id of themes) this.preloaded.add(id);
    await Promise.all(this.wantedWorlds.map((id) => this.loader.load(id)));
    await this.schedule();
  }

  prepareBatches(): void {
    this.batchesDue = true;
    void this.schedule();
  }

  /** For when a lost context has come back. */
  prepareAgain(): void {
    this.tierDue = true;
    void this.schedule();
  }

  private get wantedThemes(): string[] {
    return [themeOf(this.look.theme).id, ...this.preloaded];
  }

  private get wantedWorlds(): string[] {
    return this.look.background === 'theme' ? this.wantedThemes : [];
  }

  private get wantedMaterial(): string {
    return themeOf(this.look.material === 'world' ? this.look.theme : this.look.material).id;
  }

  /** Requests that come together, as from a constructor and its views, share one run. */
  private schedule(): Promise<void> {
    if (this.scheduled) return this.ready;
    this.scheduled = true;
    const run = async () => {
      this.scheduled = false;
      for (let task = this.nextTask(); task; task = this.nextTask()) await task();
    };
    // Games wait for `ready`, so an error in one world must not leave it rejected for good.
    this.ready = this.ready.then(run).catch(reportError);
    return this.ready;
  }

  private nextTask(): (() => Promise<void>) | null {
    if (this.parts.pipeline.contextLost) return null;
    // Nothing can be drawn without these two, so they do not wait for a break in play.
    if (this.tierDue) return () => this.prepareTier();
    if (this.batchesDue) return () => this.preparePlay();
    if (this.steering) return null;
    const materials = this.look.material === 'world' ? this.wantedThemes : [this.wantedMaterial];
    for (const id of new Set([this.wantedMaterial, ...this.wantedThemes])) {
      if (materials.includes(id) && !this.linkedMaterials.has(id)) return () => this.prepareMaterial(id);
      const build =
        this.wantedWorlds.includes(id) && !this.parts.worlds.built.has(id) && this.loader.builderOf(id);
      if (build) return () => this.prepareWorld(id, build(this.parts.shared, TIERS[this.quality].detail));
    }
    return null;
  }

  private async prepareTier(): Promise<void> {
    const { pipeline, sky, worlds, lights } = this.parts;
    const { quality } = this;
    this.tierDue = false;
    await pipeline.load(quality);
    this.drawable = false;
    // Worlds are built again, with the tier's share of triangles.
    worlds.disposeAll();
    worlds.settle();
    this.linkedMaterials.clear();
    for (const material of this.materials.values()) material.dispose();
    pipeline.setQuality(quality);
    lights.setTier(TIERS[quality]);
    this.linkedMaterials.add(this.wantedMaterial);
    this.useWantedMaterial();
    await Promise.all([pipeline.compile(sky.root, 'scenery'), this.preparePlay()]);
    pipeline.warmSkies();
    this.drawable = true;
  }

  private async preparePlay(): Promise<void> {
    const { pipeline } = this.parts;
    this.batchesDue = false;
    const { play, viewScenery } = pipeline;
    await Promise.all([pipeline.compile(play, 'play'), pipeline.compile(viewScenery, 'scenery')]);
    const restore = [...play.children, ...viewScenery.children]
      .filter((child) => !child.visible)
      .map(showOneCopy);
    this.drawUnseen(false, () => {
      for (const undo of restore) undo();
    });
  }

  private async prepareMaterial(id: string): Promise<void> {
    const [cubes] = this.cubes;
    const sample = new InstancedMesh(cubes.geometry, this.materialOf(id), 1);
    sample.layers.mask = cubes.layers.mask;
    sample.frustumCulled = false;
    await this.parts.pipeline.compile(sample, 'play');
    if (this.steering) return;
    this.parts.pipeline.play.add(sample);
    this.drawUnseen(false, () => sample.removeFromParent().dispose());
    this.linkedMaterials.add(id);
    this.useWantedMaterial();
  }

  private async prepareWorld(id: string, built: BuiltWorld): Promise<void> {
    const { pipeline, worlds } = this.parts;
    const { root, hasMirror } = built.kit;
    await pipeline.compile(root, 'scenery');
    // Its first drawing may link shaders too, such as those of its shadows, so it waits for the next break.
    if (this.steering) {
      built.kit.dispose();
      return;
    }
    pipeline.world.add(root);
    this.drawUnseen(hasMirror, () => root.removeFromParent());
    worlds.built.set(id, built);
  }

  /** Draws every pass, undoes what was set up for that, and draws again so that the canvas shows no trace of it. */
  private drawUnseen(mirror: boolean, undo: () => void): void {
    const { pipeline, framing, worlds } = this.parts;
    pipeline.fit(framing.width, framing.height);
    pipeline.schedule.refresh();
    pipeline.draw({ cameraMoving: true, mirror });
    undo();
    pipeline.schedule.refresh();
    pipeline.draw({ cameraMoving: true, mirror: worlds.current?.kit.hasMirror ?? false });
  }

  private materialOf(id: string): Material {
    const material = this.materials.get(id) ?? createCubeMaterial(this.parts.shared, id);
    this.materials.set(id, material);
    return material;
  }

  private useWantedMaterial(): void {
    const id = this.wantedMaterial;
    if (this.linkedMaterials.has(id)) for (const batch of this.cubes) batch.material = this.materialOf(id);
  }
}

/** Makes an empty batch draw one copy, and returns what undoes that. */
function showOneCopy(object: Object3D): () => void {
  object.visible = true;
  if (object instanceof InstancedMesh) object.count = 1;
  else if (object instanceof Mesh && object.geometry instanceof InstancedBufferGeometry)
    object.geometry.instanceCount = 1;
  return () => {
    object.visible = false;
  };
}
