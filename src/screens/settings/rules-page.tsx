import {
  ATTACK_TABLE_NAMES,
  RECIPIENTS,
  RULE_SET_NAMES,
  RULE_SETS,
  SCORINGS,
  SPIN_RULES,
} from '../../game/index.ts';
import { RANGES } from '../../storage/index.ts';
import { Choice, Slider, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

const RESETS = [null, 0, 5, 10, 15, 30, 'unlimited'] as const;

export function RulesPage({ values, set }: PageProps<'rules'>) {
  const standard = RULE_SETS[values.set];
  const ms = t('ms');
  const named = (name: Parameters<typeof t>[0] | null) => t(name ?? 'bySet');
  /** A slider that stands at the rule set's own value overrides nothing. */
  const overriding = (name: 'lockTime' | 'previews') => ({
    label: t(name),
    range: RANGES[name],
    value: values[name] ?? standard[name],
    onChange: (value: number) => set({ [name]: value === standard[name] ? null : value }),
  });
  const own = (name: 'sprintLines' | 'digRows' | 'countdown' | 'captionTime' | 'startLevel') => ({
    label: t(name),
    value: values[name],
    onChange: (value: number) => set({ [name]: value }),
  });
  return (
    <>
      <Choice
        label={t('ruleSet')}
        value={values.set}
        choices={RULE_SET_NAMES}
        nameOf={common}
        onChange={(name) => set({ set: name })}
      />
      <Slider {...own('sprintLines')} range={RANGES.goal} />
      <Slider {...own('digRows')} range={RANGES.goal} />
      <Slider {...own('countdown')} range={RANGES.countdown} step={250} unit={ms} />
      <Slider {...own('captionTime')} range={RANGES.captionTime} step={100} unit={ms} />
      <h2>{t('overrides')}</h2>
      <Slider {...own('startLevel')} range={RANGES.startLevel} />
      <Toggle
        label={t('ownFallTime')}
        value={values.fallTime !== null}
        onChange={(on) => set({ fallTime: on ? Math.round(standard.fallTimes[0] / 1000) : null })}
      />
      {values.fallTime !== null && (
        <Slider
          label={t('fallTime')}
          range={RANGES.fallTime}
          step={10}
          unit={ms}
          value={values.fallTime}
          onChange={(fallTime) => set({ fallTime })}
        />
      )}
      <Slider {...overriding('lockTime')} step={10} unit={ms} />
      <Slider {...overriding('previews')} />
      <Choice<typeof values.lockResets>
        label={t('lockResets')}
        value={values.lockResets}
        choices={RESETS}
        nameOf={(resets) => (typeof resets === 'number' ? String(resets) : named(resets))}
        onChange={(lockResets) => set({ lockResets })}
      />
      <Choice
        label={t('spins')}
        value={values.spins}
        choices={[null, ...SPIN_RULES]}
        nameOf={named}
        onChange={(spins) => set({ spins })}
      />
      <Choice
        label={t('scoring')}
        value={values.scoring}
        choices={[null, ...SCORINGS]}
        nameOf={named}
        onChange={(scoring) => set({ scoring })}
      />
      <Choice
        label={t('attack')}
        value={values.attack}
        choices={[null, ...ATTACK_TABLE_NAMES]}
        nameOf={named}
        onChange={(attack) => set({ attack })}
      />
      <Choice
        label={t('sendTo')}
        value={values.sendTo}
        choices={[null, ...RECIPIENTS]}
        nameOf={named}
        onChange={(sendTo) => set({ sendTo })}
      />
      <Choice
        label={t('cancels')}
        value={values.cancels}
        choices={[null, true, false]}
        nameOf={(on) => (on === null ? t('bySet') : common(on ? 'on' : 'off'))}
        onChange={(cancels) => set({ cancels })}
      />
    </>
  );
}
