import { MathUtils } from 'three';
import { SHAPE } from '../../scene/index.ts';
import { approach, easeInOut, easeOut, TAU } from '../../scene/motion.ts';
import { FIELD, HERO, SHOT, STEERING, STEP } from '../sim/rules.ts';
import type { World } from '../sim/world.ts';
import { addPropeller, addRocket } from './boosts.ts';
import { type Brush, wobble } from './brush.ts';
import { COLORS } from './colors.ts';

const { hero: gold, white, ink } = COLORS;
/** From its feet to the middle of its body, about which it turns. */
const WAIST = HERO.height / 2;
const SOMERSAULT_SECONDS = 1;
/** After the end, a bubble carries the hero to this height in the field and this far from its sides. */
const RESCUE = { height: 300, margin: 90, delay: 0.3, seconds: 1.6, bubble: 84 };

/** The hero: a gold cube with a lamp on a stalk, from which it shoots. */
export class HeroFigure {
  /** Where its feet are drawn, between two steps. */
  x = 0;
  y = 0;
  /** Seconds since the run ended. */
  sinceEnd = 0;
  /** From -1 for left to 1 for right. */
  private facing = 0;
  private way = 0.4;

  /** The middle of its body, which after the end floats up to where the camera can orbit it. */
  centre(camera: number): { x: number; y: number } {
    const { x, y, rescued } = this;
    const safeX = MathUtils.clamp(x, RESCUE.margin, FIELD.width - RESCUE.margin);
    return {
      x: MathUtils.lerp(x, safeX, rescued),
      y: MathUtils.lerp(y + WAIST, camera + RESCUE.height, rescued),
    };
  }

  private get rescued(): number {
    return easeInOut((this.sinceEnd - RESCUE.delay) / RESCUE.seconds);
  }

  draw(brush: Brush, world: World, step: number, seconds: number): void {
    const { hero, end } = world;
    const { still } = brush.stage;
    if (Math.abs(hero.speedX) > 40) this.way = Math.sign(hero.speedX);
    this.facing = approach(this.facing, this.way, 16, seconds);
    const centre = this.centre(brush.camera);
    const airborne = Math.max(0, step - hero.bouncedAt) * STEP;
    const tall = end ? 1 : 1 + Math.min(0.22, Math.abs(hero.speedY) / 3200) - wobble(airborne) * 0.55;
    const somersault = hero.boost === 'trampoline' && !still ? easeOut(airborne / SOMERSAULT_SECONDS) % 1 : 0;
    const tumble = still ? 0 : easeOut(this.sinceEnd / 2) * TAU + Math.sin(this.sinceEnd * 1.3) * 0.2;
    const roll = (-hero.speedX / STEERING.topSpeed) * 0.2 - somersault * TAU + tumble;
    const y = centre.y + WAIST * (tall - 1);
    brush.halo(centre.x, y, 150, 150, gold, hero.boost ? 0.8 : 0.4);
    const bubble = {
      width: RESCUE.bubble,
      height: RESCUE.bubble,
      color: COLORS.shot,
      power: this.rescued * 0.8,
    };
    brush.stage.under.add(brush.matrix, {
      shape: SHAPE.ring,
      x: centre.x,
      y: y + 4,
      ...bubble,
      billboard: true,
    });
    for (const x of [centre.x - FIELD.width, centre.x, centre.x + FIELD.width]) {
      if (x < -40 || x > FIELD.width + 40) continue;
      brush.pose({
        x,
        y,
        yaw: this.facing * 0.42,
        roll,
        wide: 1 / Math.sqrt(tall),
        tall,
        forward: 22,
      });
      this.addBody(brush, world, step);
      if (hero.thrustTo !== null) this.addGear(brush, world, x, step * STEP);
    }
  }

  private addBody(brush: Brush, { hero, end }: World, step: number): void {
    const rising = Math.max(-1, Math.min(1, hero.speedY / 450));
    const recoil = Math.exp(-Math.max(0, step - hero.reloadUntil + SHOT.reloadSteps) * STEP * 12);
    const blinking = step % 410 > 396 || step - hero.bouncedAt < 7;
    const faceX = this.facing * 2.5;
    brush.box(0, 2, 0, 31, 29, 29, gold, hero.boost ? 0.25 : 0.06);
    for (let side = -1; side <= 1; side += 2) {
      const eyeX = faceX + side * 6.6;
      if (end || blinking) brush.box(eyeX, 5, 15, 9, 2.6, 2, ink, -0.9);
      else {
        brush.box(eyeX, 5.5, 14.8, 10, 12.5, 2, white, 0.6);
        brush.box(
          eyeX + this.facing * 1.6,
          5.5 + Math.max(rising, recoil * 2 - 1) * 2,
          16,
          5.4,
          7.5,
          2,
          ink,
          -0.9,
        );
      }
      brush.box(side * 8, -15 - Math.max(0, rising) * 2, 2, 10, 6, 14, COLORS.rocket, -0.1);
      brush.box(side * 18, -1 - rising * 6, 2, 6, 6, 6, gold, 0.1);
    }
    const mouthOpen = end || hero.speedY < -600 || hero.boost;
    brush.box(faceX, -6.5, 15, mouthOpen ? 6 : 7, mouthOpen ? 6 : 2.4, 2, ink, -0.9);
    if (!mouthOpen)
      for (let side = -1; side <= 1; side += 2)
        brush.box(faceX + side * 4.2, -4.8, 15, 2.4, 2.6, 2, ink, -0.9);
    if (hero.boost === 'propeller' && hero.thrustTo !== null) return;
    const sway = (-hero.speedX / STEERING.topSpeed) * 4;
    const lamp = 6.5 + recoil * 5;
    brush.box(sway / 2, 19, 0, 2.4, 8, 2.4, COLORS.steel, 0.2);
    brush.box(
      sway,
      25 - recoil * 4 - rising,
      0,
      lamp,
      lamp,
      lamp,
      COLORS.shot,
      end ? -0.5 : 0.5 + recoil * 0.5,
    );
  }

  private addGear(brush: Brush, { hero }: World, x: number, seconds: number): void {
    if (hero.boost === 'propeller') {
      addPropeller(brush, 16, seconds * 32);
      brush.shape(SHAPE.flare, x, this.y + 62, 84, 14, COLORS.propeller, 0.8);
      return;
    }
    for (let side = -1; side <= 1; side += 2) {
      addRocket(brush, side * 23, -20);
      const length = 110 + Math.sin(seconds * 47 + side) * 14;
      brush.halo(x + side * 19, this.y - length / 5, 44, length * 1.5, COLORS.rocket, 1.8);
      brush.halo(x + side * 19, this.y - 14, 18, length * 0.7, white, 1.4);
    }
  }
}
