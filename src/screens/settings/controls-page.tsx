import {
  ACTIONS,
  type Action,
  actionOf,
  KEY_PRESETS,
  MAX_CONTROLS_PER_ACTION,
  PLAY_ACTIONS,
  type Profile,
} from '../../input/index.ts';
import type { ProfileName } from '../../storage/index.ts';
import { Choice, Row, Share } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { announceUnbound, BindingsEditor } from './bindings-editor.tsx';
import { controlName } from './control-names.ts';
import { HandlingPage } from './handling-page.tsx';
import type { PageProps } from './page.ts';
import type { TestWell } from './test-well.ts';
import { t } from './text.ts';

const PROFILES: ProfileName[] = ['solo', 'left', 'right'];
const ESCAPE_ACTIONS: (Action | null)[] = ['menu', 'pause', 'restart', null];

/** The three pages that edit one player's profile. */
export function ControlsPage({
  page,
  well,
  values,
  set,
}: PageProps<'controls'> & { page: 'keys' | 'pad' | 'handling'; well: TestWell }) {
  const name = well.profile.value;
  const profile = values[name];
  const change = (part: Partial<Profile>) => set({ [name]: { ...profile, ...part } });
  const playKeys = ({ keys }: Profile) => PLAY_ACTIONS.flatMap((action) => keys[action]);
  const shared = playKeys(values.left).filter((key) => playKeys(values.right).includes(key));
  const choose = (chosen: ProfileName) => {
    well.profile.value = chosen;
  };
  // Escape cancels the wait for a key, so it cannot be bound by pressing it.
  const bindEscape = (chosen: Action | null) => {
    const keys = { ...profile.keys };
    for (const action of ACTIONS) keys[action] = keys[action].filter((key) => key !== 'Escape');
    if (chosen) keys[chosen] = ['Escape', ...keys[chosen]].slice(0, MAX_CONTROLS_PER_ACTION);
    announceUnbound(profile.keys, keys);
    change({ keys });
  };
  const toggleTrying = () => {
    well.playing.value = !well.playing.value;
  };
  return (
    <>
      <Choice
        label={t('profile')}
        value={name}
        choices={PROFILES}
        nameOf={(each) => t(`profile_${each}`)}
        onChange={choose}
      />
      {page === 'keys' && name !== 'solo' && shared.length > 0 && (
        <p class="help caution" role="note">
          {t('sharedKeys', { keys: shared.map((key) => controlName(key, 'keys')).join(' ') })}
        </p>
      )}
      {page === 'keys' && name === 'solo' && (
        <Row label={t('preset')}>
          {(['standard', 'fourKey'] as const).map((preset) => (
            <Button
              key={preset}
              action={`preset-${preset}`}
              onClick={() => change({ keys: KEY_PRESETS[preset] })}
            >
              {t(preset)}
            </Button>
          ))}
        </Row>
      )}
      {page === 'handling' ? (
        <HandlingPage handling={profile.handling} onChange={(handling) => change({ handling })} />
      ) : (
        <BindingsEditor
          bindings={profile[page]}
          device={page}
          nameOf={controlName}
          capture={well.capture.next}
          onChange={(bindings) => change({ [page]: bindings })}
        />
      )}
      {page === 'keys' && (
        <Choice
          label={t('escapeKey')}
          value={actionOf(profile.keys, 'Escape') ?? null}
          choices={ESCAPE_ACTIONS}
          nameOf={(action) => (action ? common(action) : t('none'))}
          onChange={bindEscape}
        />
      )}
      {page === 'pad' && (
        <Share
          label={t('rumble')}
          hint={t('rumbleHint')}
          value={profile.rumble}
          onChange={(rumble) => change({ rumble })}
        />
      )}
      <Row label="">
        <Button action="try" onClick={toggleTrying}>
          {t(well.playing.value ? 'stopTrying' : 'tryIt')}
        </Button>
      </Row>
    </>
  );
}
