import { HUD_FIGURES, type HudFigure, MAX_HUD_FIGURES } from '../../storage/index.ts';
import { Choice } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

interface FigureListProps {
  title: string;
  figures: readonly (HudFigure | null)[];
  onChange(figures: (HudFigure | null)[]): void;
}

/** A row for each place beside the well. A figure that has a place is not offered for another. */
function FigureList({ title, figures, onChange }: FigureListProps) {
  const places = Array.from({ length: MAX_HUD_FIGURES }, (_, n) => figures[n] ?? null);
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {places.map((figure, n) => (
        <Choice
          key={n}
          label={t('hudPlace', { number: n + 1 })}
          value={figure}
          choices={[null, ...HUD_FIGURES.filter((name) => name === figure || !places.includes(name))]}
          nameOf={(name) => (name ? common(name) : t('none'))}
          onChange={(name) => onChange(places.with(n, name))}
        />
      ))}
    </section>
  );
}

export function HudPage({ values, set }: PageProps<'hud'>) {
  return (
    <>
      <FigureList title={t('hudSolo')} figures={values.solo} onChange={(solo) => set({ solo })} />
      <FigureList title={t('hudVersus')} figures={values.versus} onChange={(versus) => set({ versus })} />
    </>
  );
}
