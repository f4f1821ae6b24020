import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  advance,
  apply,
  cellsOf,
  checksum,
  cloneGame,
  createGame,
  fits,
  saveSnapshot,
} from '../../src/game/index.ts';
import { anyLog, anySetup } from './arbitraries.ts';

/** Plays the log and two seconds more. `between` may advance the game or replace it before each command. */
function run(setup, log, between = (game) => game) {
  let game = createGame(setup);
  const events = [];
  for (const command of log) {
    game = between(game, command, events);
    apply(game, command, events);
  }
  advance(game, (log.at(-1)?.at ?? 0) + 2000, events);
  return { snapshot: saveSnapshot(game), well: game.well, events };
}

test('advancing in random slices changes neither state nor events', () => {
  fc.assert(
    fc.property(
      anySetup,
      anyLog,
      fc.infiniteStream(fc.integer({ min: 1, max: 300 })),
      (setup, log, slices) => {
        const sliced = run(setup, log, (game, { at }, events) => {
          while (!game.end && game.time < at)
            advance(game, Math.min(at, game.time + slices.next().value), events);
          return game;
        });
        expect(sliced).toEqual(run(setup, log));
      },
    ),
  );
});

test('restoring a snapshot before every command changes nothing', () => {
  fc.assert(
    fc.property(
      anySetup,
      anyLog,
      (setup, log) => void expect(run(setup, log, cloneGame)).toEqual(run(setup, log)),
    ),
  );
});

test('the piece overlaps nothing, and locks only where it is supported', () => {
  let locked = 0;
  fc.assert(
    fc.property(anySetup, anyLog, (setup, log) => {
      const game = createGame(setup);
      for (const command of log) {
        // A millisecond at a time, so that the well before each lock is known.
        for (let step = game.time; step <= command.at + 1; step++) {
          const masks = [...game.well.masks];
          const events = step <= command.at ? advance(game, step) : apply(game, command);
          const lock = events.find((event) => event.type === 'lock');
          if (game.piece && !fits(game.well.masks, game.piece))
            throw new Error(`Overlap at ${cellsOf(game.piece)}`);
          if (!lock || events[0].type === 'edit') continue;
          expect([fits(masks, lock.piece), fits(masks, lock.piece, 0, -1)]).toEqual([true, false]);
          locked++;
        }
        if (game.end) break;
      }
    }),
    { numRuns: 40 },
  );
  expect(locked).toBeGreaterThan(200);
});

test('one more move changes the checksum', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const game = createGame(setup);
      advance(game, 100);
      const before = checksum(game);
      apply(game, { type: 'left', at: 100, repeat: true });
      expect(checksum(game)).not.toBe(before);
    }),
  );
});
