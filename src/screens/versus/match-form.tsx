import { useState } from 'preact/hooks';
import {
  MATCH_MODES,
  MAX_PLAYERS,
  MODES,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
  TARGETINGS,
} from '../../game/index.ts';
import { BOT_SPEEDS, botSpeedName } from '../../play/match/bot-speeds.ts';
import { t } from '../../play/match/text.ts';
import { RANGES, type Settings } from '../../storage/index.ts';
import { clamp } from '../../ui/clamp.ts';
import { Choice, Slider, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { aboutMode } from '../../ui/text/modes.ts';
import { Button, Sheet } from '../../ui/widgets.tsx';
import { addLineUp, LineUpRows } from './line-up-rows.tsx';
import { Presets } from './presets.tsx';

type Match = Settings['match'];

interface MatchFormProps {
  match: Match;
  /** The rule set of the settings, which Versus starts from. */
  ownRules: RuleSetName;
  onChange(values: Partial<Match>): void;
  onStart(query: URLSearchParams): void;
  onClose(): void;
}

export function MatchForm({ match, ownRules, onChange, onStart, onClose }: MatchFormProps) {
  const { mode, humans, level, botSpeed, firstTo, winByTwo, targeting } = match;
  const [picked, pick] = useState<RuleSetName>();
  const ruleSets = RULE_SET_NAMES.filter((name) => !MODES[mode].battle || RULE_SETS[name].attack);
  const usual = MODES[mode].battle && ruleSets.includes(ownRules) ? ownRules : MODES[mode].defaultRules;
  const rules = picked && ruleSets.includes(picked) ? picked : usual;
  const botRange = [2 - humans, MAX_PLAYERS - humans] as const;
  const bots = clamp(match.bots, ...botRange);
  const start = () => {
    const query = new URLSearchParams({
      mode,
      players: `${humans}`,
      bots: `${bots}`,
      level: `${level}`,
      first: `${firstTo}`,
      rules,
    });
    if (botSpeed !== null) query.set('pps', `${botSpeed}`);
    if (winByTwo && firstTo > 1) query.set('winby', '2');
    if (MODES[mode].battle) addLineUp(query, match, humans + bots);
    onStart(query);
  };
  return (
    <Sheet title={t('newMatch')} onClose={onClose}>
      <div class="scrolls">
        <Presets match={{ ...match, bots }} onChange={onChange} />
        <Choice
          label={t('mode')}
          hint={aboutMode(mode)}
          value={mode}
          choices={MATCH_MODES}
          nameOf={common}
          onChange={(mode) => onChange({ mode })}
        />
        <Choice
          label={t('humans')}
          hint={t('humansHint')}
          value={humans}
          choices={[1, 2] as const}
          nameOf={String}
          onChange={(humans) => onChange({ humans, bots: bots > 1 ? bots : 2 - humans })}
        />
        <Slider label={t('bots')} value={bots} range={botRange} onChange={(bots) => onChange({ bots })} />
        {bots > 0 && (
          <Slider
            label={t('botLevel')}
            value={level}
            range={RANGES.botLevel}
            onChange={(level) => onChange({ level })}
          />
        )}
        {bots > 0 && (
          <Choice
            label={t('botSpeed')}
            value={botSpeed}
            choices={BOT_SPEEDS}
            nameOf={botSpeedName}
            onChange={(botSpeed) => onChange({ botSpeed })}
          />
        )}
        {MODES[mode].battle && <LineUpRows match={match} seats={humans + bots} onChange={onChange} />}
        <Slider
          label={t('firstTo')}
          value={firstTo}
          range={RANGES.firstTo}
          onChange={(firstTo) => onChange({ firstTo })}
        />
        {firstTo > 1 && (
          <Toggle label={t('winByTwo')} value={winByTwo} onChange={(winByTwo) => onChange({ winByTwo })} />
        )}
        <Choice label={t('ruleSet')} value={rules} choices={ruleSets} nameOf={common} onChange={pick} />
        {MODES[mode].battle && humans + bots > 2 && (
          <Choice
            label={t('targeting')}
            value={targeting}
            choices={TARGETINGS}
            nameOf={t}
            onChange={(targeting) => onChange({ targeting })}
          />
        )}
      </div>
      <div class="actions">
        <Button action="start" primary onClick={start}>
          {common('start')}
        </Button>
      </div>
    </Sheet>
  );
}
