import type { Setup } from '../engine/state.ts';
import type { ModeName } from '../rules/modes.ts';
import { ENGINE_VERSION, type OptionalRules, type Rules } from '../rules/rules.ts';
import { sameData } from '../rules/same-data.ts';
import { FormatError } from './format-error.ts';
import { checkVersion } from './json-file.ts';

/** What an engine version did wherever a setup said nothing. */
interface Assumptions {
  rules: Partial<OptionalRules>;
  modes: Partial<Record<ModeName, Pick<Setup, 'goal' | 'timeLimit'>>>;
}

/**
 * To change a default of `RULE_DEFAULTS`, or a mode's goal or time limit, raise ENGINE_VERSION and add
 * the outgoing version here. An entry never changes, and never refers to a value that could.
 */
const PAST_VERSIONS: Record<number, Assumptions | undefined> = {
  1: {
    rules: {
      rotation: 'srs',
      points: {
        clears: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
        perfects: [0, 800, 1200, 1800, 2000],
        backToBackPerfectQuad: 3200,
        backToBackPercent: 50,
        combo: 50,
        softDrop: 1,
        hardDrop: 2,
      },
      linesPerLevel: 10,
      digRowsShowing: 10,
      garbageDelay: 500,
      garbageCap: 8,
      battleLockResets: 15,
      suddenDeath: {
        from: 120_000,
        step: 20_000,
        attackPercent: 25,
        solidRowsFrom: 300_000,
        solidRowEvery: 1000,
      },
      gravityRamp: null,
      attackRamp: null,
      perfectExtendsStreak: false,
      surgeFrom: null,
      openerPieces: 0,
      lockOut: true,
      liftsSpawn: false,
    },
    modes: {
      sprint: { goal: 40 },
      blitz: { timeLimit: 120_000 },
      dig: { goal: 18 },
      duel: { timeLimit: 60_000 },
    },
  },
};

export function engineVersionOf(setup: Setup): number {
  return setup.engine ?? ENGINE_VERSION;
}

/** A setup that was stored under engine `version`, with that version's behaviour written in as data. */
export function upgradeSetup(setup: Setup, version: number): Setup {
  checkVersion('engine', version, ENGINE_VERSION);
  if (version === ENGINE_VERSION) return setup;
  const past = PAST_VERSIONS[version];
  if (!past) throw new FormatError('invalid', `There is no engine version ${version}`);
  return { ...past.modes[setup.mode], ...setup, rules: { ...past.rules, ...setup.rules }, engine: version };
}

/** Undoes `upgradeSetup`, so that an old replay is saved as the version that made it can read it. */
export function storedSetup({ engine, ...setup }: Setup): Setup {
  const past = PAST_VERSIONS[engine ?? ENGINE_VERSION];
  if (!past) return setup;
  const ownRules = Object.entries(setup.rules).filter(
    ([name, value]) => !sameData(value, Reflect.get(past.rules, name)),
  );
  const timeLimit = setup.timeLimit === past.modes[setup.mode]?.timeLimit ? undefined : setup.timeLimit;
  return { ...setup, rules: Object.fromEntries(ownRules) as Rules, timeLimit };
}
