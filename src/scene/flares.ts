import { easeOut } from './motion.ts';
import { ScrollingPool } from './pool.ts';
import { SHAPE, type Shapes } from './shapes.ts';

function createFlare() {
  return { age: 0, life: 0, shape: 0, x: 0, y: 0, width: 0, height: 0, color: 0, power: 0, behind: false };
}
type Flare = ReturnType<typeof createFlare>;

/** Shapes that fade by themselves: rings grow, rays turn, streaks and trails thin out. */
export class Flares extends ScrollingPool<Flare> {
  constructor() {
    super(192, createFlare);
  }

  /** Set `behind` on the result to put it behind the cubes, or a negative `age` to delay it. */
  add(
    shape: number,
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    power: number,
    life: number,
  ): Flare {
    const flare = this.take(life);
    flare.shape = shape;
    flare.x = x;
    flare.y = y;
    flare.width = width;
    flare.height = height;
    flare.color = color;
    flare.power = power;
    flare.behind = shape === SHAPE.trail || shape === SHAPE.rays;
    return flare;
  }

  draw(seconds: number, under: Shapes, over: Shapes): void {
    this.step(seconds);
    for (let i = 0; i < this.count; i++) {
      const { age, life, shape, x, y, width, height, color, power, behind } = this.items[i];
      if (age < 0) continue;
      const left = 1 - age / life;
      const pen = (behind ? under : over)
        .at(x, y)
        .sized(width, height)
        .lit(power * left * left);
      if (shape === SHAPE.ring) {
        const grown = 1 - 0.9 * left ** 3;
        pen.sized(width * grown, height * grown);
      } else if (shape === SHAPE.rays) {
        pen.lit(power * left * easeOut(age * 3)).detailed(age * 2.5);
      } else if (shape === SHAPE.trail) {
        pen.at(x, y + (height * (1 - left)) / 2).sized(width, height * left);
      } else if (shape === SHAPE.flare) {
        pen.sized(width, height * left);
      }
      pen.add(shape, color);
    }
  }
}
