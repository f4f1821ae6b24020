import { signal } from '@preact/signals';
import { SOUND_FILE_LIMITS, SoundFileError } from '../../audio/index.ts';
import { checkSize } from '../../game/index.ts';
import type { Shell } from '../../shell/shell.ts';
import { loadOwnSounds, type SoundSlot } from '../../shell/sound.ts';
import { importSettings, MAX_SETTINGS_BYTES, type OwnSound } from '../../storage/index.ts';
import { inform, warn } from '../../ui/notices.tsx';
import { causeOf, t as messages } from '../../ui/text/messages.ts';
import { t } from './text.ts';

function soundCause(error: unknown, slot: SoundSlot): string {
  if (!(error instanceof SoundFileError)) return causeOf(error);
  const { bytes, seconds } = SOUND_FILE_LIMITS[slot === 'music' ? 'music' : 'effect'];
  return t(`file_${error.code}`, { megabytes: bytes / 1e6, seconds });
}

/** Edits that are seen and heard at once, and stored only by `apply`. */
export class Draft {
  readonly sounds = signal<OwnSound[]>([]);
  private readonly changedSounds = signal<ReadonlySet<SoundSlot>>(new Set());

  constructor(private readonly shell: Shell) {}

  get changed(): boolean {
    const { current, stored } = this.shell.preferences;
    return (
      this.changedSounds.value.size > 0 || JSON.stringify(current.value) !== JSON.stringify(stored.value)
    );
  }

  /** Returns what discards the edits that have not been applied. */
  open(): () => void {
    const { preferences, library } = this.shell;
    preferences.draft.value = preferences.stored.peek();
    void library.sounds().then((sounds) => {
      this.sounds.value = sounds;
    });
    return () => {
      preferences.draft.value = null;
      if (this.changedSounds.peek().size > 0) void loadOwnSounds(this.shell);
    };
  }

  async apply(): Promise<void> {
    const { preferences, library } = this.shell;
    const slots = this.changedSounds.peek();
    preferences.keep(preferences.current.peek());
    this.changedSounds.value = new Set();
    for (const slot of slots)
      await library.setSound(slot, this.sounds.peek().find(({ name }) => name === slot) ?? null);
    inform(t('applied'));
  }

  async replaceSound(slot: SoundSlot, source: File | 'silence' | null): Promise<void> {
    const fileName = source instanceof File ? source.name : '';
    try {
      await this.shell.sound.replace(slot, source);
    } catch (error) {
      warn(messages('cannotOpen', { name: fileName, cause: soundCause(error, slot) }));
      return;
    }
    const others = this.sounds.peek().filter(({ name }) => name !== slot);
    if (!source && others.length === this.sounds.peek().length) return;
    this.sounds.value = source ? [...others, { name: slot, fileName, source }] : others;
    this.changedSounds.value = new Set(this.changedSounds.peek()).add(slot);
  }

  async import(file: File): Promise<void> {
    try {
      checkSize(file.size, MAX_SETTINGS_BYTES);
      const settings = importSettings(new Uint8Array(await file.arrayBuffer()));
      const { draft } = this.shell.preferences;
      // The screen may have closed while the file was read.
      if (draft.peek()) draft.value = settings;
      inform(t('imported'));
    } catch (error) {
      warn(messages('cannotOpen', { name: file.name, cause: causeOf(error) }));
    }
  }
}
