import { MAX_FIRST_TO } from '../../../game/index.ts';
import { t } from '../../../play/match/text.ts';
import { Choice } from '../../../ui/fields.tsx';

const ROUNDS = Array.from({ length: MAX_FIRST_TO }, (_, n) => n + 1);

interface FirstToProps {
  label?: string;
  value: number;
  onChange(rounds: number): void;
}

/** How many rounds win a match. */
export function FirstToChoice({ label = t('firstTo'), ...field }: FirstToProps) {
  return <Choice {...field} label={label} choices={ROUNDS} nameOf={String} />;
}
