import { DEFAULT_HANDLING, type Handling } from '../../input/index.ts';
import { FRAME_MS, RANGES } from '../../storage/index.ts';
import { NumberBox, Slider, Toggle } from '../../ui/fields.tsx';
import { t } from './text.ts';

const SWITCHES = ['dropGuard', 'dasCancel', 'softDropFirst', 'turnAtSpawn', 'holdAtSpawn'] as const;

export function HandlingPage({
  handling,
  onChange,
}: {
  handling: Handling;
  onChange(handling: Handling): void;
}) {
  const set = (values: Partial<Handling>) => onChange({ ...handling, ...values });
  const { softDrop } = handling;
  return (
    <div class="handling">
      {(['das', 'arr', 'dasCut'] as const).map((name) => (
        <Slider
          key={name}
          label={t(name)}
          hint={t(`${name}Hint`)}
          unit={t('ms')}
          range={RANGES[name]}
          value={handling[name]}
          onChange={(ms) => set({ [name]: ms })}
        >
          <NumberBox
            label={t(name)}
            unit={t('frames')}
            digits={1}
            range={[0, RANGES[name][1] / FRAME_MS]}
            value={handling[name] / FRAME_MS}
            onChange={(frames) => set({ [name]: Math.round(frames * FRAME_MS) })}
          />
        </Slider>
      ))}
      <Toggle
        label={t('instantSoftDrop')}
        value={softDrop === 'instant'}
        onChange={(on) => set({ softDrop: on ? 'instant' : DEFAULT_HANDLING.softDrop })}
      />
      {softDrop !== 'instant' && (
        <Slider
          label={t('softDrop')}
          hint={t('softDropHint')}
          unit="×"
          range={RANGES.softDrop}
          value={softDrop}
          onChange={(softDrop) => set({ softDrop })}
        />
      )}
      <p class="help">{t('framesNote')}</p>
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(name)}
          hint={t(`${name}Hint`)}
          value={handling[name]}
          onChange={(on) => set({ [name]: on })}
        />
      ))}
    </div>
  );
}
