import { StepCards } from '../../ui/picture-card.tsx';
import { t } from './text.ts';

const STEPS = [
  ['signUp', 'WW.W.WW WW...WW ..W.W.. WW..W.W WW.W.W.'],
  ['play', 'ZZG.... ..G.... ..GGGOO ..G.... IIG....'],
  ['broadcast', '...W... ..OOO.. IIOOO.. IIOOOLL IIOOOLL'],
] as const;

/** How an event goes, for an organiser who has not held one. */
export function EventSteps() {
  const steps = STEPS.map(([step, picture]) => ({
    picture,
    name: t(`step_${step}`),
    about: t(`step_${step}About`),
  }));
  return <StepCards steps={steps} />;
}
