import fc from 'fast-check';
import { MODE_NAMES, MOVES, RULE_SETS } from '../../src/game/index.ts';

export const anySetup = fc.record({
  mode: fc.constantFrom(...MODE_NAMES),
  rules: fc.constantFrom(...Object.values(RULE_SETS)),
  seed: fc.nat(0xffff_ffff),
  level: fc.constantFrom(1, 8, 15, 18, 19),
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
