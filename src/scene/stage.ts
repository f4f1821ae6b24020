import { Atmosphere } from './atmosphere.ts';
import { Backdrop } from './backdrop.ts';
import { type Batch, LAYERS } from './batch.ts';
import { parseColor } from './color.ts';
import { Cubes } from './cubes.ts';
import { Flares } from './flares.ts';
import { FlashLimit } from './flashes.ts';
import type { Look, Mood } from './look.ts';
import { Motes } from './motes.ts';
import { type Quality, qualityForDevice, TIERS } from './quality.ts';
import { Shapes } from './shapes.ts';
import { Shards } from './shards.ts';
import { Shared } from './shared.ts';
import { Sparks } from './sparks.ts';
import { Surface } from './surface.ts';
import { themeOf } from './themes.ts';

/** Something to look at. Each frame it adds all that it shows to the stage's batches. */
export interface View {
  draw(seconds: number): void;
  /** Called when another view takes its place. */
  hidden?(): void;
}

/** After a longer gap, effects go on from where they were. */
const LONGEST_STEP = 0.25;
const AT_REST = { level: 1, combo: 0, danger: 0, altitude: 0 };

/** The canvas, its backdrop, and the cubes, shapes and particles that views draw with. */
export class Stage {
  readonly mood: Mood = { ...AT_REST, beat: 0 };
  readonly shared = new Shared();
  readonly atmosphere = new Atmosphere(this.shared);
  readonly cubes = new Cubes(this.shared);
  /** Shapes behind the cubes, and in front of them. */
  readonly under = new Shapes(this.shared, LAYERS.under);
  readonly over = new Shapes(this.shared, LAYERS.over);
  readonly sparks = new Sparks(this.shared);
  readonly shards = new Shards();
  readonly flares = new Flares();
  /** Seconds of animation so far. */
  time = 0;
  /** Resolves when every shader is linked. Read it after making the views. */
  ready: Promise<void> = Promise.resolve();

  private readonly backdrop = new Backdrop(this.shared, this.atmosphere.wave);
  private readonly motes = new Motes(this.shared);
  private readonly flashes = new FlashLimit();
  private readonly batches: Batch[] = [];
  private readonly surface: Surface;
  private view: View | null = null;
  private lastMs = 0;
  private queued = false;
  private drawable = false;
  private currentLook: Look;
  private currentQuality: Quality;

  constructor(canvas: HTMLCanvasElement, look: Look, quality: Quality) {
    this.currentLook = look;
    this.currentQuality = quality;
    this.surface = new Surface(canvas, this.shared, this.backdrop);
    this.setLook(look);
    this.atmosphere.settle();
    this.backdrop.settle();
    for (const batch of [this.motes, this.under, this.cubes, this.over, this.sparks]) this.adopt(batch);
    canvas.addEventListener('webglcontextrestored', () => this.prepare());
  }

  get look(): Look {
    return this.currentLook;
  }

  get quality(): Quality {
    return this.currentQuality;
  }

  get drawCalls(): number {
    return this.surface.drawCalls;
  }

  /** The canvas in CSS pixels. */
  get width(): number {
    return this.shared.view.x;
  }

  get height(): number {
    return this.shared.view.y;
  }

  /** Whether the canvas goes over something else, so that effects should stay near their cause. */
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
    this.surface.setKeyColor(keyed ? parseColor(look.background) : null);
    this.currentLook = look;
    const theme = themeOf(look.theme);
    this.atmosphere.setTheme(theme);
    this.backdrop.setScene(theme.backdrop.scene);
    this.motes.setStyle(theme.backdrop.motes);
    this.backdrop.mesh.visible = !this.overlay;
    this.shared.overlay = this.overlay;
    this.shared.patterns = look.patterns;
    this.shared.flat = look.flat;
  }

  setQuality(quality: Quality): Promise<void> {
    if (quality === this.currentQuality) return this.ready;
    this.currentQuality = quality;
    return this.prepare();
  }

  guessQuality(): Quality {
    return qualityForDevice(this.surface.deviceName());
  }

  show(view: View | null): void {
    if (view === this.view) return;
    this.view?.hidden?.();
    this.calm();
    this.view = view;
  }

  /** Brings `width` and `height` up to date at once, for a caller that saw a resize first. */
  measure(): void {
    this.surface.measure();
  }

  /** Takes a view's own batch for the life of the page. It is emptied before each frame. */
  adopt(batch: Batch): void {
    this.batches.push(batch);
    this.surface.add(batch);
    this.prepare();
  }

  /** Asks to flash now. Whatever brightens a large area at once must ask. */
  mayFlash(major: boolean): boolean {
    return !this.look.reducedMotion && this.flashes.take(this.time, major);
  }

  /** Moves every running effect down, for a view whose camera has climbed. */
  scroll(pixels: number): void {
    this.sparks.scroll(pixels);
    this.shards.scroll(pixels);
    this.flares.scroll(pixels);
  }

  /** For when a game leaves the stage. */
  restMood(): void {
    Object.assign(this.mood, AT_REST);
  }

  /** Drops every running effect. */
  calm(): void {
    this.sparks.clear();
    this.shards.clear();
    this.flares.clear();
    this.atmosphere.calm();
  }

  render(nowMs: number): void {
    const seconds = Math.min(LONGEST_STEP, Math.max(0, (nowMs - this.lastMs) / 1000));
    this.lastMs = nowMs;
    this.time += seconds;
    this.surface.fit();
    this.atmosphere.step(seconds, this.mood, this.look);
    this.backdrop.step(seconds);
    this.sparks.step(seconds);
    this.motes.budget = TIERS[this.quality].particles * this.look.particles;

    const { batches } = this;
    for (let i = 0; i < batches.length; i++) batches[i].begin();
    this.view?.draw(seconds);
    this.shards.draw(seconds, this.cubes, this.shared.view);
    this.flares.draw(seconds, this.under, this.over);
    for (let i = 0; i < batches.length; i++) batches[i].end();
    if (this.drawable) this.surface.draw();
  }

  /** Requests that come together, as from a constructor and its views, share one preparation. */
  private prepare(): Promise<void> {
    if (this.queued) return this.ready;
    this.queued = true;
    this.ready = this.ready.then(async () => {
      this.queued = false;
      await this.surface.prepare(this.quality, this.batches);
      this.drawable = true;
    });
    return this.ready;
  }
}
