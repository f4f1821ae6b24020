import type { Random } from '../../game/index.ts';
import type { Boost } from './rules.ts';

export const PLATFORM_KINDS = ['still', 'sliding', 'lifting', 'vanishing', 'exploding', 'breaking'] as const;
export type PlatformKind = (typeof PLATFORM_KINDS)[number];

/** Something that swings about `x` and `y`. Its place follows from the time alone. */
export interface Mover {
  x: number;
  y: number;
  swingX: number;
  swingY: number;
  /** Steps for a swing there and back. */
  period: number;
  /** The share of a period that has passed at step 0. */
  phase: number;
}

/** `y` is its top. */
export interface Platform extends Mover {
  kind: PlatformKind;
  width: number;
  boost: Boost | null;
  /** From the platform's middle. */
  boostX: number;
  /** The steps of the first and the latest landing on it. */
  firstLanding: number | null;
  lastLanding: number | null;
}

/** `y` is its underside. */
export interface Monster extends Mover {
  kind: 'lurker' | 'flapper';
  sighted: boolean;
}

/** `y` is at the feet. */
export interface Body {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
}

export interface Hero extends Body {
  /** A boost lasts until the hero stops rising. */
  boost: Boost | null;
  /** Where a worn boost will leave the hero. Null once it has burnt out. */
  thrustTo: number | null;
  /** The step of the latest bounce or stomp. */
  bouncedAt: number;
  /** The steps until which monsters are harmless, and until which no shot can be fired. */
  safeUntil: number;
  reloadUntil: number;
}

/** Toward a place, as with a pointer, or one way, as with keys. */
export type Steer = { type: 'aim'; x: number } | { type: 'push'; way: number };
export type JumpCommand = Steer | { type: 'shoot' };

export type JumpEnd = 'fell' | 'caught';

export type JumpEvent = { x: number; y: number } & (
  | { type: 'bounce'; platform: Platform }
  | { type: 'boost' | 'burnOut'; boost: Boost }
  /** The platform has vanished, exploded or broken. */
  | { type: 'gone'; platform: Platform }
  | { type: 'shoot' }
  /** The monster is about to come into view. */
  | { type: 'sighted'; monster: Monster }
  | { type: 'defeat'; monster: Monster; by: 'shot' | 'stomp' | 'boost' }
  | { type: 'end'; end: JumpEnd }
);

/** The state of the course's generator, at the top of what it has made so far. */
export interface Frontier {
  random: Random;
  /** The lowest and the highest that the last platform of the way up ever stands. */
  low: number;
  high: number;
  x: number;
  /** While several platforms of one kind come in a row: that kind, and how many of them are still to come. */
  stretch: PlatformKind;
  stretchLeft: number;
  nextMonster: number;
}

export interface World {
  step: number;
  hero: Hero;
  steer: Steer;
  /** The height of the field's bottom edge. */
  camera: number;
  score: number;
  /** From the bottom up. */
  platforms: Platform[];
  monsters: Monster[];
  shots: { x: number; y: number }[];
  frontier: Frontier;
  tally: { bounces: number; boosts: number; monsters: number };
  end: JumpEnd | null;
}

/** From -1 to 1 and back, easing at each end. It is a cubic, because browsers disagree on the last digits of a sine. */
function swing({ period, phase }: Mover, step: number): number {
  const turns = step / period + phase;
  const out = Math.abs(2 * (turns - Math.floor(turns)) - 1);
  return 2 * out * out * (3 - 2 * out) - 1;
}

/** The index of the highest platform that ever stands at or under `y`, or -1. */
export function highestUnder(platforms: readonly Platform[], y: number): number {
  let n = 0;
  while (n < platforms.length && platforms[n].y - platforms[n].swingY <= y) n++;
  return n - 1;
}

/** `step` may have a fraction, for drawing between steps. */
export function xAt(mover: Mover, step: number): number {
  return mover.swingX === 0 ? mover.x : mover.x + mover.swingX * swing(mover, step);
}

export function yAt(mover: Mover, step: number): number {
  return mover.swingY === 0 ? mover.y : mover.y + mover.swingY * swing(mover, step);
}
