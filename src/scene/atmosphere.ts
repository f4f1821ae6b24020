import { Vector3, Vector4 } from 'three';
import { parseColor, setRgb } from './color.ts';
import type { Look, Mood } from './look.ts';
import type { SharedUniforms } from './material.ts';
import { approach, clamp01 } from './motion.ts';
import type { Theme } from './themes.ts';

/** The backdrop's clock starts over here, before a float is too coarse for it. `backdrop.frag` hides the seam. */
const DRIFT_PERIOD = 4096;
const WAVE_SECONDS = 1.1;

/** Turns the theme and the mood into the light that every shader sees. */
export class Atmosphere {
  accent = 0;
  accent2 = 0;
  /** A view sets this each frame, from 0 to 1, to darken the backdrop behind it and its text. */
  dim = 0;
  /** A ripple in the backdrop: its centre in pixels, its progress from 0 to 1, and its strength. */
  readonly wave = new Vector4();
  private readonly goals = [new Vector3(), new Vector3(), new Vector3()];
  private readonly colors: Vector3[];
  private readonly light = new Vector4();
  private rush = 0;

  constructor(private readonly shared: SharedUniforms) {
    this.colors = [shared.uAccent.value, shared.uAccent2.value, shared.uSky.value];
    shared.uDrift.value = 20;
  }

  setTheme({ accent, accent2, backdrop, light }: Theme): void {
    this.accent = parseColor(accent);
    this.accent2 = parseColor(accent2);
    setRgb(this.goals[0], this.accent);
    setRgb(this.goals[1], this.accent2);
    setRgb(this.goals[2], parseColor(backdrop.sky));
    const color = new Vector3();
    setRgb(color, parseColor(light.color));
    this.light.set(color.x, color.y, color.z, light.side);
  }

  /** Skips the fade to the theme. */
  settle(): void {
    this.blend(1);
  }

  /** Lights the backdrop up for a moment. This is a flash. */
  surge(strength: number): void {
    const mood = this.shared.uMood.value;
    mood.w = Math.max(mood.w, strength);
  }

  /** Speeds the backdrop up for a moment. */
  hurry(strength: number): void {
    this.rush = Math.max(this.rush, strength);
  }

  ripple(x: number, y: number, strength: number): void {
    this.wave.set(x, y, 0, strength);
  }

  calm(): void {
    this.rush = this.wave.w = this.shared.uMood.value.w = 0;
  }

  step(seconds: number, mood: Mood, look: Look): void {
    const { uMood, uDrift, uPan, uDim } = this.shared;
    const now = uMood.value;
    const still = look.flat || look.reducedMotion;
    this.blend(1 - Math.exp(-7 * seconds));
    if (still) this.calm();

    const energy = look.flat ? 0 : clamp01((mood.level - 1) / 24 + Math.max(0, mood.combo) / 9);
    const sinceBeat = mood.beat - Math.floor(mood.beat);
    now.x = approach(now.x, energy, 1.5, seconds);
    now.y = still ? 0 : Math.min(1, sinceBeat * 12) * (1 - sinceBeat) ** 3;
    now.z = approach(now.z, look.flat ? 0 : mood.danger, 2.5, seconds);
    now.w = approach(now.w, 0, 2.2, seconds);
    this.rush = approach(this.rush, 0, 1.6, seconds);

    uDim.value = approach(uDim.value, this.dim, 4, seconds);
    this.dim = 0;

    const pace = look.flat ? 0 : look.reducedMotion ? 0.15 : 1 + now.x * 1.6 + this.rush * 9;
    uDrift.value = (uDrift.value + seconds * pace) % DRIFT_PERIOD;
    uPan.value.set(
      Math.sin(uDrift.value * 0.11) * 0.035,
      Math.sin(uDrift.value * 0.073) * 0.014,
      mood.altitude,
    );
    this.wave.z += seconds / WAVE_SECONDS;
    if (this.wave.z >= 1) this.wave.z = this.wave.w = 0;
  }

  private blend(share: number): void {
    for (let i = 0; i < this.colors.length; i++) this.colors[i].lerp(this.goals[i], share);
    this.shared.uLight.value.lerp(this.light, share);
  }
}
