import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { completeRules, sameData } from '../../../game/index.ts';
import { MAX_NAME_LENGTH, type RoomSettings, tidyText } from '../../../net/index.ts';
import { warnOfStorage } from '../../../shell/preferences.ts';
import { LocalItem, watchKey } from '../../../storage/index.ts';
import { MAX_PRESETS, ROOM_PRESETS, type RoomPreset, withPreset } from '../../../storage/room-presets.ts';
import { TextBox } from '../../../ui/fields.tsx';
import { warn } from '../../../ui/notices.tsx';
import { t as common } from '../../../ui/text/common.ts';
import { Button, IconButton } from '../../../ui/widgets.tsx';
import { t } from './text.ts';

const item = new LocalItem('stackglow.room-presets', ROOM_PRESETS, warnOfStorage);
const presets = signal(item.load());
watchKey(item.key, () => {
  presets.value = item.load();
});

function keep(list: RoomPreset[]): void {
  presets.value = list;
  item.save(list);
}

/** The part of a room's settings that a preset holds. */
function matchOf({ mode, rules, firstTo, winByTwo }: Omit<RoomPreset, 'name'>) {
  return { mode, rules: completeRules(rules), firstTo, winByTwo };
}

interface PresetsProps {
  settings: RoomSettings;
  onChange(settings: RoomSettings): void;
}

function PresetRow({ preset, settings, onChange }: PresetsProps & { preset: RoomPreset }) {
  const [removing, setRemoving] = useState(false);
  const inUse = sameData(matchOf(preset), matchOf(settings));
  return (
    <li aria-current={inUse}>
      <bdi>{preset.name}</bdi>
      {removing ? (
        <Button
          action="confirm-delete-preset"
          onClick={() => keep(presets.value.filter((other) => other !== preset))}
        >
          {t('confirmRemove')}
        </Button>
      ) : (
        <Button action="use-preset" onClick={() => inUse || onChange({ ...settings, ...matchOf(preset) })}>
          {t(inUse ? 'inUse' : 'use')}
        </Button>
      )}
      <IconButton
        action="delete-preset"
        icon={removing ? 'left' : 'close'}
        label={removing ? common('back') : t('remove', { name: preset.name })}
        onClick={() => setRemoving(!removing)}
      />
    </li>
  );
}

/** The host's saved ways to play, and a box that saves the room's own under a name. */
export function Presets(props: PresetsProps) {
  const [typed, setTyped] = useState('');
  const name = tidyText(typed, MAX_NAME_LENGTH);
  const save = () => {
    if (!name) return;
    const list = withPreset(presets.value, { name, ...matchOf(props.settings) });
    if (!list) return warn(t('tooManyPresets', { max: MAX_PRESETS }));
    keep(list);
    setTyped('');
  };
  return (
    <section class="presets">
      <h2>{t('presets')}</h2>
      <small class="muted">{t('presetsHint')}</small>
      <div class="entry-row">
        <TextBox
          label={t('presetName')}
          placeholder={t('presetName')}
          value={typed}
          onInput={setTyped}
          onEnter={save}
        />
        <Button action="save-preset" disabled={!name} onClick={save}>
          {t(presets.value.some((preset) => preset.name === name) ? 'replace' : 'save')}
        </Button>
      </div>
      <ul>
        {presets.value.map((preset) => (
          <PresetRow key={preset.name} preset={preset} {...props} />
        ))}
      </ul>
    </section>
  );
}
