import { ATTACK_TABLES, RULE_SETS, type RuleSetName, type Rules } from '../game/index.ts';
import type { Settings } from './settings.ts';

/** A rule set with the player's overrides. */
export function rulesFrom(chosen: Settings['rules'], name: RuleSetName = chosen.set): Rules {
  const set = RULE_SETS[name];
  return {
    ...set,
    fallTimes: chosen.fallTime === null ? set.fallTimes : [chosen.fallTime * 1000],
    lockTime: chosen.lockTime ?? set.lockTime,
    lockResets: chosen.lockResets === 'unlimited' ? null : (chosen.lockResets ?? set.lockResets),
    previews: chosen.previews ?? set.previews,
    spins: chosen.spins ?? set.spins,
    scoring: chosen.scoring ?? set.scoring,
    attack: chosen.attack ? ATTACK_TABLES[chosen.attack] : set.attack,
    sendTo: chosen.sendTo ?? set.sendTo,
    cancels: chosen.cancels ?? set.cancels,
  };
}
