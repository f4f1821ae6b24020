import { type Matrix4, Quaternion, Vector3 } from 'three';
import { between, clamp01 } from '../motion.ts';
import type { Cubes } from './cubes.ts';
import { type Timed, TimedList } from './timed-list.ts';

export interface Shard {
  /** Where it starts, and its speed each second, in its parent's space. */
  start: Vector3;
  speed: Vector3;
  size: number;
  color: number;
  mark: number;
  /** For these first seconds it only slides sideways, so that it is out of its well before it flies. */
  slideSeconds?: number;
  /** Its parent's units a second squared. */
  gravity: number;
}

/** The share of its speed that the air takes each second, as the rate of an exponential. */
const DRAG = 1.1;
const rotation = new Quaternion();

/** Cubes that were knocked loose. They tumble through depth, cool, and shrink away. */
export class Shards {
  private readonly list = new TimedList<
    Timed & { parent: Matrix4; shard: Shard; axis: Vector3; spin: number }
  >(300);

  add(parent: Matrix4, shard: Shard): void {
    const axis = new Vector3().randomDirection();
    this.list.add({ parent, shard, axis, spin: between(4, 10), age: 0, life: between(1.1, 1.7) });
  }

  clear(): void {
    this.list.clear();
  }

  draw(seconds: number, near: Cubes, far: Cubes): void {
    this.list.step(seconds);
    for (const { parent, shard, axis, spin, age, life } of this.list.items) {
      const { start, speed, color, mark } = shard;
      const flown = Math.max(0, age - (shard.slideSeconds ?? 0));
      const flight = travel(flown);
      const left = 1 - age / life;
      const z = start.z + speed.z * flight;
      (z < -2 * shard.size ? far : near).add(parent, {
        x: start.x + speed.x * (age - flown + travel(flown * 7) / 7),
        y: start.y + speed.y * flight - (shard.gravity * flown * flown) / 2,
        z,
        size: shard.size * clamp01(left * 3),
        rotation: rotation.setFromAxisAngle(axis, spin * age),
        glow: 0.12 + 0.4 * left ** 10,
        color,
        mark,
      });
    }
  }
}

/** How far a thing with a speed of 1 gets against the air. */
function travel(seconds: number): number {
  return (1 - Math.exp(-DRAG * seconds)) / DRAG;
}
