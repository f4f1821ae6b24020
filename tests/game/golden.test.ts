import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  ATTACK_TABLES,
  completeRules,
  ENGINE_VERSION,
  MODE_NAMES,
  MODES,
  packReplay,
  RULE_SET_NAMES,
  RULE_SETS,
  readReplay,
  summarize,
  Tape,
  unpackReplay,
  writeReplay,
} from '../../src/game/index.ts';
import { eventDigest } from './golden.ts';

// Each folder holds files and links that one engine version recorded, and the list beside it holds their
// results. None of them may ever change. docs/engine.md says what to do when one fails.
const VERSIONS = Array.from({ length: ENGINE_VERSION }, (_, n) => n + 1);
const goldens = VERSIONS.flatMap((version) =>
  Object.entries(JSON.parse(readFileSync(`tests/fixtures/golden/v${version}.json`, 'utf8'))).map(
    ([name, result]) => {
      const text = readFileSync(`tests/fixtures/golden/v${version}/${name}`, 'utf8').trim();
      return { version, name, text, ...result };
    },
  ),
);

const isLink = (name) => name.endsWith('.txt');
const open = (name, text) => (isLink(name) ? unpackReplay(text) : readReplay(Buffer.from(text)));

describe.each(goldens)('v$version $name', ({ version, name, text, attack, events, summary }) => {
  test('plays to its result, event for event', () => {
    const replay = open(name, text);
    const [{ setup, wells }] = replay.rounds;
    const { custom: _, ...result } = summarize(replay);
    expect(result).toEqual(summary);
    expect(eventDigest(Tape, setup, wells)).toBe(events);
  });

  test("plays the same under today's rule set and mode of those names", () => {
    const [{ setup, wells }] = open(name, text).rounds;
    const { mode, seed, level, position, gravity, players } = setup;
    const rules = { ...RULE_SETS[setup.rules.name], ...(attack && { attack: ATTACK_TABLES[attack] }) };
    const today = { mode, seed, level, position, gravity, players, rules, goal: position && setup.goal };
    // Play cannot show a microsecond of a fall time, or the far end of a table.
    expect(completeRules(rules)).toEqual(completeRules(setup.rules));
    // Two seconds more show a time limit that has grown.
    const longer = wells.map((well) => ({ ...well, time: well.time + (summary.end === 'time' ? 2000 : 0) }));
    expect(eventDigest(Tape, today, longer)).toBe(events);
  });

  test('keeps its version when it is saved again', () => {
    const replay = open(name, text);
    const file = writeReplay(replay);
    expect(JSON.parse(file).engine).toBe(version);
    expect(readReplay(Buffer.from(file))).toEqual(replay);
    if (isLink(name)) expect(unpackReplay(packReplay(replay))).toEqual(replay);
    else expect(file).toBe(text);
  });
});

test('every rule set is pinned in every mode that had been released with it', () => {
  const pinned = new Set(goldens.map(({ summary }) => `${summary.mode} ${summary.rules}`));
  const released = MODE_NAMES.filter((mode) => pinned.has(`${mode} modern`));
  const wanted = released.flatMap((mode) =>
    RULE_SET_NAMES.filter((set) => RULE_SETS[set].attack || !MODES[mode].battle).map(
      (set) => `${mode} ${set}`,
    ),
  );
  expect(released.length).toBeGreaterThanOrEqual(7);
  expect(wanted.filter((pair) => !pinned.has(pair))).toEqual([]);
});
