import { createFrontier, createPlatform, extendCourse } from './course.ts';
import { contactWith, fly, landingShare, moveSideways } from './physics.ts';
import {
  BOOSTS,
  BOUNCE_RISE,
  type Boost,
  FIELD,
  FUSE_STEPS,
  GRACE_STEPS,
  HERO,
  MONSTER,
  SHOT,
  STEP,
  shortWay,
  speedToRise,
  THRUST,
} from './rules.ts';
import {
  highestUnder,
  type JumpCommand,
  type JumpEnd,
  type JumpEvent,
  type Monster,
  type Platform,
  type World,
  xAt,
  yAt,
} from './world.ts';

/** How much of the field lies under the ground at the start. */
export const GROUND_DEPTH = 52;
/** How far a worn boost stands above its platform. */
const PICKUP_HEIGHT = 34;
/** A monster is heard this far above the field. */
const WARNING_HEIGHT = 220;

export function createWorld(seed: number): World {
  const middle = FIELD.width / 2;
  const world: World = {
    step: 0,
    hero: {
      x: middle,
      y: 0,
      speedX: 0,
      speedY: 0,
      boost: null,
      thrustTo: null,
      bouncedAt: 0,
      safeUntil: 0,
      reloadUntil: 0,
    },
    steer: { type: 'push', way: 0 },
    camera: -GROUND_DEPTH,
    score: 0,
    platforms: [createPlatform('still', middle, 0, FIELD.width)],
    monsters: [],
    shots: [],
    frontier: createFrontier(seed),
    tally: { bounces: 0, boosts: 0, monsters: 0 },
    end: null,
  };
  extendCourse(world);
  return world;
}

/** False if the command changed nothing, and so needs no recording. */
export function applyCommand(world: World, command: JumpCommand, events: JumpEvent[]): boolean {
  const { hero, steer } = world;
  if (world.end) return false;
  if (command.type === 'shoot') {
    if (world.step < hero.reloadUntil) return false;
    hero.reloadUntil = world.step + SHOT.reloadSteps;
    world.shots.push({ x: hero.x, y: hero.y + HERO.height });
    events.push({ type: 'shoot', x: hero.x, y: hero.y + HERO.height });
    return true;
  }
  world.steer = command;
  return command.type === 'aim'
    ? steer.type !== 'aim' || steer.x !== command.x
    : steer.type !== 'push' || steer.way !== command.way;
}

export function advance(world: World, events: JumpEvent[]): void {
  if (world.end) return;
  const { hero } = world;
  const fromY = hero.y;
  world.step++;
  moveSideways(hero, world.steer);
  moveVertically(world, events);
  moveShots(world, events);
  collideWithMonsters(world, fromY, events);
  if (world.end) return;
  if (hero.speedY < 0) land(world, fromY, events);
  updatePlatforms(world, events);

  world.score = Math.max(world.score, Math.round(hero.y));
  world.camera = Math.max(world.camera, hero.y - FIELD.height / 2);
  extendCourse(world);
  if (hero.y + HERO.height < world.camera) finish(world, 'fell', events);
}

function finish(world: World, end: JumpEnd, events: JumpEvent[]): void {
  world.end = end;
  events.push({ type: 'end', end, x: world.hero.x, y: world.hero.y });
}

function moveVertically(world: World, events: JumpEvent[]): void {
  const { hero } = world;
  if (hero.boost && hero.thrustTo !== null) {
    const speed = Math.min(BOOSTS[hero.boost].cruise, Math.max(0, hero.speedY) + THRUST * STEP);
    const coasting = speedToRise(hero.thrustTo - hero.y);
    hero.speedY = Math.min(speed, coasting);
    if (speed < coasting) {
      hero.y += speed * STEP;
      return;
    }
    hero.thrustTo = null;
    events.push({ type: 'burnOut', boost: hero.boost, x: hero.x, y: hero.y });
  }
  fly(hero, STEP);
  if (!hero.boost || hero.speedY > 0) return;
  hero.boost = null;
  hero.safeUntil = world.step + GRACE_STEPS;
}

function startBoost(world: World, boost: Boost, x: number, y: number, events: JumpEvent[]): void {
  world.hero.boost = boost;
  world.tally.boosts++;
  events.push({ type: 'boost', boost, x, y });
}

function removePlatform(world: World, platform: Platform, events: JumpEvent[]): void {
  world.platforms.splice(world.platforms.indexOf(platform), 1);
  events.push({ type: 'gone', platform, x: xAt(platform, world.step), y: yAt(platform, world.step) });
}

function land(world: World, fromY: number, events: JumpEvent[]): void {
  const { hero, platforms, step } = world;
  // From the top down, which is the order in which the feet meet them.
  for (let n = highestUnder(platforms, fromY); n >= 0; n--) {
    const platform = platforms[n];
    const share = landingShare(hero, fromY, platform, step);
    if (share < 0 || yAt(platform, step) < world.camera) continue;
    if (platform.kind === 'breaking') {
      removePlatform(world, platform, events);
      continue;
    }
    bounce(world, platform, events);
    // The rest of the step is spent going up, or the bounce rate would depend on the step.
    fly(hero, (1 - share) * STEP);
    return;
  }
}

function bounce(world: World, platform: Platform, events: JumpEvent[]): void {
  const { hero, step } = world;
  const { boost } = platform;
  const boostX = xAt(platform, step) + platform.boostX;
  const sprung =
    boost && !BOOSTS[boost].cruise && Math.abs(shortWay(hero.x, boostX)) <= BOOSTS[boost].reach + HERO.reach;
  hero.y = yAt(platform, step);
  hero.speedY = speedToRise(sprung ? BOOSTS[boost].rise : BOUNCE_RISE);
  platform.firstLanding ??= step;
  platform.lastLanding = hero.bouncedAt = step;
  world.tally.bounces++;
  events.push({ type: 'bounce', platform, x: hero.x, y: hero.y });
  if (sprung) startBoost(world, boost, boostX, hero.y, events);
  if (platform.kind === 'vanishing') removePlatform(world, platform, events);
}

/** Explodes platforms, lets the hero pick up worn boosts, and forgets platforms that have left the field. */
function updatePlatforms(world: World, events: JumpEvent[]): void {
  const { platforms, step, camera } = world;
  for (let n = highestUnder(platforms, camera + FIELD.height); n >= 0; n--) {
    const platform = platforms[n];
    const { firstLanding, boost } = platform;
    if (platform.y + platform.swingY + PICKUP_HEIGHT < camera) platforms.splice(n, 1);
    else if (firstLanding !== null && platform.kind === 'exploding' && step >= firstLanding + FUSE_STEPS)
      removePlatform(world, platform, events);
    else if (boost && BOOSTS[boost].cruise) pickUpBoost(world, platform, boost, events);
  }
}

function pickUpBoost(world: World, platform: Platform, boost: Boost, events: JumpEvent[]): void {
  const { hero, step } = world;
  const x = xAt(platform, step);
  const y = yAt(platform, step);
  if (hero.thrustTo !== null || hero.y > y + PICKUP_HEIGHT || hero.y + HERO.height < y) return;
  if (Math.abs(shortWay(hero.x, x)) > BOOSTS[boost].reach + HERO.reach) return;
  platform.boost = null;
  hero.thrustTo = hero.y + BOOSTS[boost].rise;
  startBoost(world, boost, x, y, events);
}

function defeat(world: World, monster: Monster, by: 'shot' | 'stomp' | 'boost', events: JumpEvent[]): void {
  world.monsters.splice(world.monsters.indexOf(monster), 1);
  world.tally.monsters++;
  events.push({ type: 'defeat', monster, by, x: xAt(monster, world.step), y: yAt(monster, world.step) });
}

function moveShots(world: World, events: JumpEvent[]): void {
  const { shots, step } = world;
  for (let n = shots.length - 1; n >= 0; n--) {
    const shot = shots[n];
    // A rocket would otherwise keep pace with its own shots.
    shot.y += (SHOT.speed + Math.max(0, world.hero.speedY) / 2) * STEP;
    const hit = world.monsters.find(
      (monster) =>
        Math.abs(shot.y - yAt(monster, step) - MONSTER.height / 2) <= MONSTER.height / 2 &&
        Math.abs(shortWay(shot.x, xAt(monster, step))) <= MONSTER.reach + SHOT.reach,
    );
    if (hit) defeat(world, hit, 'shot', events);
    if (hit || shot.y > world.camera + FIELD.height) shots.splice(n, 1);
  }
}

function collideWithMonsters(world: World, fromY: number, events: JumpEvent[]): void {
  const { hero, monsters, step } = world;
  for (let n = monsters.length - 1; n >= 0; n--) {
    const monster = monsters[n];
    if (monster.y > world.camera + FIELD.height + WARNING_HEIGHT) continue;
    if (!monster.sighted) events.push({ type: 'sighted', monster, x: monster.x, y: monster.y });
    monster.sighted = true;
    const contact = contactWith(hero, fromY, monster, step);
    if (monster.y + 2 * MONSTER.height < world.camera) monsters.splice(n, 1);
    else if (contact === 'stomp') {
      defeat(world, monster, 'stomp', events);
      hero.speedY = speedToRise(BOUNCE_RISE);
      hero.bouncedAt = step;
    } else if (contact && (hero.boost || step < hero.safeUntil)) defeat(world, monster, 'boost', events);
    else if (contact) finish(world, 'caught', events);
  }
}
