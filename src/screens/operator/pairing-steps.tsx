import { StepCards } from '../../ui/picture-card.tsx';
import { ARCADE_PICTURES } from './arcade-links.tsx';
import { t } from './text.ts';

const STEPS = [
  ['code', '.OO..O. ...O.O. ..O..O. .O...O. .OOO.O.'],
  ['enter', ARCADE_PICTURES.kiosk],
  ['show', ARCADE_PICTURES.scores],
] as const;

/** How a venue is set up, for an operator who has paired no cabinet yet. */
export function PairingSteps() {
  const steps = STEPS.map(([step, picture]) => ({
    picture,
    name: t(`step_${step}`),
    about: t(`step_${step}About`),
  }));
  return <StepCards steps={steps} />;
}
