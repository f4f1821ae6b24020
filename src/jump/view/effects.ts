import { Vector3 } from 'three';
import { MARKS, SHAPE } from '../../scene/index.ts';
import { between, Recoil, TAU } from '../../scene/motion.ts';
import { type Boost, FIELD, HERO, MONSTER, PLATFORM } from '../sim/rules.ts';
import type { JumpEvent, Platform } from '../sim/world.ts';
import type { Brush } from './brush.ts';
import { COLORS } from './colors.ts';
import { cubesIn, PLATFORM_MARKS } from './platforms.ts';

const UP = TAU / 4;
const ALL_AROUND = TAU / 2;

/** A spray of sparks: how many, which way and how widely, how far in units, and their fall in units/s². */
type Spray = readonly [count: number, angle: number, spread: number, reach: number, gravity: number];

const SPRAYS = {
  still: [12, UP, 1.4, 55, 320],
  sliding: [14, UP, 1.6, 100, 0],
  lifting: [14, -UP, 0.5, 90, 0],
  vanishing: [26, UP, ALL_AROUND, 45, -160],
  exploding: [14, UP, 0.9, 80, 600],
  breaking: [14, -UP, 1.4, 35, 500],
  spring: [22, UP, 0.35, 190, 0],
  trampoline: [36, UP, 0.9, 240, 150],
  propeller: [30, UP, ALL_AROUND, 130, -200],
  rocket: [60, -UP, 1.7, 230, 0],
  blast: [70, 0, ALL_AROUND, 190, 260],
  burst: [40, 0, ALL_AROUND, 130, 200],
  muzzle: [5, UP, 0.7, 40, 0],
  wash: [1, -UP, 0.9, 90, 0],
  exhaust: [1, -UP, 0.22, 170, 0],
  plume: [60, UP, 0.35, 380, 420],
} satisfies Record<string, Spray>;

/** The sparks, flashes and shakes of each event. */
export class JumpEffects {
  readonly recoil = new Recoil();
  private trailSparksDue = 0;

  constructor(private readonly brush: Brush) {}

  handleEvent(event: JumpEvent): void {
    const { x, y } = event;
    switch (event.type) {
      case 'bounce': {
        const { kind } = event.platform;
        this.spray(SPRAYS[kind], x, y, COLORS[kind]);
        this.flare(SHAPE.flare, x, y, 130, 22, COLORS[kind], 0.3);
        break;
      }
      case 'gone':
        this.breakUp(event.platform, x, y);
        break;
      case 'boost':
        this.launch(event.boost, x, y);
        break;
      case 'burnOut':
        this.scatter(5, x, y + 20, 11, event.boost === 'rocket' ? COLORS.white : COLORS.propeller, 170);
        break;
      case 'shoot':
        this.spray(SPRAYS.muzzle, x, y + 8, COLORS.shot);
        break;
      case 'defeat':
        this.burst(x, y + MONSTER.height / 2, COLORS[event.monster.kind]);
        this.scatter(14, x, y + MONSTER.height / 2, 13, COLORS[event.monster.kind], 260);
        break;
      case 'end':
        if (event.end === 'caught') this.burst(x, y + HERO.height / 2, COLORS.hero);
        else {
          this.spray(SPRAYS.plume, x, this.brush.camera, COLORS.hero);
          this.flare(SHAPE.trail, x, this.brush.camera + 170, 56, 340, COLORS.hero, 0.8);
        }
        this.shake(9);
        break;
    }
  }

  /** A line of light across the field, at the start of a zone or at the best height. */
  milestone(y: number, color: number): void {
    this.flare(SHAPE.flare, FIELD.width / 2, y, FIELD.width * 1.5, 50, color, 0.9);
    for (let x = 15; x < FIELD.width; x += 60) this.spray(SPRAYS.still, x, y, color);
    this.flash(0.5);
  }

  /** Call each frame of a boost. */
  trail(boost: Boost, x: number, y: number, seconds: number): void {
    this.trailSparksDue += seconds * (boost === 'rocket' ? 130 : 45);
    for (; this.trailSparksDue >= 1; this.trailSparksDue--) {
      const spray = boost === 'propeller' ? SPRAYS.wash : SPRAYS.exhaust;
      this.spray(spray, x + between(-20, 20), y - between(0, 16), COLORS[boost]);
    }
  }

  private launch(boost: Boost, x: number, y: number): void {
    const size = { spring: 130, trampoline: 220, propeller: 280, rocket: 520 }[boost];
    this.spray(SPRAYS[boost], x, y + 10, COLORS[boost]);
    this.flare(SHAPE.ring, x, y + 10, size, size * 0.55, COLORS[boost], 0.55);
    this.shake(size / 70);
    if (boost === 'rocket' || boost === 'propeller') this.flash(size / 600);
  }

  private breakUp(platform: Platform, x: number, top: number): void {
    const { brush } = this;
    const { kind } = platform;
    const y = top - PLATFORM.thickness / 2;
    const count = cubesIn(platform);
    for (let n = 0; n < count; n++) {
      const along = (n + 0.5 - count / 2) * PLATFORM.thickness;
      if (kind === 'vanishing') this.flare(SHAPE.tile, x + along, y, 17, 17, COLORS[kind], 0.5 + n * 0.06);
      else if (kind === 'exploding') this.scatter(3, x + along, y, 10, COLORS[kind], 380);
      else {
        const flight = {
          start: new Vector3(x + along, y, 0),
          speed: new Vector3(along * 8, -120, 60),
          gravity: 900,
        };
        brush.stage.shards.add(brush.matrix, {
          ...flight,
          size: 16,
          color: COLORS[kind],
          mark: PLATFORM_MARKS[kind],
        });
      }
    }
    if (kind === 'breaking') this.spray(SPRAYS.breaking, x, y, COLORS.breaking);
    if (kind !== 'exploding' || !brush.sees(y, 0)) return;
    this.spray(SPRAYS.blast, x, y, COLORS.exploding);
    this.flare(SHAPE.ring, x, y, 260, 260, COLORS.exploding, 0.5);
    if (brush.stage.mayFlash(false)) this.flare(SHAPE.glow, x, y, 340, 280, COLORS.rocket, 0.4);
    this.shake(5);
  }

  private burst(x: number, y: number, color: number): void {
    this.spray(SPRAYS.burst, x, y, color);
    this.flare(SHAPE.ring, x, y, 220, 220, color, 0.5);
    this.shake(4);
  }

  private spray([count, angle, spread, reach, gravity]: Spray, x: number, y: number, color: number): void {
    const { matrix, stage } = this.brush;
    for (let left = count * stage.particles - Math.random(); left > 0; left--) {
      const flight = { angle: angle + between(-spread, spread), reach: reach * between(0.3, 1), gravity };
      stage.sparks.add(matrix, { x, y, ...flight, radius: 1.7, color, life: between(0.35, 0.75) });
    }
  }

  private scatter(count: number, x: number, y: number, size: number, color: number, pace: number): void {
    const { matrix, stage } = this.brush;
    for (let n = 0; n < count * stage.particles; n++) {
      const speed = new Vector3(between(-2, 2), between(-0.4, 1.2), between(-1, 1)).multiplyScalar(pace);
      const flight = { start: new Vector3(x, y, 0), speed, gravity: 700 };
      stage.shards.add(matrix, { ...flight, size: size * between(0.6, 1), color, mark: MARKS.plain });
    }
  }

  private flare(
    shape: number,
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    life: number,
  ): void {
    const { matrix, stage } = this.brush;
    stage.flares.add(matrix, { shape, x, y, width, height, color, power: 1, life });
  }

  private shake(units: number): void {
    const { stage } = this.brush;
    if (!stage.still) this.recoil.kick(units * stage.look.shake);
  }

  private flash(strength: number): void {
    const { stage } = this.brush;
    if (stage.mayFlash(true)) stage.atmosphere.flash(strength);
  }
}
