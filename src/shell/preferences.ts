import { batch, computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import {
  CAMERAS,
  defaultSettings,
  LANGUAGES,
  LocalItem,
  QUALITIES,
  readSettings,
  requestPersistence,
  type Settings,
  type StorageErrorKind,
  THEME_IDS,
  watchKey,
  writeSettings,
} from '../storage/index.ts';
import { warn } from '../ui/notices.tsx';
import { t } from '../ui/text/messages.ts';
import { language, languageFor, setLanguage, textReady } from '../ui/text/table.ts';
import { EntryItem } from './entry-item.ts';
import { route } from './router.ts';

export function warnOfStorage(kind: StorageErrorKind): void {
  // The warning waits, so that an error in loading the settings is told in the language that they choose.
  queueMicrotask(() => textReady().then(() => warn(t(`storage_${kind}`))));
}

const OverridesSchema = v.partial(
  v.object({
    quality: v.picklist(QUALITIES),
    camera: v.picklist(CAMERAS),
    lang: v.picklist(LANGUAGES),
    theme: v.picklist(THEME_IDS),
    background: v.string(),
  }),
);
/** The options of a link that hold for the whole visit, also through a reload, and are never part of the settings. */
type Overrides = v.InferOutput<typeof OverridesSchema>;

const keptOverrides = () => new EntryItem('stackglow.link-options', OverridesSchema, route.value.entry);

/** The settings in force: those stored, or the draft that is being edited, under a link's overrides. */
export class Preferences {
  private readonly item = new LocalItem(
    'stackglow.settings',
    { fresh: defaultSettings, read: readSettings, write: writeSettings },
    warnOfStorage,
  );
  readonly stored = signal(this.item.load());
  readonly draft = signal<Settings | null>(null);
  readonly overrides = signal<Overrides>(keptOverrides().read() ?? {});
  readonly current = computed(() => this.draft.value ?? this.stored.value);
  /** The theme that a game shows for as long as it runs. It is never stored. */
  readonly gameTheme = signal<string | null>(null);
  readonly theme = computed(
    () => this.gameTheme.value ?? this.overrides.value.theme ?? this.current.value.look.theme,
  );
  readonly quality = computed(() => this.overrides.value.quality ?? this.current.value.look.quality);

  constructor() {
    effect(() => {
      const kept = this.overrides.peek();
      const {
        quality = kept.quality,
        camera = kept.camera,
        lang = kept.lang,
        theme = kept.theme,
        background = kept.background,
      } = route.value.options;
      this.overrides.value = { quality, camera, lang, theme, background };
    });
    effect(() => keptOverrides().write(this.overrides.value));
    effect(() => {
      const chosen = this.overrides.value.lang ?? this.current.value.general.language;
      void setLanguage(chosen === 'auto' ? languageFor(navigator.languages) : chosen);
    });
    effect(() => {
      document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
    });
    watchKey(this.item.key, () => {
      this.stored.value = this.item.load();
    });
  }

  /** Changes the draft while there is one, and otherwise the stored settings. */
  change<Page extends keyof Settings>(page: Page, values: Partial<Settings[Page]>): void {
    const settings = this.current.peek();
    const changed = { ...settings, [page]: { ...settings[page], ...values } };
    batch(() => {
      // What the player chooses outranks what the link chose.
      const { quality, camera, lang, theme, background } = this.overrides.peek();
      this.overrides.value = {
        quality: 'quality' in values ? undefined : quality,
        camera: 'camera' in values ? undefined : camera,
        lang: 'language' in values ? undefined : lang,
        theme: 'theme' in values ? undefined : theme,
        background,
      };
      if (this.draft.peek()) this.draft.value = changed;
      else this.keep(changed);
    });
  }

  keep(settings: Settings): void {
    this.stored.value = settings;
    this.item.save(settings);
    void requestPersistence();
  }
}
