import '../support/seed.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  apply,
  boardOf,
  createGame,
  FormatError,
  packReplay,
  positionOf,
  RULE_SETS,
  readReplay,
  summarize,
  Tape,
  unpackReplay,
  verify,
  writeReplay,
} from '../../src/game/index.ts';
import { importedWells } from '../../src/imports/report.ts';
import { importTetrioReplay } from '../../src/imports/tetrio/convert.ts';
import { readSourceReplay } from '../../src/imports/tetrio/file.ts';
import { MAX_IMPORT_BYTES } from '../../src/imports/tetrio/limits.ts';
import { Meter } from '../../src/imports/tetrio/meter.ts';
import { readOptions } from '../../src/imports/tetrio/options.ts';
import { PieceOrder } from '../../src/imports/tetrio/random.ts';
import { Tally } from '../../src/imports/tetrio/tally.ts';
import { lastTrustedLock } from '../../src/imports/tetrio/trust.ts';
import {
  attack,
  bytesOf,
  INSTANT,
  keys,
  matchFile,
  olderSoloFile,
  SEED,
  SINGLE,
  soloFile,
} from './tetrio-files.ts';

/** Every test goes through our own file, as `verify` and the viewer would read it. */
const imported = (file) => readReplay(Buffer.from(writeReplay(importTetrioReplay(bytesOf(file)))));
const boardAfter = (well) => boardOf(verify(imported(soloFile({ seed: SEED, ...well })))[0][0].well);
const LOST = { seed: SEED, end: 'topout' };

describe('keys', () => {
  const slow = { ...INSTANT, das: 10, arr: 2 };
  test.each([
    ['a tap moves one column', '10:left 20:hard', slow, '..JJJ.....'],
    ['DAS has not charged a tenth of a frame early', '10-19.9:right 30:hard', slow, '....JJJ...'],
    ['DAS repeats on time', '10-20:right 30:hard', slow, '.....JJJ..'],
    ['ARR repeats after it', '10-22:right 30:hard', slow, '......JJJ.'],
    ['ARR 0 reaches the wall', '10-16:right 30:hard', INSTANT, '.......JJJ'],
    ['the later of two keys wins', '10-30:left 12-30:right 25:hard', INSTANT, '.......JJJ'],
    ['a hold brings the next piece', '10:hold 11:hold 20:hard', INSTANT, '...LLL....'],
    ['a half turn', '10:half 20:hard', INSTANT, '.....J....'],
  ])('%s', (_name, script, handling, bottom) => {
    expect(boardAfter({ events: keys(script), handling, pieces: 1 }).at(-1)).toBe(bottom);
  });

  test('a resting piece locks by itself, and safe lock then swallows a hard drop', () => {
    const events = keys('10-11:soft 43:hard');
    const counted = (safelock, pieces) =>
      importedWells(imported(soloFile({ events, pieces, handling: { ...INSTANT, safelock } })))[0][0];
    expect([counted(true, 1), counted(false, 2)]).toMatchObject([{ exact: true }, { exact: true }]);
  });
});

describe('a solo game', () => {
  test('both formats give the same replay, which a link keeps', () => {
    const replay = imported(olderSoloFile({ ...SINGLE, objective: { type: 'lines', count: 1 } }));
    const newer = imported(soloFile({ ...SINGLE, objective_type: 'lines', objective_count: 1 }));
    expect(writeReplay(newer)).toBe(writeReplay(replay));
    expect(summarize(replay)).toMatchObject({
      mode: 'sprint',
      end: 'goal',
      time: 1667,
      custom: ['imported'],
    });
    expect(importedWells(unpackReplay(packReplay(replay)))).toMatchObject([
      [{ pieces: 5, lines: 1, exact: true }],
    ]);
  });

  test('wrong counts cut it after its last clear', () => {
    const events = [...SINGLE.events, ...keys('120:hard 140:hard')];
    const replay = imported(soloFile({ ...SINGLE, events, pieces: 7, lines: 2 }));
    expect(importedWells(replay)).toEqual([[{ name: 'ada', pieces: 5, lines: 1, exact: false }]]);
    expect(replay.rounds[0].setup.imported.trustedUntil).toEqual([1667]);
  });

  test('no S, Z or O comes first where the game asks for that', () => {
    const firstBag = (easyStart) => new PieceOrder(1366895827, easyStart).letters(0, 7);
    expect([firstBag(false), firstBag(true)]).toEqual(['OZTLSIJ', 'TLSIJOZ']);
  });
});

describe('a match', () => {
  test('players keep their seats, and a winner whose record is shorter still wins', () => {
    const won = { ...SINGLE, frames: 280 };
    const replay = imported(
      matchFile({ ada: won, bob: LOST }, { bob: won, ada: LOST }, { cy: LOST, ada: won }),
    );
    expect(summarize(replay)).toMatchObject({ names: ['ada', 'bob', 'cy'], wins: [2, 1, 0] });
    expect(importedWells(replay).map((round) => round.map(({ pieces }) => pieces).join(''))).toEqual([
      '500',
      '050',
      '500',
    ]);
  });

  test('garbage waits 20 frames, rises 8 rows at most, and Take over has the rest and the true pieces', () => {
    const events = [...attack(10, 10), ...keys('29.9:hard 30:hard')];
    const [{ setup, wells }] = imported(
      matchFile({ ada: { seed: SEED, events, pieces: 2 }, bob: LOST }),
    ).rounds;
    const tape = new Tape(setup, wells[0]);
    tape.playTo(1000);
    expect(tape.events.filter(({ type }) => type === 'rise')).toMatchObject([{ at: 500, rows: 8 }]);
    const { board, queue, progress } = positionOf(tape.game);
    expect(progress.garbage).toEqual([{ rows: 2, hole: board.at(-1).indexOf('.') }]);
    expect(queue.slice(0, 100)).toBe(new PieceOrder(SEED, false).letters(2, 100));
  });

  test.each([
    ['the attack that the opponent saw', 1, 5],
    ['its start, if the opponent saw another attack', 3, 0],
  ])('a well with wrong counts is trusted up to %s', (_name, seen, logLength) => {
    const ada = { ...SINGLE, pieces: 9 };
    const bob = { ...LOST, events: attack(110, seen, { gameid: 1, frame: 100 }) };
    const lock = { frame: 100, lines: 2, sent: [1], logLength: 5 };
    const round = readSourceReplay(bytesOf(matchFile({ ada, bob }))).rounds[0];
    expect(
      lastTrustedLock([lock, { ...lock, frame: 120, logLength: 6 }], round[0], round)?.logLength ?? 0,
    ).toBe(logLength);
    expect(importedWells(imported(matchFile({ ada, bob })))[0].map(({ exact }) => exact)).toEqual([
      false,
      true,
    ]);
  });

  const QUAD = { lines: 4, spin: 'none', perfect: false, garbage: false };
  const NOTHING = { ...QUAD, lines: 0 };
  const FIVE_QUADS = Array(5).fill([QUAD, NOTHING]).flat();
  test.each([
    ['chaining', { b2bchaining: true }, FIVE_QUADS, [4, 5, 5, 6, 6]],
    [
      'a surge',
      { b2bcharging: true, b2bcharge_base: 3 },
      [...FIVE_QUADS, { ...QUAD, lines: 1 }],
      [4, 5, 5, 5, 5, 1, 1, 2],
    ],
    ['a combo', {}, [QUAD, QUAD, { ...QUAD, lines: 1 }], [4, 6, 1]],
    ['a perfect clear', {}, [{ ...QUAD, perfect: true }], [4, 10]],
  ])('%s attacks by the options of the file', (_name, given, clears, sent) => {
    const options = readOptions({ version: 19, seed: 1, ...given });
    const tally = new Tally(options, new Meter(options, true));
    expect(clears.flatMap((clear) => tally.count(clear, 0).sent)).toEqual(sent);
  });

  test('a clear scores at the level that it reaches', () => {
    const options = readOptions({ version: 15, seed: 1, levels: true, levelspeed: 0.42 });
    expect(new Tally(options, new Meter(options, false)).count(QUAD, 0).points).toBe(2 * 800);
  });

  test('attacks that cross in flight cancel, and one that was seen does not', () => {
    const meter = new Meter(readOptions({ version: 19, seed: 1 }), true);
    meter.send(4, 1);
    meter.send(2, 2);
    expect(meter.receive({ amt: 5, gameid: 2, frame: 0, iid: 1, ackiid: 1 })).toBe(3);
  });
});

test('a game that is not imported ignores the commands of one', () => {
  const game = createGame({ mode: 'marathon', rules: RULE_SETS.league, seed: 1 });
  for (const command of imported(soloFile(SINGLE)).rounds[0].wells[0].log) apply(game, { ...command, at: 0 });
  expect([game.pieces, game.piece.x, game.end]).toEqual([
    0,
    createGame(game.setup).queue[0] === 'O' ? 4 : 3,
    null,
  ]);
});

describe('files', () => {
  const match = matchFile({ ada: { ...SINGLE, events: [...attack(5, 2), ...SINGLE.events] }, bob: LOST });
  const text = JSON.stringify(match, null, 2);

  test.each([
    ['with a byte order mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('one saved %s gives the same replay', (_name, bytes) => {
    expect(importTetrioReplay(bytes)).toEqual(importTetrioReplay(bytesOf(match)));
  });

  test.each([
    ['truncated', 'cut short', Buffer.from(text.slice(0, 900))],
    ['tooLarge', '20 MB', Buffer.alloc(MAX_IMPORT_BYTES + 1)],
    ['tooLarge', '200 rounds', bytesOf(matchFile(...Array(201).fill({ ada: {} })))],
    ['endless', '10 hours', bytesOf(soloFile({ frames: 1e12 }))],
    ['wrongKind', 'not a TETR.IO replay', bytesOf({ handling: {} })],
    ['unsupported', 'boardwidth = 4', bytesOf(soloFile({ boardwidth: 4 }))],
    ['unsupported', 'engine 11', bytesOf(olderSoloFile({ version: 11 }))],
    ['unsupported', 'older format', bytesOf({ endcontext: [], data: [] })],
    ['invalid', 'seed', bytesOf(soloFile({ seed: 'one' }))],
  ])('%s: "%s"', (fault, words, bytes) => {
    expect(() => importTetrioReplay(bytes)).toThrow(
      expect.objectContaining({ fault, message: expect.stringContaining(words) }),
    );
  });

  const pathsOf = (value, path = []) =>
    Object(value) === value
      ? [path, ...Object.keys(value).flatMap((key) => pathsOf(value[key], [...path, key]))]
      : [path];

  test('any one wrong value gives a FormatError or a replay that plays', () => {
    const cases = [match, olderSoloFile(SINGLE)].flatMap((file) =>
      pathsOf(file)
        .slice(1)
        .map((path) => ({ file, path })),
    );
    const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(3000), fc.constant(undefined));
    fc.assert(
      fc.property(fc.constantFrom(...cases), values, ({ file, path }, value) => {
        const changed = structuredClone(file);
        path.slice(0, -1).reduce((parent, key) => parent[key], changed)[path.at(-1)] = value;
        let replay = null;
        try {
          replay = importTetrioReplay(bytesOf(changed));
        } catch (error) {
          expect(error).toBeInstanceOf(FormatError);
          return;
        }
        expect(importedWells(readReplay(Buffer.from(writeReplay(replay))))).toEqual(importedWells(replay));
      }),
      { numRuns: 300 },
    );
  });
});
