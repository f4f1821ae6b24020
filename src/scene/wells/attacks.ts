import type { Vector3 } from 'three';
import { WIDTH } from '../../game/index.ts';
import { SHAPE, WORLD_SPACE } from '../batches/shapes.ts';
import { type Timed, TimedList } from '../batches/timed-list.ts';
import { ALARM, mixColors, WHITE } from '../color.ts';
import { between, TAU } from '../motion.ts';
import type { Stage } from '../stage.ts';
import type { ShownWell } from './shown-well.ts';

/** This is shorter than garbage waits in the meter, so an attack lands before it can rise. */
const FLIGHT_SECONDS = 0.42;
/** A spectator has to be able to follow it across the arena. */
const ARENA_FLIGHT_SECONDS = 0.9;
const TAIL_LIGHTS = 14;
const TRAIL_SPARKS = 67;
/** A comet speeds up as it flies. */
const EASE = 1.4;
const BETWEEN_OPPONENTS = 0xff9a3d;

/** A quadratic Bézier curve. three's own would bring all of its `Curve` class into the first download. */
interface Arc {
  start: Vector3;
  bend: Vector3;
  end: Vector3;
}

function pointOn({ start, bend, end }: Arc, share: number): Vector3 {
  return start.clone().lerp(bend, share).lerp(bend.clone().lerp(end, share), share);
}

interface Attack extends Timed {
  path: Arc;
  /** In world units. */
  size: number;
  color: number;
  /** It leaves or reaches a large well, or crosses an arena. */
  major: boolean;
  /** How many sparks it has left behind. */
  shed: number;
}

/** Comets that arc through depth from an attacker's stack to its target's meter. */
export class Attacks {
  private readonly list = new TimedList<Attack>(40);

  constructor(private readonly stage: Stage) {}

  launch(from: ShownWell, to: ShownWell, rows: number): void {
    const start = from.pointAt(WIDTH / 2, Math.min(from.game.well.height + 2, 18), 0.5);
    const end = to.pointAt(-0.4, Math.min(to.waiting + rows / 2, 19), 0.5);
    const distance = start.distanceTo(end);
    const bend = start.clone().lerp(end, 0.5);
    const inArena = from.slot.stand !== undefined;
    // In an arena it swings out over the floor, and elsewhere away from the viewer.
    bend.y += distance * between(0.3, 0.7) * (inArena ? 0.6 : 1);
    bend.z += inArena ? between(4, 12) : -distance * between(0.1, 0.4);
    this.list.add({
      age: 0,
      life: inArena ? ARENA_FLIGHT_SECONDS : FLIGHT_SECONDS,
      path: { start, bend, end },
      size: Math.max(from.cell, to.cell, inArena ? 0.3 : 0.2) * (0.9 + Math.min(rows, 8) * 0.2),
      color: to.slot.lead ? ALARM : from.slot.lead ? this.stage.atmosphere.accent : BETWEEN_OPPONENTS,
      major: inArena || !from.slot.small || !to.slot.small,
      shed: 0,
    });
  }

  clear(): void {
    this.list.clear();
  }

  draw(seconds: number): void {
    for (const attack of this.list.items) {
      this.drawComet(attack);
      if (attack.major) this.shedSparks(attack);
      if (attack.age + seconds >= attack.life) this.land(attack);
    }
    this.list.step(seconds);
  }

  private drawComet({ age, life, path, size, color, major }: Attack): void {
    const progress = (age / life) ** EASE;
    const spacing = (size * 0.25) / (path.start.distanceTo(path.end) + size);
    for (let n = 0; n < TAIL_LIGHTS && progress >= n * spacing; n++) {
      const { x, y, z } = pointOn(path, progress - n * spacing);
      const fade = 1 - n / TAIL_LIGHTS;
      const width = size * (n === 0 ? 2.2 : 0.4 + fade);
      const light = mixColors(color, WHITE, fade * fade * 0.5);
      const power = fade * (major ? 1.3 : 0.8);
      this.stage.over.add(WORLD_SPACE, {
        shape: SHAPE.glow,
        x,
        y,
        z,
        width,
        height: width,
        color: light,
        power,
        billboard: true,
      });
    }
  }

  private shedSparks(attack: Attack): void {
    const { sparks, particles } = this.stage;
    const { size, color, path } = attack;
    const total = TRAIL_SPARKS * particles;
    for (; attack.shed < (total * attack.age) / attack.life; attack.shed++) {
      const flight = { angle: between(0, TAU), reach: size * Math.random(), gravity: size * 4 };
      const start = pointOn(path, (attack.shed / total) ** EASE);
      sparks.add(WORLD_SPACE, { ...start, ...flight, radius: size * 0.05, color, life: 0.45 });
    }
  }

  private land({ path: { end }, size, color, major }: Attack): void {
    const { flares, sparks, particles } = this.stage;
    const ring = { shape: SHAPE.ring, ...end, width: size * 4, height: size * 4, billboard: true };
    flares.add(WORLD_SPACE, { ...ring, color, power: major ? 1.2 : 0.6, life: 0.35 });
    for (let n = 0; major && n < 24 * particles; n++) {
      const flight = { angle: between(0, TAU), reach: size * between(0.5, 3), gravity: size * 6 };
      sparks.add(WORLD_SPACE, { ...end, ...flight, radius: size * 0.05, color, life: 0.5 });
    }
  }
}
