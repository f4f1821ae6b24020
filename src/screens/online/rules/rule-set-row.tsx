import { isStandard, MODES, RULE_SET_NAMES, RULE_SETS } from '../../../game/index.ts';
import type { RoomSettings } from '../../../net/index.ts';
import { t as versus } from '../../../play/match/text.ts';
import { Choice, Row } from '../../../ui/fields.tsx';
import { t as common } from '../../../ui/text/common.ts';
import { t } from './text.ts';

export interface RulesProps {
  settings: RoomSettings;
  /** Only the host has this. */
  onChange?(settings: RoomSettings): void;
}

/** The rule set that a room's rules started from. Choosing another one drops the changes. */
export function RuleSetRow({ settings, onChange }: RulesProps) {
  const { mode, rules } = settings;
  const name = isStandard(rules) ? common(rules.name) : t('changed', { name: common(rules.name) });
  if (!onChange) return <Row label={versus('ruleSet')}>{name}</Row>;
  return (
    <Choice
      label={versus('ruleSet')}
      value={rules.name}
      choices={RULE_SET_NAMES.filter((set) => RULE_SETS[set].attack || !MODES[mode].battle)}
      nameOf={() => name}
      onChange={(set) => onChange({ ...settings, rules: RULE_SETS[set] })}
    />
  );
}
