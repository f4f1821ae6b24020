import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { sealOf } from '../../src/game/formats/seal.ts';
import * as engine from '../../src/game/index.ts';
import { play, setUp } from './helpers.ts';

// Each test changes the engine as a later release might, and looks at what was stored before.

const golden = (name) => readFileSync(`tests/fixtures/golden/v1/${name}`);
const RESULTS = JSON.parse(readFileSync('tests/fixtures/golden/v1.json', 'utf8'));

/** A fresh copy of the engine, which a test may change. */
function laterEngine() {
  vi.resetModules();
  return import('../../src/game/index.ts');
}

afterEach(() => vi.doUnmock('../../src/game/formats/schemas.ts'));

test('a new rule with a default leaves old seals whole', async () => {
  vi.doMock('../../src/game/formats/schemas.ts', async (original) => {
    const [schemas, v] = [await original(), await import('valibot')];
    const rules = v.object({ aNewRule: v.optional(v.number(), 3), ...schemas.RulesSchema.entries });
    return { ...schemas, SetupSchema: v.object({ ...schemas.SetupSchema.entries, rules }) };
  });
  const { readReplay } = await laterEngine();
  expect(readReplay(golden('every-field.json')).rounds[0].setup.rules.aNewRule).toBe(3);
});

test('a seal covers later keys, in any order', () => {
  const sealed = (data) => sealOf(data, data);
  expect(sealed({ zebra: 1, seed: 2, apple: 3 })).toBe(sealed({ apple: 3, zebra: 1, seed: 2 }));
  expect(sealed({ zebra: 1, seed: 2 })).not.toBe(sealed({ zebra: 2, seed: 2 }));
});

test('old replays and links keep their results when defaults, modes and rule sets change', async () => {
  const later = await laterEngine();
  Object.assign(later.RULE_DEFAULTS, {
    garbageCap: 3,
    linesPerLevel: 4,
    digRowsShowing: 5,
    suddenDeath: null,
  });
  later.RULE_DEFAULTS.points.hardDrop = 3;
  later.RULE_SETS.modern.attack.backToBack = 4;
  later.RULE_SETS.modern.lockTime = 30;
  later.MODES.blitz.timeLimit = 90_000;
  later.MODES.sprint.goal.standard = 20;
  for (const [name, { summary }] of Object.entries(RESULTS)) {
    const bytes = golden(name);
    const replay = name.endsWith('.txt') ? later.unpackReplay(String(bytes)) : later.readReplay(bytes);
    expect(later.summarize(replay), name).toMatchObject(summary);
  }
});

test('a link spells out a rule set that has changed since it was pinned', async () => {
  const later = await laterEngine();
  later.RULE_SETS.modern.lockTime = 30;
  const link = later.packSetup({ mode: 'sprint', rules: later.RULE_SETS.modern, seed: 1 });
  expect(engine.unpackSetup(link).rules.lockTime).toBe(30);
});

test.each(engine.RULE_SET_NAMES)('a link names %s, and does not spell it out', (name) => {
  expect(engine.packSetup({ mode: 'sprint', rules: engine.RULE_SETS[name], seed: 1 }).length).toBeLessThan(
    80,
  );
});

test('a 13th move comes back as itself, wherever it stands in MOVES, and an older engine says why it cannot', async () => {
  const later = await laterEngine();
  later.MOVES.unshift('zoom');
  const log = ['zoom', 'left', 'zoom'].map((type, at) => ({ type, at, repeat: at === 2 }));
  const writer = new later.ByteWriter();
  later.writeCommands(writer, log);
  expect(later.readCommands(new later.ByteReader(writer.finish()))).toEqual(log);
  expect(() => engine.readCommands(new engine.ByteReader(writer.finish()))).toThrow('newer Stackglow');
  expect(later.summarize(later.readReplay(golden('duel-modern.json')))).toEqual(
    RESULTS['duel-modern.json'].summary,
  );
});

test('rounds of two versions share a file, and each keeps its own', () => {
  const run = new engine.Run({ mode: 'blitz', rules: engine.RULE_SETS.modern, seed: 1 });
  run.advance(5000);
  const old = engine.readReplay(golden('blitz-modern.json'));
  const both = engine.createReplay(['A'], [...old.rounds, engine.recordRound([run])]);
  expect(engine.readReplay(Buffer.from(engine.writeReplay(both)))).toEqual(both);
});

test('a snapshot of the first version restores', () => {
  const game = setUp();
  const { rowsSent: _, inheritedPieces: __, ...old } = JSON.parse(engine.saveSnapshot(game));
  expect(engine.restoreSnapshot(game.setup, JSON.stringify(old))).toEqual(game);
});

const DECIDES_NOTHING =
  /^(setup|rules|mode|now|presses|softDropped|judgesFinesse|inheritedPieces|stats\.(?!keys))/;

function leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]));
}

test('the checksum sees every field of a game that decides play', () => {
  const game = setUp({ mode: 'versus', gravity: true, board: 'GG........', hold: 'T', handicaps: [50] });
  play(game, 'sonic left');
  Object.assign(game, { garbage: [{ rows: 1, hole: 2, readyAt: 3 }], inFlight: [{ number: 1, rows: 2 }] });
  const aboveTheStack = /^well\.(cells|masks)\.(?!0)/;
  const paths = leavesOf(game).filter(
    (path) => ![DECIDES_NOTHING, aboveTheStack].some((p) => p.test(path.join('.'))),
  );
  const unseen = paths.filter((path) => {
    const copy = engine.cloneGame(game);
    const owner = path.slice(0, -1).reduce((part, key) => part[key], copy);
    const value = owner[path.at(-1)];
    const other = { number: value - 1, boolean: !value }[typeof value];
    owner[path.at(-1)] = other ?? (value === 'I' ? 'O' : 'I');
    return engine.checksum(copy) === engine.checksum(game);
  });
  expect(paths.length).toBeGreaterThan(50);
  expect(unseen).toEqual([]);
});
