import type { Matrix4 } from 'three';
import { easeOut } from '../motion.ts';
import { SHAPE, type Shape, type Shapes } from './shapes.ts';
import { type Timed, TimedList } from './timed-list.ts';

export interface Flare extends Shape {
  /** Seconds. */
  life: number;
  delay?: number;
  /** It is drawn behind the cubes. */
  behind?: boolean;
}

/** Shapes that fade by themselves: rings grow, rays shift, and streaks and trails thin out. */
export class Flares {
  private readonly list = new TimedList<Timed & { parent: Matrix4; flare: Flare }>(192);

  /** It follows `parent` for as long as it lives. */
  add(parent: Matrix4, flare: Flare): void {
    this.list.add({ parent, flare, age: -(flare.delay ?? 0), life: flare.life });
  }

  clear(): void {
    this.list.clear();
  }

  draw(seconds: number, under: Shapes, over: Shapes): void {
    this.list.step(seconds);
    for (const { parent, flare, age } of this.list.items) {
      if (age >= 0) (flare.behind ? under : over).add(parent, aged(flare, age));
    }
  }
}

function aged(flare: Flare, age: number): Shape {
  const { shape, y, width, height, power } = flare;
  const left = 1 - age / flare.life;
  const faded = { ...flare, power: power * left * left };
  if (shape === SHAPE.ring) {
    const grown = 1 - 0.9 * left ** 3;
    return { ...faded, width: width * grown, height: height * grown };
  }
  if (shape === SHAPE.rays) return { ...flare, power: power * left * easeOut(age * 3), detail: age * 2.5 };
  if (shape === SHAPE.trail) return { ...faded, y: y - (height * (1 - left)) / 2, height: height * left };
  return shape === SHAPE.flare ? { ...faded, height: height * left } : faded;
}
