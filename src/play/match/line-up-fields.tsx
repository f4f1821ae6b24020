import { HANDICAP, MAX_TEAMS } from '../../game/index.ts';
import { Choice } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

const HANDICAPS = [25, 40, 50, 60, 75, 90, 100, 110, 125, 150, 175, 200];
const TEAM_COUNTS = [0, ...Array.from({ length: MAX_TEAMS - 1 }, (_, n) => n + 2)];

interface FieldProps {
  value: number;
  onChange(value: number): void;
}

export function TeamsChoice({ most = MAX_TEAMS, ...field }: FieldProps & { most?: number }) {
  return (
    <Choice
      {...field}
      label={t('teams')}
      choices={TEAM_COUNTS.filter((count) => count <= most)}
      nameOf={(count) => (count > 0 ? String(count) : common('off'))}
    />
  );
}

/** `name` says whose it is, where a form has several. */
export function HandicapChoice({ name, ...field }: FieldProps & { name?: string }) {
  return (
    <Choice
      {...field}
      label={name ? t('handicapOf', { name }) : t('handicap')}
      hint={name && field.value === HANDICAP.none ? undefined : t('handicapHint')}
      choices={HANDICAPS}
      nameOf={(percent) => (percent === HANDICAP.none ? common('off') : `${percent}%`)}
    />
  );
}
