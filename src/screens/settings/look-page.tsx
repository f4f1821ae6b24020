import { useState } from 'preact/hooks';
import { PIECE_TYPES, type PieceType } from '../../game/index.ts';
import { WorldBadge } from '../../play/journey/world-badge.tsx';
import { worldName } from '../../play/world-name.ts';
import { themeOf } from '../../scene/index.ts';
import { CAMERAS, PALETTES, QUALITIES, RANGES, THEME_IDS } from '../../storage/index.ts';
import { Choice, Row, Share, Slider, Toggle } from '../../ui/fields.tsx';
import { language } from '../../ui/text/table.ts';
import { Button } from '../../ui/widgets.tsx';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

const CHANNELS = ['red', 'green', 'blue'] as const;

function Colors({ values: { colors }, set }: PageProps<'look'>) {
  const [piece, choose] = useState<PieceType>('I');
  const channels = CHANNELS.map((_, n) => Number.parseInt(colors[piece].slice(1 + 2 * n, 3 + 2 * n), 16));
  const setChannel = (n: number, level: number) => {
    const hex = channels.with(n, level).map((channel) => channel.toString(16).padStart(2, '0'));
    set({ colors: { ...colors, [piece]: `#${hex.join('')}` } });
  };
  return (
    <>
      <Row label={t('palette')}>
        {(['vivid', 'soft'] as const).map((name) => (
          <Button key={name} action={`palette-${name}`} onClick={() => set({ colors: PALETTES[name] })}>
            {t(name)}
          </Button>
        ))}
      </Row>
      <Row label={t('piece')}>
        {PIECE_TYPES.map((type) => (
          <button
            key={type}
            type="button"
            class="swatch"
            style={{ background: colors[type] }}
            aria-pressed={type === piece}
            onClick={() => choose(type)}
          >
            {type}
          </button>
        ))}
      </Row>
      {CHANNELS.map((name, n) => (
        <Slider
          key={name}
          label={t(name)}
          range={[0, 255]}
          value={channels[n]}
          onChange={(level) => setChannel(n, level)}
        />
      ))}
    </>
  );
}

export function LookPage({ values, set }: PageProps<'look'>) {
  const materialName = (id: string) => themeOf(id).material[language.value];
  return (
    <>
      <Choice
        label={t('theme')}
        hint={t('themeHint')}
        value={values.theme}
        choices={THEME_IDS}
        nameOf={worldName}
        onChange={(theme) => set({ theme })}
      />
      <div class="theme-badges">
        {THEME_IDS.map((theme) => (
          // Keys and pads choose in the row above.
          <button
            key={theme}
            type="button"
            tabIndex={-1}
            data-choice={theme}
            aria-pressed={theme === values.theme}
            onClick={() => set({ theme })}
          >
            <WorldBadge world={theme} />
          </button>
        ))}
      </div>
      <Choice
        label={t('material')}
        value={values.material}
        choices={['world', ...THEME_IDS]}
        nameOf={(id) => (id === 'world' ? t('materialOfWorld') : materialName(id))}
        onChange={(material) => set({ material })}
      />
      <Choice
        label={t('camera')}
        hint={t('cameraHint')}
        value={values.camera}
        choices={CAMERAS}
        nameOf={(camera) => t(`camera_${camera}`)}
        onChange={(camera) => set({ camera })}
      />
      <Choice
        label={t('quality')}
        value={values.quality}
        choices={['auto', ...QUALITIES] as const}
        nameOf={t}
        onChange={(quality) => set({ quality })}
      />
      <Slider
        label={t('wellSize')}
        unit="%"
        range={RANGES.wellSize}
        step={5}
        value={values.wellSize}
        onChange={(wellSize) => set({ wellSize })}
      />
      {(['wellOpacity', 'grid', 'ghostOpacity', 'shake', 'particles'] as const).map((name) => (
        <Share key={name} label={t(name)} value={values[name]} onChange={(share) => set({ [name]: share })} />
      ))}
      <Toggle label={t('flat')} value={values.flat} onChange={(flat) => set({ flat })} />
      <Toggle
        label={t('patterns')}
        hint={t('patternsHint')}
        value={values.patterns}
        onChange={(patterns) => set({ patterns })}
      />
      <Toggle
        label={t('marathonWorlds')}
        value={values.marathonWorlds}
        onChange={(marathonWorlds) => set({ marathonWorlds })}
      />
      <Toggle
        label={t('randomTitle')}
        value={values.randomTitle}
        onChange={(randomTitle) => set({ randomTitle })}
      />
      <Colors values={values} set={set} />
    </>
  );
}
