import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  createReplay,
  FormatError,
  MAX_REPLAY_BYTES,
  packReplay,
  RULE_SETS,
  Run,
  readReplay,
  recordRound,
  SeekableTape,
  saveSnapshot,
  summarize,
  Tape,
  unpackReplay,
  writeReplay,
} from '../../src/game/index.ts';
import { playLikeAPerson } from '../support/human.ts';
import { anyLog, anySetup } from './arbitraries.ts';

const DATE = Date.UTC(2026, 0, 1);
const replayOf = (run, name = '') => createReplay([name], [recordRound([run])], DATE);
const read = (text) => readReplay(Buffer.from(text));
const sprint = playLikeAPerson({ mode: 'sprint', seed: 1 });
const file = writeReplay(replayOf(sprint, '方块 <b>\uFFFD'));

function faultOf(work) {
  try {
    work();
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    expect(error.message).not.toContain('\n');
    return error.fault;
  }
}

test('any game comes back from a file and from a link as it was played', () => {
  fc.assert(
    fc.property(anySetup, anyLog, (setup, log) => {
      const run = new Run(setup);
      run.advance(0);
      for (const command of log) run.apply(command);
      const replay = replayOf(run);
      expect(read(writeReplay(replay))).toEqual(replay);
      expect(unpackReplay(packReplay(replay))).toEqual(replay);
    }),
  );
});

test('the summary comes from playing the replay', () => {
  const { lines, score, pieces, time } = sprint.game;
  expect(lines).toBeGreaterThanOrEqual(40);
  expect(summarize(read(file))).toMatchObject({ lines, score, pieces, time, end: 'goal' });
});

test('a sprint fits 2 kB of link, even a slow one with soft drops', () => {
  const slow = playLikeAPerson({ mode: 'sprint', seed: 2 }, { keyMs: 500, softDrops: 0.5 });
  expect(slow.game.end).toBe('goal');
  for (const run of [sprint, slow]) expect(packReplay(replayOf(run)).length).toBeLessThan(1950);
});

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const indented = JSON.stringify(JSON.parse(file), sorted, '\t').replace('\uFFFD', '\\ufffd');

test.each([
  ['a byte order mark', Buffer.from(`\uFEFF${file}`)],
  ['tabs, CRLF and sorted keys', Buffer.from(`${indented}\n`.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(file, 'utf16le')],
])('a file saved again with %s reads the same', (_, bytes) => {
  expect(readReplay(bytes)).toEqual(read(file));
});

function resealed(change) {
  const replay = structuredClone(replayOf(sprint));
  change(replay.rounds[0], replay.rounds[0].wells[0]);
  return writeReplay(replay);
}

test.each([
  ['empty', ' \n'],
  ['truncated', file.slice(0, -100)],
  ['wrongKind', '\x89PNG'],
  ['wrongKind', '{"format":"stackglow-settings","version":1}'],
  ['newer', file.replace('"version":1', '"version":2')],
  ['newer', file.replace(/"engine":\d+/, '"engine":99')],
  ['newer', file.replace('"previews":5', '"previews":6,"laterRule":1')],
  ['invalid', file.replace('"lockTime":500', '"lockTime":0')],
  ['altered', file.replace('"previews":5', '"previews":6')],
  ['altered', resealed((_, well) => well.log.splice(40, 1))],
  ['altered', resealed((_, well) => well.log.push({ type: 'left', at: well.time + 5, repeat: false }))],
  ['tooLarge', file + ' '.repeat(MAX_REPLAY_BYTES)],
  ['endless', resealed((_, well) => Object.assign(well, { time: 2 ** 40 }))],
  [
    'endless',
    resealed((round, well) => {
      round.setup = {
        mode: 'practice',
        seed: 1,
        rules: { ...RULE_SETS.modern, fallTimes: [0], lockTime: 1 },
      };
      Object.assign(well, { log: [], time: 80_000_000 });
    }),
  ],
])('a bad file is named %s (%#)', (fault, text) => {
  expect(faultOf(() => read(text))).toBe(fault);
});

test('a damaged file or link throws only a FormatError, or reads as before', () => {
  const link = packReplay(replayOf(sprint));
  const damage = fc.tuple(fc.nat(), fc.nat(20), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(damage, ([at, cut, inserted]) => {
      for (const [text, parse] of [
        [file, read],
        [link, unpackReplay],
      ]) {
        const damaged = text.slice(0, at % text.length) + inserted + text.slice((at % text.length) + cut);
        if (faultOf(() => parse(damaged)) === null) expect(parse(damaged)).toEqual(parse(text));
      }
    }),
    { numRuns: 1000 },
  );
});

test('any value in any field, and any commands under a right seal, throw only a FormatError', () => {
  const paths = (value, path = []) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  fc.assert(
    fc.property(fc.constantFrom(...paths(JSON.parse(file))), fc.jsonValue(), (path, value) => {
      const data = JSON.parse(file);
      path.slice(0, -1).reduce((part, key) => part[key], data)[path.at(-1)] = value;
      if (faultOf(() => read(JSON.stringify(data))) === null)
        expect(read(JSON.stringify(data))).toEqual(read(file));
    }),
    { numRuns: 500 },
  );
  fc.assert(
    fc.property(
      anyLog,
      (log) => faultOf(() => read(resealed((_, well) => Object.assign(well, { log })))) === 'altered',
    ),
  );
  fc.assert(fc.property(fc.uint8Array(), (bytes) => faultOf(() => readReplay(bytes)) !== null));
});

test.each([
  ['a game just played', () => recordRound([sprint])],
  ['a file', () => read(file).rounds[0]],
])('a seek in %s lands on the state that playing there gives', (_, open) => {
  const { setup, wells } = open();
  const seeking = new SeekableTape(setup, wells[0]);
  expect(seeking.lockTimes).toHaveLength(sprint.game.pieces);
  fc.assert(
    fc.property(fc.nat(sprint.game.time + 20_000), (time) => {
      const playing = new Tape(setup, recordRound([sprint]).wells[0]);
      playing.playTo(time);
      seeking.seek(time);
      expect([saveSnapshot(seeking.game), seeking.events]).toEqual([saveSnapshot(playing.game), []]);
    }),
  );
});

test("a tape does not unpack a file's log, whose objects the garbage collector would stall on", () => {
  const [{ setup, wells }] = read(file).rounds;
  const unpack = vi.spyOn(wells[0], 'log', 'get');
  const tape = new SeekableTape(setup, wells[0]);
  tape.seek(sprint.game.time);
  expect(tape.game.pieces).toBe(sprint.game.pieces);
  expect(unpack).not.toHaveBeenCalled();
});

const RESULTS = JSON.parse(readFileSync('tests/fixtures/replay-results.json', 'utf8'));

test.each(readdirSync('tests/fixtures/replays'))('the stored %s still plays to its result', (name) => {
  const bytes = readFileSync(`tests/fixtures/replays/${name}`);
  expect(summarize(name.endsWith('.txt') ? unpackReplay(String(bytes).trim()) : readReplay(bytes))).toEqual(
    RESULTS[name],
  );
});
