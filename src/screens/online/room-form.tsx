import { MATCH_MODES, MODES, RULE_SETS } from '../../game/index.ts';
import type { RoomSettings } from '../../net/index.ts';
import { TeamsChoice } from '../../play/match/line-up-fields.tsx';
import { t as versus } from '../../play/match/text.ts';
import { Choice, Row, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { aboutMode } from '../../ui/text/modes.ts';
import { Button } from '../../ui/widgets.tsx';
import { FirstToChoice } from './rules/first-to-choice.tsx';
import { changedParts } from './rules/parts.ts';
import { RuleSetRow } from './rules/rule-set-row.tsx';
import { t as ruleText } from './rules/text.ts';

interface RoomSummaryProps {
  settings: RoomSettings;
  onOpenRules(): void;
}

/** The room's settings as its guests see them, with every rule that the host has changed. */
export function RoomSummary({ settings, onOpenRules }: RoomSummaryProps) {
  const { mode, rules, firstTo, winByTwo } = settings;
  return (
    <div class="room-form">
      <Row label={versus('mode')} hint={aboutMode(mode)}>
        {common(mode)}
      </Row>
      <Row label={versus('firstTo')}>{firstTo}</Row>
      {firstTo > 1 && <Row label={versus('winByTwo')}>{common(winByTwo ? 'on' : 'off')}</Row>}
      <RuleSetRow settings={settings} />
      {changedParts(mode, rules).map(({ key, label, chosen }) => (
        <Row key={key} label={label}>
          {chosen.name}
        </Row>
      ))}
      <Button action="rules" onClick={onOpenRules}>
        {ruleText('see')}
      </Button>
    </div>
  );
}

interface RoomFormProps extends RoomSummaryProps {
  onChange(settings: RoomSettings): void;
}

export function RoomForm({ settings, onChange, onOpenRules }: RoomFormProps) {
  const { mode, firstTo, winByTwo, teams } = settings;
  const change = (values: Partial<RoomSettings>) => onChange({ ...settings, ...values });
  return (
    <div class="room-form">
      <Choice
        label={versus('mode')}
        value={mode}
        choices={MATCH_MODES}
        nameOf={common}
        onChange={(mode) => change({ mode, rules: RULE_SETS[MODES[mode].defaultRules] })}
      />
      {MODES[mode].battle && <TeamsChoice value={teams} onChange={(teams) => change({ teams })} />}
      <RuleSetRow settings={settings} onChange={onChange} />
      <Button action="rules" onClick={onOpenRules}>
        {ruleText('edit')}
      </Button>
      <FirstToChoice value={firstTo} onChange={(firstTo) => change({ firstTo })} />
      {firstTo > 1 && (
        <Toggle label={versus('winByTwo')} value={winByTwo} onChange={(winByTwo) => change({ winByTwo })} />
      )}
    </div>
  );
}
