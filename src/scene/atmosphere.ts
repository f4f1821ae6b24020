import { Vector3, Vector4 } from 'three';
import { parseColor, rgbOf } from './color.ts';
import type { Look, Mood } from './look.ts';
import { approach, clamp01 } from './motion.ts';
import type { Shared } from './shared.ts';
import type { Theme } from './themes.ts';

/** The backdrop's clock starts over here, before a float is too coarse for it. `backdrop.frag` hides the seam. */
const DRIFT_PERIOD = 4096;
const WAVE_SECONDS = 1.1;
const FADE_SECONDS = 1;

/** Turns the theme and the mood into the light that every shader sees. */
export class Atmosphere {
  accent = 0;
  accent2 = 0;
  /** A view sets this each frame, from 0 to 1, to darken the backdrop behind it and its text. */
  dim = 0;
  /** A ripple in the backdrop: its centre in pixels, its progress from 0 to 1, and its strength. */
  readonly wave = new Float32Array(4);
  private readonly goals = [new Vector3(), new Vector3(), new Vector3()];
  private readonly colors: Vector3[];
  private readonly light = new Vector4();
  /** Seconds that are left of a fade to the theme. */
  private fading = 0;
  private rush = 0;

  constructor(private readonly shared: Shared) {
    this.colors = [shared.accent, shared.accent2, shared.sky];
  }

  setTheme({ accent, accent2, backdrop, light }: Theme): void {
    this.accent = parseColor(accent);
    this.accent2 = parseColor(accent2);
    this.goals[0].fromArray(rgbOf(this.accent));
    this.goals[1].fromArray(rgbOf(this.accent2));
    this.goals[2].fromArray(rgbOf(parseColor(backdrop.sky)));
    this.light.set(...rgbOf(parseColor(light.color)), light.side);
    this.fading = FADE_SECONDS;
  }

  /** Skips the fade to the theme. */
  settle(): void {
    this.fade(FADE_SECONDS);
  }

  /** Lights the backdrop up for a moment. This is a flash. */
  surge(strength: number): void {
    const { mood } = this.shared;
    mood.w = Math.max(mood.w, strength);
  }

  /** Speeds the backdrop up for a moment. */
  hurry(strength: number): void {
    this.rush = Math.max(this.rush, strength);
  }

  ripple(x: number, y: number, strength: number): void {
    this.wave.set([x, y, 0, strength]);
  }

  calm(): void {
    this.rush = this.shared.mood.w = 0;
    this.wave.fill(0);
  }

  step(seconds: number, mood: Mood, look: Look): void {
    const { shared, wave } = this;
    const now = shared.mood;
    const still = look.flat || look.reducedMotion;
    if (this.fading > 0) this.fade(seconds);
    if (still) this.calm();

    const energy = look.flat ? 0 : clamp01((mood.level - 1) / 24 + Math.max(0, mood.combo) / 9);
    const sinceBeat = mood.beat - Math.floor(mood.beat);
    now.x = approach(now.x, energy, 1.5, seconds);
    now.y = still ? 0 : Math.min(1, sinceBeat * 12) * (1 - sinceBeat) ** 3;
    now.z = approach(now.z, look.flat ? 0 : mood.danger, 2.5, seconds);
    now.w = approach(now.w, 0, 2.2, seconds);
    this.rush = approach(this.rush, 0, 1.6, seconds);

    shared.dim = approach(shared.dim, this.dim, 4, seconds);
    this.dim = 0;

    const pace = look.flat ? 0 : look.reducedMotion ? 0.15 : 1 + now.x * 1.6 + this.rush * 9;
    shared.drift = (shared.drift + seconds * pace) % DRIFT_PERIOD;
    shared.pan.set(
      Math.sin(shared.drift * 0.11) * 0.035,
      Math.sin(shared.drift * 0.073) * 0.014,
      mood.altitude,
    );
    wave[2] += seconds / WAVE_SECONDS;
    if (wave[2] >= 1) wave.fill(0);
  }

  private fade(seconds: number): void {
    this.fading -= seconds;
    const share = this.fading > 0 ? 1 - Math.exp(-7 * seconds) : 1;
    for (let i = 0; i < this.colors.length; i++) this.colors[i].lerp(this.goals[i], share);
    this.shared.light.lerp(this.light, share);
  }
}
