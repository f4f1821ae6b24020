import type { ComponentChildren } from 'preact';
import { CubePicture } from '../../../ui/cube-picture.tsx';
import { t } from '../text.ts';

const LESSONS = [
  ['steer', '...TTT.. ....T... ........ J......L JOO+++.L JOOZ+SLL'],
  ['fill', '........ ........ .......L J......L WWWWWWWW JOO.SSZZ'],
  ['quad', '.......I .......I JJOOSLLI JTOOSSLI JTTZZSL. LTJJZZJ.'],
] as const;

export function HowToPlay({ children }: { children: ComponentChildren }) {
  return (
    <section class="kiosk-body">
      <h2 class="kiosk-heading">{t('howToPlay')}</h2>
      <ol class="kiosk-lessons">
        {LESSONS.map(([lesson, rows]) => (
          <li key={lesson} class="kiosk-glass">
            <CubePicture rows={rows} />
            <p>{t(`lesson_${lesson}`)}</p>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
