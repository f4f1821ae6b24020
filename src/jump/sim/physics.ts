import { GRAVITY, HERO, MONSTER, STEERING, STEP, shortWay, wrap } from './rules.ts';
import { type Body, type Monster, type Platform, type Steer, xAt, yAt } from './world.ts';

// One step of motion and its contacts. The autopilot looks ahead with these same functions.

export function moveSideways(body: Body, steer: Steer): void {
  const { stiffness, damping, topSpeed, grip } = STEERING;
  const pull =
    steer.type === 'aim'
      ? stiffness * shortWay(body.x, steer.x) - damping * body.speedX
      : grip * (steer.way * topSpeed - body.speedX);
  const speed = Math.max(-topSpeed, Math.min(topSpeed, body.speedX + pull * STEP));
  // Left to decay, the speed would reach the denormal numbers, which are slow.
  body.speedX = Math.abs(speed) < 1e-6 ? 0 : speed;
  body.x = wrap(body.x + body.speedX * STEP);
}

/** Exact for a parabola, so that heights do not depend on the step. */
export function fly(body: Body, seconds: number): void {
  body.y += (body.speedY - (GRAVITY * seconds) / 2) * seconds;
  body.speedY -= GRAVITY * seconds;
}

/**
 * How far through the step that ends at `step` the feet came down on the platform, from 0 to 1, or
 * -1 if they did not. The whole path from `fromY` is tested, so no speed can skip a platform.
 */
export function landingShare(body: Body, fromY: number, platform: Platform, step: number): number {
  if (platform.y - platform.swingY > fromY || platform.y + platform.swingY < body.y) return -1;
  const above = fromY - yAt(platform, step - 1);
  const below = yAt(platform, step) - body.y;
  if (above < 0 || below <= 0) return -1;
  return Math.abs(shortWay(body.x, xAt(platform, step))) <= platform.width / 2 + HERO.reach
    ? above / (above + below)
    : -1;
}

/** A stomp is judged generously and a touch narrowly, so that a near miss goes the player's way. */
export function contactWith(
  body: Body,
  fromY: number,
  monster: Monster,
  step: number,
): 'stomp' | 'touch' | null {
  const bottom = yAt(monster, step);
  if (body.y > bottom + MONSTER.height || fromY + HERO.height < bottom + 6) return null;
  const apart = Math.abs(shortWay(body.x, xAt(monster, step)));
  if (apart > MONSTER.reach + HERO.reach) return null;
  if (body.speedY < 0 && fromY > bottom + MONSTER.height / 2) return 'stomp';
  return apart < MONSTER.reach + HERO.reach / 2 ? 'touch' : null;
}
