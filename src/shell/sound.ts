import { effect, type ReadonlySignal } from '@preact/signals';
import { REPLACEABLE, type Sound, type SoundState, trackOf } from '../audio/index.ts';
import { type Stage, themeOf } from '../scene/index.ts';
import type { Library } from '../storage/index.ts';
import { warn } from '../ui/notices.tsx';
import { t } from '../ui/text/messages.ts';
import { claimPlayback } from './audio-session.ts';
import type { Preferences } from './preferences.ts';

/** The sounds that a player can replace with a file. */
export const SOUND_SLOTS = ['music', ...REPLACEABLE] as const;
export type SoundSlot = (typeof SOUND_SLOTS)[number];

/** The parts of the shell that sound depends on. */
interface SoundEnv {
  sound: Sound;
  soundState: ReadonlySignal<SoundState>;
  preferences: Preferences;
  library: Library;
  stage: Pick<Stage, 'ready'>;
}

const CONTROL = 'a, button, [role=spinbutton], [type=range]';

/** Gives the mixer the sound files that are stored, and the built-in sound for the rest. */
export async function loadOwnSounds({ sound, library }: SoundEnv): Promise<void> {
  const own = await library.sounds();
  for (const slot of SOUND_SLOTS) {
    const found = own.find(({ name }) => name === slot);
    await sound
      .replace(slot, found?.source ?? null)
      .catch(() => warn(t('ownSoundFailed', { name: found?.fileName ?? slot })));
  }
}

/** Keeps the mixer in step with the settings, and gives the menus their sounds. */
export function followSound(shell: SoundEnv): void {
  const { sound, preferences } = shell;
  effect(() => {
    const { track, plainEffects, ...volumes } = preferences.current.value.sound;
    const { music } = themeOf(preferences.theme.value);
    sound.setVolumes(volumes);
    claimPlayback(volumes.master > 0);
    const followsTheme = track === 'theme' || track === 'off';
    sound.setMusic({ track: trackOf(followsTheme ? music : track), isOn: track !== 'off', plainEffects });
  });
  effect(() => {
    if (shell.soundState.value === 'failed') queueMicrotask(() => warn(t('soundFailed')));
  });

  const controlOf = ({ target }: Event) =>
    target instanceof Element && !target.closest('.touch-buttons') ? target.closest(CONTROL) : null;
  let pointedAt: Element | null = null;
  const hover = (event: Event) => {
    const control = controlOf(event);
    if (control && control !== pointedAt) sound.play('hover');
    pointedAt = control;
  };
  addEventListener('pointerover', hover);
  addEventListener('focusin', hover);
  addEventListener('click', (event) => controlOf(event) && sound.play('click'), true);
  // Which of these counts as a gesture differs between browsers and between mouse and touch.
  for (const type of ['pointerdown', 'pointerup']) addEventListener(type, () => sound.unlock(), true);

  shell.library.watch('sounds', () => loadOwnSounds(shell));
  // Sound loads after the stage, which a first game needs sooner.
  void Promise.resolve()
    .then(() => shell.stage.ready)
    .then(() => {
      sound.load();
      return loadOwnSounds(shell);
    });
}
