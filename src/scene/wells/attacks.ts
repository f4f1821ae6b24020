import { ALARM, mixColors, WHITE } from '../color.ts';
import { between, TAU } from '../motion.ts';
import { Pool } from '../pool.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import type { ShownWell } from './shown-well.ts';

/** Shorter than garbage waits in the meter, so an attack lands before it can rise. */
const FLIGHT_SECONDS = 0.42;
const TAIL = 14;
const SPARKS = 67;
/** A comet speeds up as it flies. */
const EASE = 1.4;
/** Its steps never repeat, so they scatter sparks as `Math.random` would, whose every result V8 boxes. */
const GOLDEN_ANGLE = 2.39996;

class Attack {
  age = 0;
  life = 0;
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  arc = 0;
  size = 0;
  color = 0;
  /** It leaves or reaches a large well. */
  major = false;
  /** The share of the way between two lights of its tail. */
  spacing = 0;
  /** How many sparks it has left behind. */
  shed = 0;

  xAt(progress: number): number {
    return this.fromX + (this.toX - this.fromX) * progress;
  }

  yAt(progress: number): number {
    return this.fromY + (this.toY - this.fromY - this.arc * 4 * (1 - progress)) * progress;
  }
}

/** Comets that fly from an attacker's stack to its target's meter. */
export class Attacks {
  private readonly pool = new Pool(40, () => new Attack());

  constructor(private readonly stage: Stage) {}

  launch(from: ShownWell, to: ShownWell, rows: number): void {
    const attack = this.pool.take(FLIGHT_SECONDS);
    attack.major = !from.slot.small || !to.slot.small;
    attack.fromX = from.xOf(5);
    attack.fromY = from.yOf(Math.min(from.game.well.height + 2, 18));
    attack.toX = to.xOf(-0.4);
    attack.toY = to.yOf(Math.min(to.waiting + rows / 2, 19));
    attack.arc = Math.abs(attack.toX - attack.fromX) * between(0.15, 0.35);
    attack.size = Math.max(from.cell, to.cell, 5) * (0.9 + Math.min(rows, 8) * 0.2);
    const distance = Math.hypot(attack.toX - attack.fromX, attack.toY - attack.fromY);
    attack.spacing = (attack.size * 0.22) / (distance + attack.size);
    attack.shed = 0;
    attack.color = to.slot.lead ? ALARM : from.slot.lead ? this.stage.atmosphere.accent : 0xff9a3d;
  }

  clear(): void {
    this.pool.clear();
  }

  draw(seconds: number): void {
    const { pool } = this;
    for (let i = 0; i < pool.count; i++) {
      const attack = pool.items[i];
      this.drawComet(attack);
      if (attack.major) this.shed(attack);
      if (attack.age + seconds >= attack.life) this.land(attack);
    }
    pool.step(seconds);
  }

  private drawComet(attack: Attack): void {
    const { over } = this.stage;
    const { size, color, major, spacing } = attack;
    const progress = (attack.age / attack.life) ** EASE;
    for (let n = 0; n < TAIL && progress >= n * spacing; n++) {
      const at = progress - n * spacing;
      const fade = 1 - n / TAIL;
      const width = size * (n === 0 ? 2.2 : 0.4 + fade);
      over.at(attack.xAt(at), attack.yAt(at)).sized(width, width);
      over.lit(fade * (major ? 1.3 : 0.8)).add(SHAPE.glow, mixColors(color, WHITE, fade * fade * 0.5));
    }
  }

  private shed(attack: Attack): void {
    const { sparks, particles } = this.stage;
    const { size, color } = attack;
    const total = SPARKS * particles;
    sparks.style(size * 0.05, size * 4);
    for (; attack.shed < (total * attack.age) / attack.life; attack.shed++) {
      const at = (attack.shed / total) ** EASE;
      const angle = attack.shed * GOLDEN_ANGLE;
      sparks.at(attack.xAt(at), attack.yAt(at));
      sparks
        .thrown(angle, size * (angle % 1))
        .lasting(0.45)
        .add(color);
    }
  }

  private land({ toX, toY, size, color, major }: Attack): void {
    const { flares, sparks, particles } = this.stage;
    flares.add(SHAPE.ring, toX, toY, size * 4, size * 4, color, major ? 1.2 : 0.6, 0.35);
    sparks.style(size * 0.05, size * 6);
    for (let n = 0; major && n < 24 * particles; n++)
      sparks
        .at(toX, toY)
        .thrown(between(0, TAU), size * between(0.5, 3))
        .lasting(0.5)
        .add(color);
  }
}
