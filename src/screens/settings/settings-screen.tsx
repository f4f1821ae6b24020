import { useLayoutEffect, useState } from 'preact/hooks';
import { Wells } from '../../play/wells/wells.tsx';
import { useActivity } from '../../shell/activity.ts';
import { go } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { SOUND_SLOTS } from '../../shell/sound.ts';
import { defaultSettings, type Settings, writeSettings } from '../../storage/index.ts';
import { download, pickFile } from '../../ui/files.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Sheet, Tabs } from '../../ui/widgets.tsx';
import { ControlsPage } from './controls-page.tsx';
import { Draft } from './draft.ts';
import { GeneralPage } from './general-page.tsx';
import { LookPage } from './look-page.tsx';
import { RulesPage } from './rules-page.tsx';
import { SoundPage } from './sound-page.tsx';
import { TestWell } from './test-well.ts';
import { t } from './text.ts';

const PAGES = ['keys', 'pad', 'handling', 'rules', 'look', 'sound', 'general'] as const;
type Page = (typeof PAGES)[number];

const editsProfile = (page: Page) => page === 'keys' || page === 'pad' || page === 'handling';

export function SettingsScreen({ shell, route }: ScreenProps) {
  const { preferences } = shell;
  const [page, setPage] = useState<Page>(PAGES.find((name) => name === route.argument) ?? 'keys');
  const [draft] = useState(() => new Draft(shell));
  useLayoutEffect(() => draft.open(), [draft]);
  const well = useActivity(shell, () => new TestWell(shell));
  const settings = preferences.current.value;
  const part = <Part extends keyof Settings>(name: Part) => ({
    values: settings[name],
    set: (values: Partial<Settings[Part]>) => preferences.change(name, values),
  });

  const reset = () => {
    const defaults = defaultSettings();
    const profile = well.profile.value;
    if (editsProfile(page))
      preferences.change('controls', {
        [profile]: { ...settings.controls[profile], [page]: defaults.controls[profile][page] },
      });
    else preferences.change(page, defaults[page]);
    if (page === 'sound') for (const slot of SOUND_SLOTS) void draft.replaceSound(slot, null);
  };
  // A player who sets the handling by pointer has the keys free to feel it at once.
  const tryAfterPointing = ({ target }: Event) => {
    if (page === 'handling' && target instanceof Element && !target.closest('[data-action]'))
      well.playing.value = true;
  };
  const turnTo = (next: Page) => {
    well.playing.value = false;
    setPage(next);
  };

  return (
    <div class="settings-screen" data-page={page} onPointerUp={tryAfterPointing}>
      <Sheet class="settings" title={common('settings')} onClose={() => go('')}>
        <Tabs tabs={PAGES} current={page} nameOf={t} onChange={turnTo} />
        <div key={page} class="scrolls" role="tabpanel" aria-label={t(page)}>
          {editsProfile(page) && <ControlsPage page={page} well={well} {...part('controls')} />}
          {page === 'rules' && <RulesPage {...part('rules')} />}
          {page === 'look' && <LookPage {...part('look')} />}
          {page === 'sound' && (
            <SoundPage
              {...part('sound')}
              slots={SOUND_SLOTS}
              own={draft.sounds.value}
              replace={(slot, source) => draft.replaceSound(slot, source)}
              listen={(slot) => shell.sound.play(slot)}
            />
          )}
          {page === 'general' && <GeneralPage {...part('general')} />}
        </div>
        <div class="actions">
          <Button action="apply" primary onClick={() => draft.apply()}>
            {t('apply')}
          </Button>
          <Button action="reset" onClick={reset}>
            {t('resetPage')}
          </Button>
          <Button
            action="export"
            onClick={() => download('stackglow-settings.json', writeSettings(settings))}
          >
            {t('export')}
          </Button>
          <Button
            action="import"
            onClick={() => pickFile('.json,application/json', (file) => draft.import(file))}
          >
            {t('import')}
          </Button>
          <span>{draft.changed && t('unapplied')}</span>
        </div>
      </Sheet>
      <Wells presenter={well.presenter} />
    </div>
  );
}
