import { contactWith, fly, landingShare, moveSideways } from './sim/physics.ts';
import { FIELD, FUSE_STEPS, GRAVITY, MONSTER, SHOT, STEP, STEPS_A_SECOND, shortWay } from './sim/rules.ts';
import type { Driver, JumpRun } from './sim/run.ts';
import { type Platform, type World, xAt } from './sim/world.ts';

/** Steer for `viaX` until the step `turnAt`, and then for `x`. */
interface Plan {
  viaX: number;
  turnAt: number;
  x: number;
}

/** Ways round a monster: a sidestep in units, and for how many steps. The first is the straight way. */
const DETOURS = [
  [0, 0],
  [0, 40],
  [-90, 45],
  [90, 45],
  [0, 70],
  [-150, 65],
  [150, 65],
];
/** How often the autopilot plans again while it has no safe plan. */
const RETRY_STEPS = 8;

/** The step at which the hero will come down to a height, or null if it will not get that high. */
function stepDownTo({ hero, step }: World, y: number): number | null {
  const square = hero.speedY * hero.speedY + 2 * GRAVITY * (hero.y - y);
  return square < 0 ? null : step + ((hero.speedY + Math.sqrt(square)) / GRAVITY) * STEPS_A_SECOND;
}

/** Simulates the plan. True if it ends on the platform, or on top of a monster. */
function landsSafely(world: World, plan: Plan, platform: Platform): boolean {
  const { x, y, speedX, speedY } = world.hero;
  const body = { x, y, speedX, speedY };
  const steer = { type: 'aim' as const, x };
  const lastStep =
    platform.kind === 'exploding' ? (platform.firstLanding ?? Infinity) + FUSE_STEPS : Infinity;
  const apex = y + (Math.max(0, speedY) * speedY) / (2 * GRAVITY);
  const lowest = Math.max(world.camera, apex - FIELD.height / 2, platform.y - platform.swingY);
  for (let step = world.step + 1; step < lastStep && (body.speedY > 0 || body.y >= lowest); step++) {
    const fromY = body.y;
    steer.x = step <= plan.turnAt ? plan.viaX : plan.x;
    moveSideways(body, steer);
    fly(body, STEP);
    for (const monster of world.monsters) {
      const contact = contactWith(body, fromY, monster, step);
      if (contact && !(world.hero.boost && body.speedY > 0)) return contact === 'stomp';
    }
    if (body.speedY < 0 && landingShare(body, fromY, platform, step) >= 0) return fromY >= lowest;
  }
  return false;
}

/** The way to the highest platform that can be reached unharmed. */
function choosePlan(world: World): Plan | null {
  const { platforms, hero, step } = world;
  for (let n = platforms.length - 1; n >= 0; n--) {
    const platform = platforms[n];
    const arrival = stepDownTo(world, platform.y - platform.swingY);
    if (arrival === null || arrival < step || platform.kind === 'breaking') continue;
    const x = Math.round(xAt(platform, arrival) + platform.boostX);
    for (const [aside, steps] of DETOURS) {
      const plan = { viaX: Math.round(hero.x + aside), turnAt: step + steps, x };
      if (landsSafely(world, plan, platform)) return plan;
    }
  }
  return null;
}

function hasMonsterInLine({ monsters, hero, camera, step }: World): boolean {
  return monsters.some((monster) => {
    const arrival = step + ((monster.y - hero.y) / SHOT.speed) * STEPS_A_SECOND;
    const inView = monster.y > hero.y && monster.y + MONSTER.height < camera + FIELD.height;
    return inView && Math.abs(shortWay(hero.x, xAt(monster, arrival))) < MONSTER.reach + SHOT.reach;
  });
}

/** Plays with the same commands as a player. It plans once a bounce, and shoots what is overhead. */
export class Autopilot implements Driver {
  private plan: Plan | null = null;
  private lastSpeed = 0;
  private defeated = 0;

  drive(run: JumpRun): void {
    const { world } = run;
    const { hero, step } = world;
    // A plan may have counted on stomping the monster that is now gone.
    const outdated = hero.speedY > this.lastSpeed || world.tally.monsters > this.defeated;
    this.defeated = world.tally.monsters;
    this.lastSpeed = hero.speedY;
    if (hero.thrustTo !== null) this.plan = null;
    else if (outdated || (!this.plan && step % RETRY_STEPS === 0)) this.plan = choosePlan(world);
    if (this.plan) run.aim(step < this.plan.turnAt ? this.plan.viaX : this.plan.x);
    if (hasMonsterInLine(world)) run.command({ type: 'shoot' });
  }
}
