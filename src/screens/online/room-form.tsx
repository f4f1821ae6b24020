import {
  ATTACK_TABLE_NAMES,
  ATTACK_TABLES,
  type AttackTableName,
  isStandard,
  MATCH_MODES,
  MAX_FIRST_TO,
  MODES,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
  type Rules,
} from '../../game/index.ts';
import type { RoomSettings } from '../../net/index.ts';
import { t as versus } from '../../play/match/text.ts';
import { Choice, Row, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { aboutMode } from '../../ui/text/modes.ts';
import { t as ruleText } from '../settings/text.ts';
import { t } from './text.ts';

const ROUNDS = Array.from({ length: MAX_FIRST_TO }, (_, n) => n + 1);

function tableOf({ attack }: Rules): AttackTableName | 'ownRules' {
  const same = (name: AttackTableName) => JSON.stringify(ATTACK_TABLES[name]) === JSON.stringify(attack);
  return ATTACK_TABLE_NAMES.find(same) ?? 'ownRules';
}

const tableName = (name: AttackTableName | 'ownRules') => (name === 'ownRules' ? t(name) : ruleText(name));

/** The attack table has a row of its own, so it does not make a rule set a custom one. */
function setOf(rules: Rules): RuleSetName | 'ownRules' {
  return isStandard({ ...rules, attack: RULE_SETS[rules.name].attack }) ? rules.name : 'ownRules';
}

/** The room's settings as its guests see them. */
export function RoomSummary({ settings: { mode, rules, firstTo, listed } }: { settings: RoomSettings }) {
  const set = setOf(rules);
  return (
    <div class="room-form">
      <Row label={versus('mode')} hint={aboutMode(mode)}>
        {common(mode)}
      </Row>
      <Row label={versus('ruleSet')}>{set === 'ownRules' ? t(set) : common(set)}</Row>
      {MODES[mode].battle && <Row label={t('attackTable')}>{tableName(tableOf(rules))}</Row>}
      <Row label={versus('firstTo')}>{firstTo}</Row>
      <Row label={t('listed')}>{common(listed ? 'on' : 'off')}</Row>
    </div>
  );
}

interface RoomFormProps {
  settings: RoomSettings;
  /** The host's rules from the settings, which are offered if they override anything. */
  ownRules: Rules;
  onChange(settings: RoomSettings): void;
}

export function RoomForm({ settings, ownRules, onChange }: RoomFormProps) {
  const { mode, rules, firstTo, listed } = settings;
  const change = (values: Partial<RoomSettings>) => onChange({ ...settings, ...values });
  const sets = { ...RULE_SETS, ownRules };
  const offered = [...RULE_SET_NAMES, 'ownRules' as const].filter(
    (name) => setOf(sets[name]) === name && (sets[name].attack || !MODES[mode].battle),
  );
  return (
    <div class="room-form">
      <Choice
        label={versus('mode')}
        value={mode}
        choices={MATCH_MODES}
        nameOf={common}
        onChange={(mode) => change({ mode, rules: RULE_SETS[MODES[mode].defaultRules] })}
      />
      <Choice
        label={versus('ruleSet')}
        value={setOf(rules)}
        choices={offered}
        nameOf={(name) => (name === 'ownRules' ? t(name) : common(name))}
        onChange={(name) => change({ rules: sets[name] })}
      />
      {MODES[mode].battle && (
        <Choice
          label={t('attackTable')}
          value={tableOf(rules)}
          choices={ATTACK_TABLE_NAMES}
          nameOf={tableName}
          onChange={(name) =>
            name !== 'ownRules' && change({ rules: { ...rules, attack: ATTACK_TABLES[name] } })
          }
        />
      )}
      <Choice
        label={versus('firstTo')}
        value={firstTo}
        choices={ROUNDS}
        nameOf={String}
        onChange={(firstTo) => change({ firstTo })}
      />
      <Toggle label={t('listed')} value={listed} onChange={(listed) => change({ listed })} />
    </div>
  );
}
