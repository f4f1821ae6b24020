import { Vector3 } from 'three';
import { NO_SWAY, type Sway } from './camera/rig.ts';
import { parseColor, rgbOf } from './color.ts';
import type { Look, Mood } from './look.ts';
import type { Moment } from './moments.ts';
import { approach, clamp01, easeInOut } from './motion.ts';
import type { Theme } from './themes.ts';
import { LONG_AGO, type SharedUniforms } from './uniforms.ts';

/** The world's clock starts over here, before a float is too coarse for it. */
const CLOCK_PERIOD = 4096;
const CLOCK_START = 20;
const FULL_COMBO = 8;
const TRANSFORMED_SECONDS = 9;
/** World units. From any nearer, the stack's sides would hide its neighbours. */
const MAX_FORWARD = 15;

type NumberUniform = {
  [Name in keyof SharedUniforms]: SharedUniforms[Name]['value'] extends number ? Name : never;
}[keyof SharedUniforms];
const AGES = ['uSinceDrop', 'uSinceClear', 'uSinceQuad', 'uSincePerfect'] as const;

/** How fast the player lets the world move. */
export function paceOf({ flat, reducedMotion }: Look): number {
  return flat ? 0 : reducedMotion ? 0.15 : 1;
}

/** Turns the theme, the mood and the moments of play into the uniforms that every shader reads. */
export class Atmosphere {
  accent = 0;
  accent2 = 0;
  /** A view sets this in each frame, from 0 to 1, to darken the world behind it and its text. */
  dim = 0;
  /** How a dynamic camera answers play. */
  sway = NO_SWAY;
  /** The world's clock has started over in this frame, so everything that it moves has jumped. */
  clockJumped = false;
  private readonly colors = [new Vector3(), new Vector3(), new Vector3()];
  private readonly goals = { steer: 0, stir: 0, lines: 0, quads: 0 };
  private rush = 0;
  private push = 0;

  constructor(private readonly shared: SharedUniforms) {}

  setTheme({ accent, accent2, sky }: Theme): void {
    this.accent = parseColor(accent);
    this.accent2 = parseColor(accent2);
    for (const [n, color] of [accent, accent2, sky].entries())
      this.colors[n].fromArray(rgbOf(parseColor(color)));
  }

  /** Moves this share of the way to the theme's colours. */
  blendColors(share: number): void {
    const { uAccent, uAccent2, uSky } = this.shared;
    for (const [n, { value }] of [uAccent, uAccent2, uSky].entries()) value.lerp(this.colors[n], share);
  }

  /** Lights the world up for a moment. Ask the stage's `mayFlash` first. */
  flash(strength: number): void {
    this.shared.uFlash.value = Math.max(this.shared.uFlash.value, strength);
  }

  /** Speeds the world up for a moment. */
  hurry(strength: number): void {
    this.rush = Math.max(this.rush, strength);
  }

  handleMoment(moment: Moment): void {
    const { shared, goals } = this;
    if (moment.type === 'move') {
      goals.steer = moment.side;
      goals.stir = Math.min(1, goals.stir + 0.4);
    } else if (moment.type === 'drop') {
      shared.uSinceDrop.value = 0;
    } else {
      shared.uSinceClear.value = 0;
      goals.lines += moment.lines;
      goals.quads += Number(moment.great);
      if (moment.great) shared.uSinceQuad.value = 0;
      if (moment.perfect) shared.uSincePerfect.value = 0;
      this.hurry(moment.power);
    }
  }

  /** Forgets what the last game made of the world. */
  resetProgress(): void {
    this.goals.lines = this.goals.quads = this.goals.steer = 0;
  }

  clearEffects(): void {
    this.rush = this.goals.stir = this.shared.uFlash.value = 0;
    for (const age of AGES) this.shared[age].value = LONG_AGO;
  }

  step(seconds: number, mood: Mood, look: Look): void {
    const { shared, goals } = this;
    const still = look.flat || look.reducedMotion;
    const ease = (name: NumberUniform, goal: number, rate: number) => {
      shared[name].value = approach(shared[name].value, goal, rate, seconds);
    };
    if (still) this.clearEffects();
    this.blendColors(1 - Math.exp(-7 * seconds));
    const combo = look.flat ? 0 : clamp01(mood.combo / FULL_COMBO);
    const sinceBeat = mood.beat - Math.floor(mood.beat);
    shared.uBeat.value = still ? 0 : Math.min(1, sinceBeat * 12) * (1 - sinceBeat) ** 3;
    ease('uIntensity', look.flat ? 0 : mood.intensity, 1.5);
    ease(
      'uEnergy',
      look.flat ? 0 : clamp01(clamp01((mood.level - 1) / 24 + mood.intensity * 0.8) + combo),
      1.5,
    );
    ease('uCombo', combo, 3);
    ease('uDanger', look.flat ? 0 : mood.danger, 2.5);
    ease('uFlash', 0, 2.2);
    ease('uSteer', goals.steer, 3);
    ease('uStir', goals.stir, 12);
    ease('uLines', goals.lines, 1.6);
    ease('uQuads', goals.quads, 1.3);
    ease('uDim', this.dim, 4);
    ease('uTransformed', Number(shared.uSincePerfect.value < TRANSFORMED_SECONDS), 1.5);
    for (const age of AGES) shared[age].value = Math.min(LONG_AGO, shared[age].value + seconds);
    goals.stir = approach(goals.stir, 0, 3, seconds);
    this.rush = approach(this.rush, 0, 1.6, seconds);
    this.push = approach(this.push, this.rush, 4, seconds);
    this.dim = 0;
    this.stepClock(seconds, look);
    this.sway = look.camera === 'dynamic' ? this.swayNow() : NO_SWAY;
  }

  private stepClock(seconds: number, look: Look): void {
    const { uTime, uEnergy, uIntensity, uTravel } = this.shared;
    const heat = 1 + uEnergy.value * 1.2 + this.push * 5 + uTravel.value * 9;
    uTime.value += seconds * paceOf(look) * heat * (1 + uIntensity.value * 0.55);
    this.clockJumped = uTime.value > CLOCK_PERIOD;
    if (this.clockJumped) uTime.value = CLOCK_START;
  }

  private swayNow(): Sway {
    const { uTime, uSteer, uEnergy, uIntensity, uTravel } = this.shared;
    // The sway dies away before the clock starts over, and so never jumps with it.
    const time = uTime.value - CLOCK_START;
    const swing = easeInOut((CLOCK_PERIOD - uTime.value) / 10);
    return {
      x: Math.sin(time * 0.19) * 1.7 * swing + uSteer.value * 0.8,
      y: Math.sin(time * 0.13) * 0.6 * swing,
      forward: Math.min(
        MAX_FORWARD,
        uEnergy.value * 3 + this.push * 5 + uIntensity.value * 4 + uTravel.value * MAX_FORWARD,
      ),
    };
  }
}
