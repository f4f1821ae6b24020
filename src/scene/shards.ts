import { type Vector2, Vector3 } from 'three';
import type { Cubes } from './cubes.ts';
import { between } from './motion.ts';
import { ScrollingPool } from './pool.ts';

/** In sizes of the shard a second squared. */
const GRAVITY = 60;

function createShard() {
  return {
    age: 0,
    life: 0,
    x: 0,
    y: 0,
    size: 0,
    color: 0,
    mark: 0,
    speed: new Vector3(),
    spin: new Vector3(),
  };
}

/** Cubes that were knocked loose. They tumble toward the viewer, cool and shrink away. */
export class Shards extends ScrollingPool<ReturnType<typeof createShard>> {
  constructor() {
    super(400, createShard);
  }

  /** Speeds are in pixels a second. */
  add(x: number, y: number, size: number, color: number, mark: number, speedX: number, speedY: number): void {
    const shard = this.take(between(0.55, 1));
    shard.x = x;
    shard.y = y;
    shard.size = size;
    shard.color = color;
    shard.mark = mark;
    shard.speed.set(speedX, speedY, between(4, 30) * size);
    shard.spin.randomDirection().multiplyScalar(between(5, 13));
  }

  draw(seconds: number, cubes: Cubes, view: Vector2): void {
    this.step(seconds);
    cubes.reset().eye.set(view.x / 2, view.y / 2, Math.max(view.x, view.y) * 1.2);
    for (let i = 0; i < this.count; i++) {
      const { age, life, x, y, size, color, mark, speed, spin } = this.items[i];
      const travel = (1 - Math.exp(-2.4 * age)) / 2.4;
      const left = 1 - age / life;
      cubes.z = size + speed.z * travel;
      cubes.glow = 0.1 + 0.4 * left ** 8;
      cubes.turn.copy(spin).multiplyScalar(age);
      const fall = (GRAVITY * size * age * age) / 2;
      cubes
        .at(x + speed.x * travel, y + speed.y * travel + fall)
        .sized(size * Math.min(1, left * 1.5))
        .add(color, mark);
    }
  }
}
