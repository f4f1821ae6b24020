import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { completeRules, isStandard, RULE_SETS, sameData } from '../../src/game/index.ts';
import { standardSettings } from '../../src/net/index.ts';
import { RequestSchema } from '../../src/net/requests.ts';
import { changedParts, partsOf } from '../../src/screens/online/rules/parts.ts';
import { MAX_PRESETS, ROOM_PRESETS, withPreset } from '../../src/storage/room-presets.ts';

const allParts = (mode, rules) => partsOf(mode, rules).flatMap(({ parts }) => parts);
const ROOMS = Object.values(RULE_SETS).flatMap((set) =>
  (set.attack ? ['versus', 'duel'] : ['duel']).map((mode) => [mode, set.name]),
);

test.each(ROOMS)(
  'in %s under %s, the server takes every choice, and each changes only its own part',
  (mode, name) => {
    for (const { key, choices, standard } of allParts(mode, RULE_SETS[name])) {
      expect(new Set(choices.map((choice) => choice.name)).size, key).toBe(choices.length);
      for (const choice of choices) {
        const request = {
          type: 'settings',
          settings: { ...standardSettings(mode, true), rules: choice.rules },
        };
        const { rules } = v.parse(RequestSchema, request).settings;
        expect(isStandard(rules)).toBe(choice === standard);
        expect(changedParts(mode, rules).map((part) => part.key)).toEqual(choice === standard ? [] : [key]);
      }
    }
  },
);

test('a host can turn modern into league, part by part', () => {
  const league = completeRules(RULE_SETS.league);
  let rules = RULE_SETS.modern;
  for (const { key } of allParts('versus', rules)) {
    const { choices } = allParts('versus', rules).find((part) => part.key === key);
    rules = choices.find((choice) => sameData(choice.rules[key], league[key])).rules;
  }
  expect(completeRules(rules)).toEqual({ ...league, name: 'modern' });
});

test('presets of version 1 open whole', () => {
  const fixture = readFileSync('tests/fixtures/room-presets-v1.json');
  const presets = ROOM_PRESETS.read(fixture);
  expect(presets).toEqual(JSON.parse(fixture).presets);
  expect(ROOM_PRESETS.read(Buffer.from(ROOM_PRESETS.write(presets)))).toEqual(presets);
});

test('a full list of presets refuses a new name, and still replaces an old one', () => {
  const full = Array.from({ length: MAX_PRESETS }, (_, n) => ({ name: `${n}`, firstTo: 1 }));
  expect(withPreset(full, { name: 'new' })).toBeNull();
  expect(withPreset(full, { name: '3', firstTo: 7 })).toEqual(full.with(3, { name: '3', firstTo: 7 }));
});
