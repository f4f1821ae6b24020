import { mixColors, WHITE } from '../color.ts';
import { between, TAU } from '../motion.ts';
import { Pool } from '../pool.ts';
import { SHAPE } from '../shapes.ts';
import type { Stage } from '../stage.ts';
import { ALARM, type ShownWell } from './shown-well.ts';

/** Shorter than garbage waits in the meter, so an attack lands before it can rise. */
const FLIGHT_SECONDS = 0.42;
const TAIL = 14;

function createAttack() {
  return { age: 0, life: 0, fromX: 0, fromY: 0, toX: 0, toY: 0, arc: 0, size: 0, color: 0, major: false };
}
type Attack = ReturnType<typeof createAttack>;

function xAt(attack: Attack, progress: number): number {
  return attack.fromX + (attack.toX - attack.fromX) * progress;
}

function yAt(attack: Attack, progress: number): number {
  return attack.fromY + (attack.toY - attack.fromY) * progress - attack.arc * 4 * progress * (1 - progress);
}

/** Comets that fly from an attacker's stack to its target's meter. */
export class Attacks {
  private readonly pool = new Pool(40, createAttack);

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
    attack.color = to.slot.lead ? ALARM : from.slot.lead ? this.stage.atmosphere.accent : 0xff9a3d;
  }

  clear(): void {
    this.pool.clear();
  }

  draw(seconds: number): void {
    const { pool, stage } = this;
    for (let i = 0; i < pool.count; i++) {
      const attack = pool.items[i];
      const { size, color, major } = attack;
      const progress = (attack.age / attack.life) ** 1.4;
      const step = (size * 0.22) / (Math.hypot(attack.toX - attack.fromX, attack.toY - attack.fromY) + size);
      for (let n = 0; n < TAIL && progress >= n * step; n++) {
        const at = progress - n * step;
        const fade = 1 - n / TAIL;
        const width = size * (n === 0 ? 2.2 : 0.4 + fade);
        const heat = mixColors(color, WHITE, fade * fade * 0.5);
        stage.over.add(
          SHAPE.glow,
          xAt(attack, at),
          yAt(attack, at),
          width,
          width,
          heat,
          fade * (major ? 1.3 : 0.8),
        );
      }
      if (major) this.shed(attack, progress, seconds);
      if (attack.age + seconds >= attack.life) this.land(attack);
    }
    pool.step(seconds);
  }

  private shed(attack: Attack, progress: number, seconds: number): void {
    const { sparks, particles } = this.stage;
    sparks.style(attack.size * 0.05, attack.size * 4);
    for (let n = Math.random(); n < seconds * 160 * particles; n++) {
      const at = Math.max(0, progress - Math.random() * seconds * 3);
      sparks.add(
        xAt(attack, at),
        yAt(attack, at),
        between(0, TAU),
        attack.size * Math.random(),
        attack.color,
        0.45,
      );
    }
  }

  private land({ toX, toY, size, color, major }: Attack): void {
    const { flares, sparks, particles } = this.stage;
    flares.add(SHAPE.ring, toX, toY, size * 4, size * 4, color, major ? 1.2 : 0.6, 0.35);
    sparks.style(size * 0.05, size * 6);
    for (let n = 0; major && n < 24 * particles; n++)
      sparks.add(toX, toY, between(0, TAU), size * between(0.5, 3), color, 0.5);
  }
}
