import { createRandom, type Random, randomFraction } from '../../game/index.ts';
import { type Boost, FIELD, MONSTER, PLATFORM, STEPS_A_SECOND, shortWay } from './rules.ts';
import type { Frontier, Monster, Mover, Platform, PlatformKind, World } from './world.ts';

// Platforms form a chain in which each, at its highest, is at most MAX_GAP above the last at its
// lowest. That leaves time to cross half the field, so where they stand sideways never matters.

const MAX_GAP = 155;
const FIRST_GAP = 34;
const HARDEST_AT = 30_000;
/** The least distance between two tops, so that no platform passes through another. */
const CLEARANCE = 27;
const FIRST_MONSTER = 2600;
/** A monster gets a gap of its own, and hovers this far under the top of it, clear of a hero who has just landed. */
const MONSTER_GAP = { gap: 140, drop: 60 };

/** For each name: the height at which it first appears, and its share of the platforms at the lowest and highest difficulty. */
type Odds<Name> = readonly (readonly [name: Name, from: number, first: number, hardest: number])[];

const KIND_ODDS: Odds<PlatformKind> = [
  ['sliding', 600, 0.1, 0.3],
  ['vanishing', 1600, 0.05, 0.18],
  ['lifting', 3200, 0.06, 0.14],
  ['exploding', 4400, 0.05, 0.18],
];

const BOOST_ODDS: Odds<Boost> = [
  ['spring', 200, 0.057, 0.057],
  ['trampoline', 900, 0.017, 0.017],
  ['propeller', 1400, 0.011, 0.014],
  ['rocket', 3500, 0.006, 0.011],
];

const between = (random: Random, least: number, most: number) =>
  least + randomFraction(random) * (most - least);

/** From 0 to 1. It rises fastest at first, so that even a short run gets harder. */
function difficultyAt(height: number): number {
  const share = Math.min(1, height / HARDEST_AT);
  return share * (2 - share);
}

function pickByOdds<Name>(random: Random, odds: Odds<Name>, height: number): Name | null {
  let left = randomFraction(random);
  for (const [name, from, first, hardest] of odds) {
    if (height >= from) left -= first + (hardest - first) * difficultyAt(height);
    if (left < 0) return name;
  }
  return null;
}

export function createPlatform(kind: PlatformKind, x: number, y: number, width = PLATFORM.width): Platform {
  return {
    kind,
    x,
    y,
    width,
    swingX: 0,
    swingY: 0,
    period: 1,
    phase: 0,
    boost: null,
    boostX: 0,
    firstLanding: null,
    lastLanding: null,
  };
}

export function createFrontier(seed: number): Frontier {
  return {
    random: createRandom(seed),
    low: 0,
    high: 0,
    x: FIELD.width / 2,
    stretch: 'still',
    stretchLeft: 0,
    nextMonster: FIRST_MONSTER,
  };
}

/** Now and then one kind comes several times running, which gives the climb variety. */
function nextKind(frontier: Frontier): PlatformKind {
  const { random, low } = frontier;
  if (frontier.stretchLeft > 0) {
    frontier.stretchLeft--;
    return frontier.stretch;
  }
  const kind = pickByOdds(random, KIND_ODDS, low) ?? 'still';
  if (kind !== 'still' && kind !== 'lifting' && randomFraction(random) < 0.1) {
    frontier.stretch = kind;
    frontier.stretchLeft = Math.floor(between(random, 3, 7));
  }
  return kind;
}

/** An x that keeps a platform whole within the field, and at least `apart` from `other`. */
function placeApart(random: Random, other: number, apart: number): number {
  const edge = PLATFORM.width / 2 + 4;
  const room = FIELD.width - 2 * edge;
  return edge + ((other - edge + between(random, apart, room - apart)) % room);
}

function setSwingSpeed(random: Random, mover: Mover, swing: number, speed: number): void {
  mover.period = ((4 * swing) / speed) * STEPS_A_SECOND;
  mover.phase = randomFraction(random);
}

function addPlatform(world: World): void {
  const { frontier, platforms } = world;
  const { random, low, high } = frontier;
  const hard = difficultyAt(low);
  const gap = (FIRST_GAP + (MAX_GAP - FIRST_GAP) * hard) * between(random, 0.82, 1);
  const hasMonster = low === high && high >= frontier.nextMonster;
  const top = Math.max(low + gap, high + (hasMonster ? MONSTER_GAP.gap : CLEARANCE));
  const room = hasMonster ? 0 : top - high - CLEARANCE;
  const picked = nextKind(frontier);
  const kind = picked === 'lifting' && room < 20 ? 'still' : picked;
  const platform = createPlatform(kind, placeApart(random, frontier.x, 50), top);

  if (kind === 'sliding') {
    platform.swingX = between(random, 70, (FIELD.width - PLATFORM.width) / 2 - 4);
    const offset = (FIELD.width - PLATFORM.width) / 2 - 4 - platform.swingX;
    platform.x = FIELD.width / 2 + between(random, -offset, offset);
    setSwingSpeed(random, platform, platform.swingX, (55 + 75 * hard) * between(random, 0.8, 1.2));
  } else if (kind === 'lifting') {
    platform.swingY = Math.min(room, 100) / 2;
    platform.y -= platform.swingY;
    setSwingSpeed(random, platform, platform.swingY, 30 + 35 * hard);
  }
  if (kind !== 'vanishing') {
    platform.boost = pickByOdds(random, BOOST_ODDS, low);
    if (platform.boost === 'spring') platform.boostX = between(random, -20, 20);
  }
  if (kind !== 'lifting' && !hasMonster && low > 350 && randomFraction(random) < 0.1 + 0.2 * hard) {
    // Where there is no room between two platforms, a breaking one stands beside the upper, unless that slides.
    const fits = top - high >= 2 * CLEARANCE;
    const y = fits ? between(random, high + CLEARANCE, top - CLEARANCE) : top;
    if (fits || kind !== 'sliding')
      platforms.push(createPlatform('breaking', placeApart(random, platform.x, 90), y));
  }
  platforms.push(platform);
  frontier.x = platform.x;
  frontier.low = platform.y - platform.swingY;
  frontier.high = top;
  if (hasMonster) addMonster(world);
}

/** A monster hovers as far as it can from the platforms under it, so that no plain bounce is a trap. */
function addMonster({ frontier, platforms, monsters }: World): void {
  const { random, high } = frontier;
  const hard = difficultyAt(high);
  const y = high - MONSTER_GAP.drop;
  const flies = high > 6000 && randomFraction(random) < 0.5;
  const swingX = flies ? between(random, 50, 90) : 0;
  const near = platforms.filter((platform) => platform.y > y - 140 && platform.kind !== 'breaking');
  const edge = MONSTER.reach + 12 + swingX;
  let x = 0;
  let mostRoom = -1;
  for (let attempt = 0; attempt < 8; attempt++) {
    const tried = between(random, edge, FIELD.width - edge);
    const room = Math.min(...near.map((platform) => Math.abs(shortWay(platform.x, tried))));
    if (room > mostRoom) [x, mostRoom] = [tried, room];
  }
  const kind = flies ? 'flapper' : 'lurker';
  const monster: Monster = { kind, x, y, swingX, swingY: 5, period: 0, phase: 0, sighted: false };
  setSwingSpeed(random, monster, swingX || 35, 60 + 40 * hard);
  monsters.push(monster);
  frontier.nextMonster = high + (1700 - 800 * hard) * between(random, 0.7, 1.3);
}

/** Makes the course up to two fields above the field's top. */
export function extendCourse(world: World): void {
  while (world.frontier.high < world.camera + 3 * FIELD.height) addPlatform(world);
}
