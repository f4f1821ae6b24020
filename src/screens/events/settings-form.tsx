import { useState } from 'preact/hooks';
import { MAX_FIRST_TO } from '../../game/index.ts';
import {
  EVENT_FORMATS,
  type EventFormat,
  type EventSettings,
  MAX_ENTRANTS,
  MAX_EVENT_NAME_LENGTH,
  SEEDINGS,
} from '../../net/events/index.ts';
import { type RoomSettings, standardSettings, tidyText } from '../../net/index.ts';
import { t as versus } from '../../play/match/text.ts';
import { Choice, Row, TextBox, Toggle } from '../../ui/fields.tsx';
import { CardChoice } from '../../ui/picture-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { FirstToChoice } from '../online/rules/first-to-choice.tsx';
import { RuleSetRow } from '../online/rules/rule-set-row.tsx';
import { RulesSheet } from '../online/rules/rules-sheet.tsx';
import { t as ruleText } from '../online/rules/text.ts';
import { t } from './text.ts';

const SIZES = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128];
const NO_SHOWS = [15, 30, 60, 120, 180, 300, 600, 900];
const DELAYS = [0, 5, 10, 15, 30, 60, 120, 180, 300];

/** Strokes on a 48 × 28 grid. */
const FORMAT_PICTURES: Record<EventFormat, string> = {
  single: 'M4 3h10v7H4M4 18h10v7H4M14 6.5h14v15H14M28 14h16',
  double: 'M4 2h10v6H4M14 5h18v18H22M4 14h9v6H4M13 17h9v9H13M32 14h12',
  'round-robin': 'M24 2l13 9-5 15H16l-5-15zM24 2l8 24-21-15h26L16 26z',
};

/** A value that came from elsewhere, such as the command line, is among the choices too. */
const including = (choices: number[], value: number) =>
  [...new Set([...choices, value])].sort((a, b) => a - b);
const inSeconds = (seconds: number) => (seconds > 0 ? t('seconds', { seconds }) : common('off'));

export function FormatPicture({ format }: { format: EventFormat }) {
  return (
    <svg class="format-picture" viewBox="0 0 48 28" aria-hidden="true">
      <path d={FORMAT_PICTURES[format]} />
    </svg>
  );
}

export interface SettingsProps {
  settings: EventSettings;
  onChange(change: Partial<EventSettings>): void;
}

/** An event's rules, in the shape that a room's editor of rules takes. */
function asRoom({ settings: { rules, firstTo, winByTwo }, onChange }: SettingsProps) {
  return {
    settings: { ...standardSettings('versus', false), rules, firstTo, winByTwo },
    // A preset may be for a mode without attack, which an event cannot play.
    onChange: (room: RoomSettings) => room.rules.attack && onChange({ rules: room.rules }),
  };
}

export function EventRulesSheet({ onClose, ...props }: SettingsProps & { onClose(): void }) {
  return <RulesSheet {...asRoom(props)} onClose={onClose} />;
}

/** The name of an event that exists is sent when it is complete. That of a new one is kept at each key. */
function NameRow({ settings, onChange, isNew }: SettingsProps & { isNew?: boolean }) {
  const [typed, setTyped] = useState(settings.name);
  const type = (text: string) => {
    setTyped(text);
    const name = tidyText(text, MAX_EVENT_NAME_LENGTH);
    if (isNew && name) onChange({ name });
  };
  const commit = () => {
    const name = tidyText(typed, MAX_EVENT_NAME_LENGTH) || settings.name;
    setTyped(name);
    if (name !== settings.name) onChange({ name });
  };
  return (
    <div onFocusOut={commit}>
      <Row label={t('name')}>
        {/* The focus starts here, since a second press of "New event" would otherwise land on "Create". */}
        <TextBox label={t('name')} data-first={isNew} value={typed} onInput={type} onEnter={commit} />
      </Row>
    </div>
  );
}

function FormatCards({ settings, onChange }: SettingsProps) {
  return (
    <CardChoice
      label={t('format')}
      name="format"
      choices={EVENT_FORMATS}
      faceOf={(format) => ({
        picture: <FormatPicture format={format} />,
        name: t(`format_${format}`),
        about: t(`about_${format}`),
      })}
      isChosen={(format) => format === settings.format}
      onPress={(format) => onChange({ format })}
    />
  );
}

/** What decides the bracket and its results, and so is fixed at the start. */
function MatchRows({ onOpenRules, ...props }: SettingsProps & { onOpenRules(): void }) {
  const { settings, onChange } = props;
  const { format, firstTo, finalFirstTo, winByTwo, seeding } = settings;
  // The final keeps its lead in length over the other matches.
  const setFirstTo = (rounds: number) =>
    onChange({
      firstTo: rounds,
      finalFirstTo: Math.min(MAX_FIRST_TO, rounds + Math.max(0, finalFirstTo - firstTo)),
    });
  return (
    <section>
      <RuleSetRow {...asRoom(props)} />
      <Row label={t('ownRules')}>
        <Button action="rules" onClick={onOpenRules}>
          {ruleText('edit')}
        </Button>
      </Row>
      <FirstToChoice value={firstTo} onChange={setFirstTo} />
      {format !== 'round-robin' && (
        <FirstToChoice
          label={t('finalFirstTo')}
          value={finalFirstTo}
          onChange={(finalFirstTo) => onChange({ finalFirstTo })}
        />
      )}
      <Toggle label={versus('winByTwo')} value={winByTwo} onChange={(winByTwo) => onChange({ winByTwo })} />
      <Choice
        label={t('seeding')}
        value={seeding}
        choices={SEEDINGS}
        nameOf={(name) => t(`seeding_${name}`)}
        onChange={(seeding) => onChange({ seeding })}
      />
    </section>
  );
}

function SignUpRows({ settings: { startAt, openSignUp, openCheckIn }, onChange }: SettingsProps) {
  return (
    <>
      <Choice
        label={t('startAt')}
        value={startAt ?? 0}
        choices={including([0, ...SIZES, MAX_ENTRANTS], startAt ?? 0)}
        nameOf={(count) => (count ? t('startAtCount', { count }) : t('startByHand'))}
        onChange={(count) => onChange({ startAt: count || null })}
      />
      <Toggle
        label={t('openSignUp')}
        hint={t('openSignUpHint')}
        value={openSignUp}
        onChange={(openSignUp) => onChange({ openSignUp })}
      />
      <Toggle
        label={t('openCheckIn')}
        value={openCheckIn}
        onChange={(openCheckIn) => onChange({ openCheckIn })}
      />
    </>
  );
}

/** Once the event has `started`, it has only the settings that may still change. */
export function SettingsForm({
  started,
  isNew,
  onOpenRules,
  ...props
}: SettingsProps & { started: boolean; isNew?: boolean; onOpenRules(): void }) {
  const { settings, onChange } = props;
  const { noShowSeconds, matchesAtOnce, delay, listed } = settings;
  return (
    <div class={started ? 'event-form started' : 'event-form'}>
      <NameRow {...props} isNew={isNew} />
      {!started && <FormatCards {...props} />}
      {!started && <MatchRows {...props} onOpenRules={onOpenRules} />}
      <section>
        {!started && <SignUpRows {...props} />}
        <Choice
          label={t('noShowSeconds')}
          value={noShowSeconds}
          choices={including(NO_SHOWS, noShowSeconds)}
          nameOf={inSeconds}
          onChange={(noShowSeconds) => onChange({ noShowSeconds })}
        />
        <Choice
          label={t('matchesAtOnce')}
          value={matchesAtOnce}
          choices={including([1, ...SIZES], matchesAtOnce)}
          nameOf={(count) => (count === MAX_ENTRANTS / 2 ? t('all') : String(count))}
          onChange={(matchesAtOnce) => onChange({ matchesAtOnce })}
        />
        <Choice
          label={t('delay')}
          value={delay}
          choices={including(DELAYS, delay)}
          nameOf={inSeconds}
          onChange={(delay) => onChange({ delay })}
        />
        <Toggle label={t('listed')} value={listed} onChange={(listed) => onChange({ listed })} />
      </section>
    </div>
  );
}
