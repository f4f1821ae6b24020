import { SILENCED_BY_SWITCH } from '../../shell/audio-session.ts';
import { type OwnSound, TRACK_CHOICES } from '../../storage/index.ts';
import { Choice, Row, Share, Toggle } from '../../ui/fields.tsx';
import { pickFile } from '../../ui/files.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton } from '../../ui/widgets.tsx';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

type Slot = Parameters<typeof t>[0] extends infer Key
  ? Key extends `sound_${infer Name}`
    ? Name
    : never
  : never;

interface SoundPageProps extends PageProps<'sound'> {
  slots: readonly Slot[];
  own: readonly OwnSound[];
  /** Null restores the built-in sound. */
  replace(slot: Slot, source: File | 'silence' | null): void;
  listen(slot: Exclude<Slot, 'music'>): void;
}

/** The pieces of music have names, which are not translated. */
function trackName(track: string): string {
  return track === 'theme'
    ? t('byTheme')
    : track === 'off'
      ? common('off')
      : track[0].toUpperCase() + track.slice(1);
}

export function SoundPage({ values, set, slots, own, replace, listen }: SoundPageProps) {
  const row = (slot: Slot) => {
    const sound = own.find(({ name }) => name === slot);
    const name = t(`sound_${slot}`);
    const source = !sound ? t('builtIn') : sound.source === 'silence' ? t('silence') : sound.fileName;
    return (
      <Row key={slot} label={name} hint={source}>
        {slot !== 'music' && (
          <IconButton
            action={`listen-${slot}`}
            icon="play"
            label={t('listen', { name })}
            onClick={() => listen(slot)}
          />
        )}
        <Button action={`file-${slot}`} onClick={() => pickFile('audio/*', (file) => replace(slot, file))}>
          {t('chooseFile')}
        </Button>
        <Button action={`silence-${slot}`} onClick={() => replace(slot, 'silence')}>
          {t('silence')}
        </Button>
        <IconButton
          action={`restore-${slot}`}
          icon="ccw"
          label={t('restore', { name })}
          onClick={() => replace(slot, null)}
        />
      </Row>
    );
  };
  return (
    <>
      {(['master', 'music', 'effects'] as const).map((name) => (
        <Share
          key={name}
          label={t(name)}
          value={values[name]}
          onChange={(volume) => set({ [name]: volume })}
        />
      ))}
      <Choice
        label={t('track')}
        value={values.track}
        choices={TRACK_CHOICES}
        nameOf={trackName}
        onChange={(track) => set({ track })}
      />
      <Toggle
        label={t('plainEffects')}
        hint={t('plainEffectsHint')}
        value={values.plainEffects}
        onChange={(plainEffects) => set({ plainEffects })}
      />
      {SILENCED_BY_SWITCH && <p class="help caution">{t('silentSwitch')}</p>}
      <h2>{t('ownSounds')}</h2>
      {slots.map(row)}
    </>
  );
}
