import type { Object3D } from 'three';
import { Atmosphere, paceOf } from './atmosphere.ts';
import type { Batch } from './batches/batch.ts';
import { Cubes } from './batches/cubes.ts';
import { Flares } from './batches/flares.ts';
import { Motes } from './batches/motes.ts';
import { Shapes } from './batches/shapes.ts';
import { Shards } from './batches/shards.ts';
import { Sparks } from './batches/sparks.ts';
import { Framing } from './camera/framing.ts';
import { CameraRig } from './camera/rig.ts';
import { parseColor } from './color.ts';
import { FlashLimit } from './flashes.ts';
import { Lights } from './lights.ts';
import type { Look, Mood } from './look.ts';
import type { Moment } from './moments.ts';
import { Preparer } from './preparer.ts';
import { type Quality, qualityForDevice, TIERS } from './quality.ts';
import { ORDER } from './render/layers.ts';
import { Pipeline } from './render/pipeline.ts';
import { Sky } from './sky/sky.ts';
import { themeOf } from './themes.ts';
import { createUniforms } from './uniforms.ts';
import { WorldSwitcher } from './worlds/world-switcher.ts';

/** Something to look at. In each frame it adds all that it shows to the stage's batches. */
export interface View {
  /** Whether its own scenery fills the picture, so that the theme's world, sky and motes are not drawn. */
  readonly hidesWorld?: boolean;
  /** Called before the camera moves, so that the view can set the framing's floor line. */
  beforeCamera?(seconds: number): void;
  draw(seconds: number): void;
  /** Called when another view takes its place. */
  hidden?(): void;
}

/** After a longer gap between frames, effects go on from where they were. */
const MAX_STEP_SECONDS = 0.25;
const MOOD_AT_REST = { level: 1, combo: 0, danger: 0, intensity: 0 };

/** One three.js scene: a world, a camera, lights, and the batches that views draw with. */
export class Stage {
  readonly mood: Mood = { ...MOOD_AT_REST, beat: 0 };
  readonly shared = createUniforms();
  readonly atmosphere = new Atmosphere(this.shared);
  readonly framing = new Framing();
  readonly rig = new CameraRig(this.framing);
  readonly lights = new Lights(this.shared);
  readonly cubes: Cubes;
  readonly glass = Cubes.glass(this.shared);
  /** Shapes that are drawn before the cubes, and after them. */
  readonly under = new Shapes(this.shared, ORDER.under);
  readonly over = new Shapes(this.shared, ORDER.over);
  readonly sparks = new Sparks(this.shared);
  readonly shards = new Shards();
  readonly flares = new Flares();
  /** Seconds of animation so far. */
  time = 0;

  private readonly farCubes: Cubes;
  private readonly sky = new Sky(this.shared);
  private readonly worlds = new WorldSwitcher(this.sky);
  private readonly motes = new Motes(this.shared);
  private readonly flashes = new FlashLimit();
  private readonly batches: Batch[] = [];
  private readonly pipeline: Pipeline;
  private readonly preparer: Preparer;
  private shownView: View | null = null;
  private lastMs = 0;
  private currentLook: Look;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    look: Look,
    quality: Quality,
  ) {
    const { shared, sky, worlds, lights } = this;
    const pipeline = new Pipeline(canvas, shared, this.rig.camera, sky);
    this.pipeline = pipeline;
    this.preparer = new Preparer(
      { shared, pipeline, sky, worlds, lights, framing: this.framing },
      look,
      quality,
    );
    this.cubes = Cubes.solid(this.preparer.cubeMaterial);
    this.farCubes = Cubes.far(this.preparer.cubeMaterial);
    this.preparer.cubes = [this.cubes.mesh, this.farCubes.mesh];
    pipeline.scenery.add(lights.ofWorld);
    pipeline.world.add(worlds.root);
    pipeline.playRoot.add(lights.ofWells);
    pipeline.play.add(this.motes.mesh, this.sparks.mesh);
    for (const batch of [this.under, this.cubes, this.farCubes, this.glass, this.over]) this.adopt(batch);
    this.currentLook = look;
    this.setLook(look);
    this.measure();
    new ResizeObserver(() => this.measure()).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.preparer.prepareAgain());
  }

  /** Resolves when the shaders of everything that has been fetched are linked. Read it after making the views. */
  get ready(): Promise<void> {
    return this.preparer.ready;
  }

  get view(): View | null {
    return this.shownView;
  }

  get look(): Look {
    return this.currentLook;
  }

  get quality(): Quality {
    return this.preparer.quality;
  }

  /** The theme whose world is on show, or null while there is only a sky or an overlay. */
  get world(): string | null {
    return this.worlds.current && !this.overlay ? this.worlds.shownId : null;
  }

  /** Whether the picture is drawn without a GPU. */
  get software(): boolean {
    return this.pipeline.software;
  }

  get drawCalls(): number {
    return this.pipeline.drawCalls;
  }

  get triangles(): number {
    return this.pipeline.triangles;
  }

  /** Whether the canvas goes over something else. There is then no world, and effects stay near their cause. */
  get overlay(): boolean {
    return this.look.background !== 'theme';
  }

  /** Whether the player wants nothing to move that need not. */
  get still(): boolean {
    return this.look.flat || this.look.reducedMotion;
  }

  /** The share of particles to make. */
  get particles(): number {
    return this.look.particles * TIERS[this.quality].particles * (this.still ? 0.3 : 1);
  }

  /** A bad colour throws, and changes nothing. */
  setLook(look: Look): void {
    const keyed = look.background !== 'theme' && look.background !== 'transparent';
    Object.values(look.colors).forEach(parseColor);
    this.pipeline.setKeyColor(keyed ? parseColor(look.background) : null);
    this.currentLook = look;
    const theme = themeOf(look.theme);
    this.atmosphere.setTheme(theme);
    this.lights.setTheme(theme);
    this.motes.setStyle(theme.motes);
    this.worlds.wanted = theme.id;
    this.pipeline.world.visible = !this.overlay;
    this.rig.still = this.still || this.overlay;
    this.shared.uOverlay.value = Number(this.overlay);
    this.shared.uPatterns.value = Number(look.patterns);
    this.shared.uWellOpacity.value = this.overlay ? 1 : look.wellOpacity;
    this.shared.uGrid.value = look.grid;
    this.preparer.setLook(look);
    if (!this.preparer.drawable) this.settle();
  }

  setQuality(quality: Quality): Promise<void> {
    return this.preparer.setQuality(quality);
  }

  guessQuality(): Quality {
    return qualityForDevice(this.pipeline.deviceName());
  }

  /** While somebody at this screen steers a piece, no world is built and no shader is linked. */
  setSteering(steering: boolean): void {
    this.preparer.setSteering(steering);
  }

  /** Fetches these themes' worlds and prepares them, so that play can pass through them. */
  preload(themes: readonly string[]): Promise<void> {
    return this.preparer.preload(themes);
  }

  /** Drops what `preload` has yet to prepare, so that the next game does not wait for it. */
  stopPreloading(): void {
    this.preparer.preloaded.clear();
  }

  /** Turns the fade to a theme that was just set into a flight, which leaves the old world in so many seconds. */
  travel(seconds: number): void {
    if (!this.still && !this.overlay) this.worlds.travel(seconds);
  }

  hasPreloaded(theme: string): boolean {
    return this.preparer.preloaded.has(theme);
  }

  /** Skips the fade to the theme. */
  settle(): void {
    this.atmosphere.blendColors(1);
    this.worlds.settle();
    this.pipeline.schedule.refresh();
  }

  show(view: View | null): void {
    if (view === this.shownView) return;
    this.shownView?.hidden?.();
    this.clearEffects();
    this.shownView = view;
  }

  /** Brings the framing up to date at once, for a caller that saw a resize first. */
  measure(): void {
    this.framing.width = Math.max(1, this.canvas.clientWidth);
    this.framing.height = Math.max(1, this.canvas.clientHeight);
  }

  /** Takes a view's own batch for the life of the page. */
  adopt(batch: Batch): void {
    this.batches.push(batch);
    this.adoptObject(batch.mesh, 'play');
  }

  /** Takes a view's own object for the life of the page, and links its shaders. The view shows and hides it. */
  adoptObject(object: Object3D, layer: 'play' | 'viewScenery'): void {
    this.pipeline[layer].add(object);
    this.preparer.prepareBatches();
  }

  /** Asks to flash now. Whatever brightens a large area at once must ask. */
  mayFlash(major: boolean): boolean {
    return !this.look.reducedMotion && this.flashes.take(this.time, major);
  }

  /** Lets the world answer something that a leading player did. */
  handleMoment(moment: Moment): void {
    if (this.still || this.overlay) return;
    this.atmosphere.handleMoment(moment);
    this.worlds.current?.world.handleMoment?.(moment);
  }

  /** For when a game leaves the stage. */
  restMood(): void {
    Object.assign(this.mood, MOOD_AT_REST);
  }

  clearEffects(): void {
    this.sparks.clear();
    this.shards.clear();
    this.flares.clear();
    this.atmosphere.clearEffects();
  }

  render(nowMs: number): void {
    const { atmosphere, worlds, rig, framing, pipeline } = this;
    const seconds = Math.min(MAX_STEP_SECONDS, Math.max(0, (nowMs - this.lastMs) / 1000));
    this.lastMs = nowMs;
    this.time += seconds;
    atmosphere.step(seconds, this.mood, this.look);
    if (atmosphere.clockJumped) worlds.blink();
    worlds.step(seconds);
    this.shared.uTravel.value = worlds.travelling;
    worlds.current?.world.update?.(seconds * paceOf(this.look));
    const lastFloor = framing.floorLine;
    framing.reset();
    this.shownView?.beforeCamera?.(seconds);
    const worldShown = !this.shownView?.hidesWorld;
    worlds.root.visible = this.sky.root.visible = worldShown;
    const wasResting = rig.resting;
    pipeline.schedule.step(seconds);
    // Between two pictures of the world the eye waits too, so three.js has no new matrices to send.
    if (pipeline.schedule.worldDue || !wasResting) {
      rig.sway = atmosphere.sway;
      this.lights.followWorld(worlds.current?.world.lighting);
    }
    rig.step(seconds);
    this.lights.followCamera(rig.pose);
    this.fillBatches(seconds);
    if (!this.preparer.drawable) return;
    pipeline.fit(framing.width, framing.height);
    const cameraMoving = !rig.resting || !wasResting || framing.floorLine !== lastFloor;
    pipeline.draw({ cameraMoving, mirror: worldShown && Boolean(worlds.current?.kit.hasMirror) });
  }

  private fillBatches(seconds: number): void {
    const { look } = this;
    this.motes.show(
      look.flat || this.overlay || this.shownView?.hidesWorld
        ? 0
        : look.particles * TIERS[this.quality].detail,
      this.worlds.travelling,
    );
    this.lights.begin();
    this.sparks.begin(seconds);
    for (const batch of this.batches) batch.begin();
    // Flares come first, so that the panels of the hold and the queue cover them.
    this.flares.draw(seconds, this.under, this.over);
    this.shownView?.draw(seconds);
    this.shards.draw(seconds, this.cubes, this.farCubes);
    for (const batch of this.batches) batch.end();
    this.sparks.end();
  }
}
