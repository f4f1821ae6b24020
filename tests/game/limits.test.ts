import { expect, test } from 'vitest';
import {
  apply,
  createGame,
  createReplay,
  keysPerPiece,
  MAX_REPLAY_BYTES,
  packSetup,
  piecesPerSecond,
  positionOf,
  RULE_SETS,
  Run,
  readReplay,
  recordRound,
  SeekableTape,
  summarize,
  unpackSetup,
  writeReplay,
  writeReplayParts,
} from '../../src/game/index.ts';
import { play, setUp } from './helpers.ts';

const PRACTICE = { mode: 'practice', rules: RULE_SETS.modern, seed: 1, gravity: false };
const read = (text) => readReplay(Buffer.from(text));

function roundOf(commands, until = 0) {
  const run = new Run(PRACTICE);
  for (const command of commands) run.apply(command);
  if (until) run.advance(until);
  return recordRound([run]);
}

const moves = (type, count) => Array.from({ length: count }, (_, at) => ({ type, at, repeat: false }));

test('a match of 300,000 pieces can be read', () => {
  const rounds = Array(100).fill(roundOf(moves('hard', 3000)));
  expect(read(writeReplay(createReplay(['A'], rounds))).rounds).toHaveLength(100);
});

test.each([
  ['rounds', () => Array(2001).fill(roundOf([]))],
  [
    'bytes',
    () =>
      Array(3)
        .fill(roundOf(Array(60).fill({ type: 'load', at: 0, position: crowded() })))
        .flatMap((round) => Array(2).fill(round)),
  ],
])(
  'a match with too many %s for a file is refused as one, and written in parts that can be read',
  (_, make) => {
    const replay = createReplay(['A'], make());
    expect(() => writeReplay(replay)).toThrow('does not fit a file');
    const parts = writeReplayParts(replay);
    expect(parts).toHaveLength(2);
    expect(Math.max(...parts.map((part) => part.length))).toBeLessThan(MAX_REPLAY_BYTES);
    expect(parts.flatMap((part) => read(part).rounds)).toEqual(replay.rounds);
  },
);

function crowded() {
  const position = positionOf(setUp());
  return { ...position, progress: { ...position.progress, garbage: Array(1000).fill({ rows: 1, hole: 0 }) } };
}

test('a game that was left open for a week, and one that never started, can be read and sought in', () => {
  const week = 7 * 86_400_000;
  const [long, unstarted] = read(
    writeReplay(createReplay(['A'], [roundOf(moves('hard', 3), week), roundOf([])])),
  ).rounds;
  const tape = new SeekableTape(long.setup, long.wells[0]);
  tape.seek(week - 1);
  expect([tape.game.time, tape.game.pieces, unstarted.wells[0].time]).toEqual([week - 1, 3, 0]);
});

test.each([
  [{ type: 'garbage', at: 0, rows: 2_000_000, hole: 0, from: 0, seen: 0 }, 'larger than its limit'],
  [{ type: 'garbage', at: 0, rows: 1, hole: 0, from: 99, seen: 0 }, 'larger than its limit'],
  [{ type: 'jump', at: 0, repeat: false }, '"jump" is not a command'],
])('a command that could not be read is not written (%#)', (command, cause) => {
  const round = roundOf([]);
  round.wells[0].log.push(command);
  expect(() => writeReplay(createReplay(['A'], [round]))).toThrow(cause);
});

test('a command is written by its type, whatever other fields it has', () => {
  const round = roundOf([
    { type: 'left', at: 0 },
    { type: 'forfeit', at: 5, repeat: false },
  ]);
  expect(summarize(read(writeReplay(createReplay(['A'], [round]))))).toMatchObject({
    end: 'forfeit',
    time: 5,
  });
});

const at = (parts) => ({ position: { board: [], queue: '', hold: null, ...parts } });

test.each([
  [at({ board: ['GGGGGGGGG.', 'GGG'] }), 'Row 2 of the board, "GGG", has 3 cells instead of 10'],
  [at({ board: ['GGGGGGGGGG.'] }), 'has 11 cells'],
  [at({ board: Array(41).fill('G.........') }), 'at most 40 rows'],
  [at({ queue: 'TIx' }), 'A piece of the queue is one of I, O, T, S, Z, J, L, not "x"'],
  [at({ hold: 'Q' }), 'The held piece'],
  [{ mode: 'zen' }, 'The mode is one of sprint'],
  [{ rules: 'modern' }, 'such as RULE_SETS.modern'],
  [{ rules: { ...RULE_SETS.modern, rotation: 'ars' } }, 'The rotation system'],
  [{ level: 0 }, 'The level is a whole number from 1 up, not 0'],
])('createGame names what is wrong with a setup (%#)', (setup, cause) => {
  expect(() => createGame({ ...PRACTICE, ...setup })).toThrow(cause);
});

test.each([
  [{ type: 'jump' }, '"jump" is not a command'],
  [{ type: 'garbage', rows: 1, hole: 10 }, "An attack's hole is a whole number from 0 to 9"],
  [{ type: 'garbage', hole: 1 }, "An attack's number of rows"],
  [{ type: 'paint', x: 0, y: 40, cell: 'G' }, "A painted cell's y"],
  [{ type: 'load', ...at({ board: ['G'] }) }, 'Row 1 of the board'],
])('apply names what is wrong with a command, and changes nothing (%#)', (command, cause) => {
  const game = setUp({ mode: 'practice' });
  expect(() => apply(game, { ...command, at: 0 })).toThrow(cause);
  expect(game).toEqual(setUp({ mode: 'practice' }));
});

test('rates count only the pieces of this game, after a take-over and after an undo', () => {
  const first = setUp();
  play(first, 'hard*5');
  const game = setUp({ mode: 'practice', position: positionOf(first) });
  const before = positionOf(game);
  play(game, '+1000 left hard +1000 right hard');
  expect([game.pieces, piecesPerSecond(game), keysPerPiece(game)]).toEqual([7, 1, 2]);
  apply(game, { type: 'load', at: game.time, position: before });
  expect([game.pieces, piecesPerSecond(game)]).toEqual([5, 1]);
});

test("a position's link keeps waiting garbage, the used hold, gravity and the rules", () => {
  const game = setUp({ mode: 'practice', rules: 'league', board: 'G......... '.repeat(30) });
  apply(game, { type: 'garbage', at: 0, rows: 3, hole: 4, from: 0, seen: 0 });
  play(game, 'hold');
  const opened = createGame(unpackSetup(packSetup({ ...game.setup, position: positionOf(game) })));
  play(opened, '+0');
  expect(opened).toMatchObject({
    holdUsed: true,
    gravity: false,
    garbage: [{ rows: 3, hole: 4 }],
    rules: game.rules,
  });
  expect(positionOf(opened)).toEqual(positionOf(game));
});
