import { signal } from '@preact/signals';
import { SOUND_FILE_LIMITS, SoundFileError } from '../../audio/index.ts';
import type { Shell } from '../../shell/shell.ts';
import { loadOwnSounds, type SoundSlot } from '../../shell/sound.ts';
import { mergeEdits, type OwnSound, type Settings } from '../../storage/index.ts';
import { inform, warn } from '../../ui/notices.tsx';
import { causeOf, t as messages } from '../../ui/text/messages.ts';
import { type ImportedSettings, importedSettings } from './importing.ts';
import { t } from './text.ts';
import { forgetUnapplied, keepUnapplied, withUnapplied } from './unapplied.ts';

function soundCause(error: unknown, slot: SoundSlot): string {
  if (!(error instanceof SoundFileError)) return causeOf(error);
  const { bytes, seconds } = SOUND_FILE_LIMITS[slot === 'music' ? 'music' : 'effect'];
  return t(`file_${error.code}`, { megabytes: bytes / 1e6, seconds });
}

/** Edits that are seen and heard at once, and stored only by `apply`. */
export class Draft {
  readonly sounds = signal<OwnSound[]>([]);
  /** What the last import could not carry over, until the player has read it. */
  readonly report = signal<ImportedSettings['report']>(undefined);
  /** The settings with the edits that were last left unapplied, until the player edits or applies. */
  readonly restorable = signal<Settings | null>(null);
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
    const { stored, draft } = preferences;
    let base = stored.peek();
    draft.value = base;
    void this.loadSounds();
    const stops = [
      // What another tab applies joins this draft, or Apply here would undo it.
      stored.subscribe((applied) => {
        draft.value = mergeEdits(base, draft.peek() ?? base, applied);
        base = applied;
        this.restorable.value = withUnapplied(applied);
      }),
      draft.subscribe((edited) => edited && this.remember(edited)),
      library.watch('sounds', () => this.loadSounds()),
      importedSettings.subscribe((imported) => imported && this.take(imported)),
    ];
    return () => {
      for (const stop of stops) stop();
      if (this.changed) inform(t('discarded'));
      draft.value = null;
      if (this.changedSounds.peek().size > 0) void loadOwnSounds(this.shell);
    };
  }

  restore(): void {
    this.shell.preferences.draft.value = this.restorable.peek() ?? this.shell.preferences.draft.peek();
  }

  async apply(): Promise<void> {
    const { preferences, library } = this.shell;
    const slots = this.changedSounds.peek();
    forgetUnapplied();
    this.restorable.value = null;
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

  private remember(edited: Settings): void {
    const stored = this.shell.preferences.stored.peek();
    if (JSON.stringify(edited) !== JSON.stringify(stored)) {
      keepUnapplied(stored, edited);
      this.restorable.value = null;
    } else if (!this.restorable.peek()) {
      forgetUnapplied();
    }
  }

  private take({ settings, report }: ImportedSettings): void {
    importedSettings.value = null;
    this.shell.preferences.draft.value = settings;
    this.report.value = report;
    if (!report) inform(t('imported'));
  }

  /** Reads the stored sounds, and keeps this draft's own choices over them. */
  private async loadSounds(): Promise<void> {
    const stored = await this.shell.library.sounds();
    const isChanged = ({ name }: OwnSound) => [...this.changedSounds.peek()].some((slot) => slot === name);
    this.sounds.value = [
      ...stored.filter((sound) => !isChanged(sound)),
      ...this.sounds.peek().filter(isChanged),
    ];
  }
}
