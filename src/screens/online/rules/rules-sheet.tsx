import './rules.css';
import { isStandard, RULE_SETS, type Rules } from '../../../game/index.ts';
import { Choice, Row } from '../../../ui/fields.tsx';
import { Button, Overlay, Sheet } from '../../../ui/widgets.tsx';
import { type Part, partsOf } from './parts.ts';
import { Presets } from './presets.tsx';
import { RuleSetRow, type RulesProps } from './rule-set-row.tsx';
import { t } from './text.ts';

function PartRow({ part, onChange }: { part: Part; onChange?(rules: Rules): void }) {
  const { key, label, choices, chosen, standard } = part;
  const hint = chosen === standard ? undefined : t('setHas', { value: standard.name });
  return (
    <div data-rule={key} class={hint && 'changed'}>
      {onChange ? (
        <Choice
          label={label}
          hint={hint}
          value={chosen}
          choices={choices}
          nameOf={({ name }) => name}
          onChange={({ rules }) => onChange(rules)}
        />
      ) : (
        <Row label={label} hint={hint}>
          {chosen.name}
        </Row>
      )}
    </div>
  );
}

/** Every rule of the room. The host's changes reach the other members at once. */
export function RulesSheet({ settings, onChange, onClose }: RulesProps & { onClose(): void }) {
  const setRules = onChange && ((rules: Rules) => onChange({ ...settings, rules }));
  return (
    <Overlay>
      <Sheet class="room-rules" title={t('title')} onClose={onClose}>
        <div class="scrolls">
          <div class="room-rules-columns">
            <section>
              <RuleSetRow settings={settings} onChange={onChange} />
              {setRules && (
                <Button
                  action="reset-rules"
                  onClick={() => isStandard(settings.rules) || setRules(RULE_SETS[settings.rules.name])}
                >
                  {t('reset')}
                </Button>
              )}
            </section>
            {onChange && <Presets settings={settings} onChange={onChange} />}
            {partsOf(settings.mode, settings.rules).map(({ title, parts }) => (
              <section key={title}>
                <h2>{title}</h2>
                {parts.map((part) => (
                  <PartRow key={part.key} part={part} onChange={setRules} />
                ))}
              </section>
            ))}
          </div>
        </div>
      </Sheet>
    </Overlay>
  );
}
