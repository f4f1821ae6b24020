import {
  ATTACK_TABLE_NAMES,
  ATTACK_TABLES,
  type CompleteRules,
  completeRules,
  type MatchMode,
  MODES,
  RECIPIENTS,
  ROTATION_SYSTEM_NAMES,
  RULE_DEFAULTS,
  RULE_SETS,
  type Rules,
  SCORINGS,
  SPIN_RULES,
  sameData,
} from '../../../game/index.ts';
import { formatTime } from '../../../ui/format.ts';
import { t as common } from '../../../ui/text/common.ts';
import { t as settings } from '../../settings/text.ts';
import { t } from './text.ts';

/** One value that a part can take. */
export interface PartChoice {
  name: string;
  /** The room's rules with this value. */
  rules: Rules;
}

/** One rule of a room, as the lobby shows it. */
export interface Part {
  key: keyof Rules;
  label: string;
  choices: PartChoice[];
  /** The room's value and the rule set's own. Both are among `choices`. */
  chosen: PartChoice;
  standard: PartChoice;
}

export interface PartGroup {
  title: string;
  parts: Part[];
}

const MINUTES = [1, 2, 3, 5].map((minutes) => minutes * 60_000);
const ROWS_PER_SECOND = [0.5, 1, 1.2, 2, 3, 5, 10, 20, 60];

const onOff = (on: boolean) => common(on ? 'on' : 'off');
const milliseconds = (count: number) => t('milliseconds', { count });
const startOf = (stage: { from: number } | null) =>
  stage ? t('fromTime', { time: formatTime(stage.from, 0) }) : common('off');

function gravityName(fallTimes: number[]): string {
  if (fallTimes.length > 1) return t('byLevel');
  return fallTimes[0] === 0
    ? t('instant')
    : t('rowsPerSecond', { count: Number((1e6 / fallTimes[0]).toFixed(2)) });
}

function attackName(attack: Rules['attack']): string {
  const name = ATTACK_TABLE_NAMES.find((name) => sameData(ATTACK_TABLES[name], attack));
  return name ? settings(name) : t('custom');
}

/** Solid rows follow the start of sudden death at their usual distance. */
function suddenDeathFrom(from: number) {
  const usual = RULE_DEFAULTS.suddenDeath;
  return { ...usual, from, solidRowsFrom: from + usual.solidRowsFrom - usual.from };
}

function leagueRamps(name: 'gravityRamp' | 'attackRamp') {
  const ramp = RULE_SETS.league[name];
  return ramp ? [null, ...MINUTES.map((from) => ({ ...ramp, from }))] : [null];
}

/** The rules that matter in a mode, each with the values that a host can step through. */
export function partsOf(mode: MatchMode, rules: Rules): PartGroup[] {
  const [current, standard] = [completeRules(rules), completeRules(RULE_SETS[rules.name])];
  const part = <Key extends keyof Rules>(
    key: Key,
    label: string,
    offered: readonly CompleteRules[Key][],
    nameOf: (value: CompleteRules[Key]) => string,
  ): Part => {
    const values = [...offered];
    for (const value of [standard[key], current[key]]) {
      if (!values.some((other) => sameData(other, value))) values.push(value);
    }
    const choices = values.map((value) => ({ name: nameOf(value), rules: { ...rules, [key]: value } }));
    const choiceIn = (source: CompleteRules) =>
      choices[values.findIndex((value) => sameData(value, source[key]))];
    return { key, label, choices, chosen: choiceIn(current), standard: choiceIn(standard) };
  };
  const flag = (key: 'lockOut' | 'liftsSpawn' | 'perfectExtendsStreak') =>
    part(key, t(key), [false, true], onOff);
  const { battle } = MODES[mode];
  const fallTimes = [...ROWS_PER_SECOND.map((rows) => [Math.round(1e6 / rows)]), [0]];
  const pieces = [
    part('rotation', t('rotation'), ROTATION_SYSTEM_NAMES, t),
    part('spins', settings('spins'), SPIN_RULES, settings),
    part('previews', settings('previews'), [1, 2, 3, 4, 5, 6], String),
    part('fallTimes', t('fallTimes'), fallTimes, gravityName),
    part('lockTime', settings('lockTime'), [100, 200, 300, 400, 500, 750, 1000, 2000], milliseconds),
    part('lockResets', settings('lockResets'), [0, 5, 10, 15, 30, null], (resets) =>
      String(resets ?? settings('unlimited')),
    ),
    battle
      ? part('battleLockResets', t('battleLockResets'), [15, 30, 100], String)
      : part('scoring', settings('scoring'), SCORINGS, settings),
    flag('lockOut'),
    flag('liftsSpawn'),
  ];
  if (!battle) return [{ title: t('pieces'), parts: pieces }];
  const garbage = [
    part('attack', settings('attack'), Object.values(ATTACK_TABLES), attackName),
    part('sendTo', settings('sendTo'), RECIPIENTS, settings),
    part('cancels', settings('cancels'), [false, true], onOff),
    part('garbageDelay', t('garbageDelay'), [0, 167, 333, 500, 1000, 2000, 3000], milliseconds),
    part('garbageCap', t('garbageCap'), [1, 2, 4, 6, 8, 12, 20], (count) => t('rows', { count })),
    part('surgeFrom', t('surgeFrom'), [null, 2, 3, 4, 5, 6, 8, 10], (count) =>
      count ? t('fromStreak', { count }) : common('off'),
    ),
    part('openerPieces', t('openerPieces'), [0, 7, 14, 21, 28], (count) =>
      count ? t('firstPieces', { count }) : common('off'),
    ),
    flag('perfectExtendsStreak'),
  ];
  const longRounds = [
    part('suddenDeath', t('suddenDeath'), [null, ...MINUTES.map(suddenDeathFrom)], startOf),
    part('gravityRamp', t('gravityRamp'), leagueRamps('gravityRamp'), startOf),
    part('attackRamp', t('attackRamp'), leagueRamps('attackRamp'), startOf),
  ];
  return [
    { title: t('pieces'), parts: pieces },
    { title: t('garbage'), parts: garbage },
    { title: t('longRounds'), parts: longRounds },
  ];
}

/** The parts in which a room differs from its rule set. */
export function changedParts(mode: MatchMode, rules: Rules): Part[] {
  return partsOf(mode, rules).flatMap(({ parts }) =>
    parts.filter(({ chosen, standard }) => chosen !== standard),
  );
}
