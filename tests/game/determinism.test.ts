import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bot, planMove } from '../../src/bot/index.ts';
import {
  advance,
  apply,
  cellsOf,
  checksum,
  cloneGame,
  createGame,
  createReplay,
  fits,
  MODES,
  Round,
  Run,
  readReplay,
  recordRound,
  saveSnapshot,
  verify,
  writeReplay,
} from '../../src/game/index.ts';
import { anyCustomSetup, anyLog, anySetup } from './arbitraries.ts';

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

const TICK = 100;

/** Bots play the setup, in a round of two if it is a battle. They pause for a while, so that pieces lock by themselves. */
function botRuns(setup) {
  const runs = MODES[setup.mode].battle ? new Round(setup, 2).seats : [new Run(setup)];
  const bots = runs.map(
    (each, seed) => new Bot(each, { level: 7, seed, planner: planMove, nodes: 80, piecesPerSecond: 5 }),
  );
  for (let time = 0; time <= setup.timeLimit; time += TICK) {
    runs.forEach((each, n) => {
      if (time % 8000 < 7000) bots[n].update(time);
      else each.advance(time);
      if (time % 1500 === 0) while (each.takeAttack?.(time));
    });
  }
  return runs;
}

const botGame = anyCustomSetup.map(botRuns).map(([{ game, log }]) => [game.setup, log]);
const anyGame = fc.oneof(fc.tuple(fc.oneof(anySetup, anyCustomSetup), anyLog), botGame);

test('advancing in random slices changes neither state nor events, at any timer', () => {
  const reached = new Set();
  fc.assert(
    fc.property(anyGame, fc.infiniteStream(fc.integer({ min: 1, max: 300 })), ([setup, log], slices) => {
      const sliced = run(setup, log, (game, { at }, events) => {
        while (!game.end && game.time < at)
          advance(game, Math.min(at, game.time + slices.next().value), events);
        return game;
      });
      expect(sliced).toEqual(run(setup, log));
      for (const [n, event] of sliced.events.entries()) {
        reached.add([event.type, event.source, event.reason].filter(Boolean).join(' '));
        if (event.type === 'lock' && sliced.events[n - 1].type !== 'hardDrop') reached.add('timed lock');
        if (event.crossed) reached.add('crossing');
        if (event.sentAttacks?.length > 1) reached.add('several attacks');
      }
    }),
    { numRuns: 200 },
  );
  const timers = ['timed lock', 'rise solid', 'rise attack', 'end time'];
  const others = ['rise dig', 'levelUp', 'crossing', 'several attacks', 'end blockOut', 'end goal'];
  expect([...timers, ...others].filter((each) => !reached.has(each))).toEqual([]);
});

test('restoring a snapshot before every command changes nothing', () => {
  fc.assert(
    fc.property(anyGame, ([setup, log]) => void expect(run(setup, log, cloneGame)).toEqual(run(setup, log))),
    { numRuns: 60 },
  );
});

test('a game of bots under any rules comes back from its file as it was played', () => {
  const stateOf = (game) => [game.rules, checksum(game), game.stats.attack];
  fc.assert(
    fc.property(anyCustomSetup, (setup) => {
      const runs = botRuns(setup);
      const file = writeReplay(
        createReplay(
          runs.map(() => ''),
          [recordRound(runs)],
        ),
      );
      const [games] = verify(readReplay(Buffer.from(file)));
      expect(games.map(stateOf)).toEqual(runs.map(({ game }) => stateOf(game)));
    }),
    { numRuns: 30 },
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
