import { LANGUAGES } from '../../storage/index.ts';
import { Choice, Toggle } from '../../ui/fields.tsx';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

/** Each in its own language, so that it can be found from the other. */
const LANGUAGE_NAMES = { en: 'English', zh: '简体中文' };

export function GeneralPage({ values, set }: PageProps<'general'>) {
  return (
    <>
      <Choice
        label={t('language')}
        value={values.language}
        choices={['auto', ...LANGUAGES] as const}
        nameOf={(code) => (code === 'auto' ? t('auto') : LANGUAGE_NAMES[code])}
        onChange={(language) => set({ language })}
      />
      <Choice
        label={t('touch')}
        value={values.touch}
        choices={['both', 'buttons', 'gestures'] as const}
        nameOf={t}
        onChange={(touch) => set({ touch })}
      />
      <Toggle label={t('raceGhost')} value={values.raceGhost} onChange={(raceGhost) => set({ raceGhost })} />
    </>
  );
}
