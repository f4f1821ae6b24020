import fc from 'fast-check';
import {
  ATTACK_TABLES,
  MODE_NAMES,
  MOVES,
  RECIPIENTS,
  ROTATION_SYSTEM_NAMES,
  RULE_SETS,
  SCORINGS,
  SPIN_RULES,
} from '../../src/game/index.ts';

export const anySetup = fc.record({
  mode: fc.constantFrom(...MODE_NAMES),
  rules: fc.constantFrom(...Object.values(RULE_SETS)),
  seed: fc.nat(0xffff_ffff),
  level: fc.constantFrom(1, 8, 15, 18, 19),
});

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const orNull = (arbitrary) => fc.option(arbitrary, { freq: 3 });
const ramp = orNull(fc.record({ from: between(0, 10_000), gain: between(0, 5000) }));

/** Rules whose timers are all due within half a minute. */
export const anyRules = fc.record({
  name: fc.constant('modern'),
  fallTimes: fc.array(fc.oneof(between(1, 400_000), fc.constantFrom(0, 1000)), {
    minLength: 1,
    maxLength: 3,
  }),
  lockTime: between(1, 700),
  lockResets: orNull(between(0, 20)),
  previews: between(1, 6),
  spins: fc.constantFrom(...SPIN_RULES),
  scoring: fc.constantFrom(...SCORINGS),
  attack: fc.constantFrom(...Object.values(ATTACK_TABLES)),
  sendTo: fc.constantFrom(...RECIPIENTS),
  cancels: fc.boolean(),
  rotation: fc.constantFrom(...ROTATION_SYSTEM_NAMES),
  linesPerLevel: between(1, 10),
  digRowsShowing: between(1, 12),
  garbageDelay: between(0, 1000),
  garbageCap: between(1, 12),
  battleLockResets: between(0, 15),
  suddenDeath: orNull(
    fc.record({
      from: between(0, 10_000),
      step: between(500, 5000),
      attackPercent: between(0, 100),
      solidRowsFrom: between(0, 15_000),
      solidRowEvery: between(100, 2000),
    }),
  ),
  gravityRamp: ramp,
  attackRamp: ramp,
  perfectExtendsStreak: fc.boolean(),
  surgeFrom: orNull(between(1, 5)),
  openerPieces: between(0, 30),
  lockOut: fc.boolean(),
  liftsSpawn: fc.boolean(),
});

export const anyCustomSetup = fc.record({
  mode: fc.constantFrom(...MODE_NAMES, 'versus', 'versus'),
  rules: anyRules,
  seed: fc.nat(0xffff_ffff),
  timeLimit: between(5000, 30_000),
});

const anyAction = fc.oneof(
  { weight: 20, arbitrary: fc.record({ type: fc.constantFrom(...MOVES), repeat: fc.boolean() }) },
  fc.record({
    type: fc.constant('garbage'),
    rows: fc.integer({ min: 1, max: 6 }),
    hole: fc.nat(9),
    from: fc.nat(3),
    seen: fc.nat(3),
  }),
  fc.record({
    type: fc.constant('paint'),
    x: fc.nat(9),
    y: fc.nat(19),
    cell: fc.constantFrom('.', 'T', 'G'),
  }),
  fc.record({ type: fc.constant('gravity'), on: fc.boolean() }),
);

/** Commands in order of time, many of them in one millisecond or just on a timer. */
export const anyLog = fc
  .array(fc.tuple(fc.oneof(fc.constantFrom(0, 0, 1, 500, 1000), fc.nat(700)), anyAction), {
    maxLength: 250,
    size: 'max',
  })
  .map((steps) => {
    let at = 0;
    return steps.map(([wait, action]) => {
      at += wait;
      return { ...action, at };
    });
  });
