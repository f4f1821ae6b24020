import type { ComponentChildren } from 'preact';
import { ExportAdvice } from '../../shell/export-advice.tsx';
import { LANGUAGES } from '../../storage/index.ts';
import { Choice, Row, Toggle } from '../../ui/fields.tsx';
import { LANGUAGE_NAMES } from '../../ui/text/language-names.ts';
import { Button } from '../../ui/widgets.tsx';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

interface GeneralPageProps extends PageProps<'general'> {
  onArrange(): void;
  /** More rows about touch. */
  children: ComponentChildren;
}

export function GeneralPage({ values, set, onArrange, children }: GeneralPageProps) {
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
      <Row label={t('touchButtons')}>
        <Button action="arrange" onClick={onArrange}>
          {t('arrange')}
        </Button>
      </Row>
      {children}
      <Toggle label={t('raceGhost')} value={values.raceGhost} onChange={(raceGhost) => set({ raceGhost })} />
      <ExportAdvice />
    </>
  );
}
