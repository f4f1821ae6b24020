import {
  isStandard,
  MAX_SEED,
  MODES,
  type ModeName,
  type Position,
  RULE_SETS,
  type Setup,
} from '../game/index.ts';
import { type Options, optionError } from '../shell/options.ts';
import type { Route } from '../shell/router.ts';
import { rulesFrom, type Settings } from '../storage/index.ts';
import { warn } from '../ui/notices.tsx';
import { causeOf, t } from '../ui/text/messages.ts';

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Sprint and Dig have a setting for their goal. Any other mode has its standard one. */
export function chosenGoal(mode: ModeName, rules: Settings['rules']): number | undefined {
  const chosen: Partial<Record<ModeName, number>> = { sprint: rules.sprintLines, dig: rules.digRows };
  return chosen[mode] ?? MODES[mode].goal?.standard;
}

async function fumenFrom(text: string | null): Promise<Position | undefined> {
  if (text === null) return undefined;
  const { parseFumen } = await import('../game/fumen.ts');
  try {
    return parseFumen(text);
  } catch (error) {
    warn(optionError('fumen', text, t('allowedFumen', { cause: causeOf(error) })));
    return undefined;
  }
}

/** The position that a link's `fumen` and `queue` ask for. */
export async function positionFrom({ query, options: { queue } }: Route): Promise<Position | undefined> {
  const position = await fumenFrom(query.get('fumen'));
  return queue ? { board: [], hold: null, ...position, queue } : position;
}

/** A new game by the player's settings and a link's options. A rule set that the link names ignores the player's custom rules. */
export function setupFor(mode: ModeName, { rules }: Settings, options: Options, position?: Position): Setup {
  return {
    mode,
    rules: options.rules ? RULE_SETS[options.rules] : rulesFrom(rules),
    seed: options.seed ?? randomSeed(),
    goal: MODES[mode].goal ? (options.lines ?? chosenGoal(mode, rules)) : undefined,
    level: MODES[mode].levelsRise && rules.startLevel > 1 ? rules.startLevel : undefined,
    position,
  };
}

/** Whether the game can set a best. */
export function isRanked(setup: Setup, options: Options): boolean {
  return options.seed === undefined && !setup.position && !setup.level && isStandard(setup.rules);
}
