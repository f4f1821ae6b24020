import { Autopilot } from '../../src/jump/autopilot.ts';
import { createPlatform } from '../../src/jump/sim/course.ts';
import { advance, createWorld } from '../../src/jump/sim/engine.ts';
import { STEPS_A_SECOND } from '../../src/jump/sim/rules.ts';
import { JumpRun } from '../../src/jump/sim/run.ts';

export const platform = (kind, x, y, more = {}) => ({ ...createPlatform(kind, x, y), ...more });
export const monster = (x, y) => ({ kind: 'lurker', x, y, swingX: 0, swingY: 0, period: 1, phase: 0 });

/** A world with only these things in it, and the hero just above the height 0. */
export function setUp({ platforms = [], monsters = [], hero = {} }) {
  const world = Object.assign(createWorld(0), { platforms, monsters, camera: -250 });
  world.frontier.high = Number.POSITIVE_INFINITY;
  Object.assign(world.hero, { x: 195, y: 1, ...hero });
  return world;
}

/** Returns what happened, each event with its step. */
export function play(world, seconds) {
  const events = [];
  for (let n = 0; n < seconds * STEPS_A_SECOND; n++) {
    const now = [];
    advance(world, now);
    events.push(...now.map((event) => ({ ...event, step: world.step })));
  }
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** The autopilot's run up to a score. `eachSecond` may look at the world, or meddle with it. */
export function climb(seed, score, eachSecond = () => {}, recorded = false) {
  const run = new JumpRun(seed, recorded);
  const autopilot = new Autopilot();
  // Thirty points a second is a quarter of its pace, so a run that is stuck stops short.
  while (!run.world.end && run.world.score < score && run.world.step < (score / 30) * STEPS_A_SECOND) {
    eachSecond(run.world);
    run.playTo(run.world.step + STEPS_A_SECOND, autopilot);
    run.events.length = 0;
  }
  return run;
}

/** The autopilot with the trigger held down. */
export function triggerHappy() {
  const autopilot = new Autopilot();
  return {
    drive(run) {
      autopilot.drive(run);
      run.command({ type: 'shoot' });
    },
  };
}

export const objectsIn = ({ platforms, monsters, shots }) =>
  platforms.length + monsters.length + shots.length;
