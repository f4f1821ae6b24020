import { useLayoutEffect, useState } from 'preact/hooks';
import { isTyping } from '../../input/index.ts';
import { Corner, PlayedWells } from '../../play/chrome.tsx';
import { Wells } from '../../play/wells/wells.tsx';
import { useActivity } from '../../shell/activity.ts';
import { go, replacePath } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { SOUND_SLOTS } from '../../shell/sound.ts';
import { defaultSettings, type Settings, writeSettings } from '../../storage/index.ts';
import { Share } from '../../ui/fields.tsx';
import { download, pickFile } from '../../ui/files.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Sheet, Tabs } from '../../ui/widgets.tsx';
import { ControlsPage } from './controls-page.tsx';
import { Draft } from './draft.ts';
import { GeneralPage } from './general-page.tsx';
import { HudPage } from './hud-page.tsx';
import { ImportReport } from './import-report.tsx';
import { openSettingsFile } from './importing.ts';
import { LookPage } from './look-page.tsx';
import { RulesPage } from './rules-page.tsx';
import { SoundPage } from './sound-page.tsx';
import { TestWell } from './test-well.ts';
import { t } from './text.ts';
import { TouchEditor } from './touch-editor.tsx';

const PAGES = ['keys', 'pad', 'handling', 'rules', 'look', 'hud', 'sound', 'general'] as const;
type Page = (typeof PAGES)[number];

const editsProfile = (page: Page) => page === 'keys' || page === 'pad' || page === 'handling';

export function SettingsScreen({ shell, route }: ScreenProps) {
  const { preferences } = shell;
  const byTouch = shell.device.value === 'touch';
  const [page, setPage] = useState<Page>(
    PAGES.find((name) => name === route.argument) ?? (byTouch ? 'general' : 'keys'),
  );
  const [draft] = useState(() => new Draft(shell));
  useLayoutEffect(() => draft.open(), [draft]);
  const well = useActivity(shell, () => new TestWell(shell));
  const [arranging, setArranging] = useState(false);
  const report = draft.report.value;
  const settings = preferences.current.value;
  const part = <Part extends keyof Settings>(name: Part) => ({
    values: settings[name],
    set: (values: Partial<Settings[Part]>) => preferences.change(name, values),
  });

  const setVibration = (rumble: number) =>
    preferences.change('controls', { solo: { ...settings.controls.solo, rumble } });
  const reset = () => {
    const defaults = defaultSettings();
    const profile = well.profile.value;
    const standard = defaults.controls[profile];
    if (editsProfile(page))
      preferences.change('controls', {
        [profile]: {
          ...settings.controls[profile],
          [page]: standard[page],
          ...(page === 'pad' && { rumble: standard.rumble }),
        },
      });
    else preferences.change(page, defaults[page]);
    if (page === 'general') setVibration(defaults.controls.solo.rumble);
    if (page === 'sound') for (const slot of SOUND_SLOTS) void draft.replaceSound(slot, null);
  };
  // A player who sets the handling by mouse, or types a value, has the keys free to feel it at once.
  const tryAfterEditing = ({ target }: Event) => {
    if (page === 'handling' && !byTouch && target instanceof Element && !target.closest('[data-action]'))
      well.playing.value = true;
  };
  const turnTo = (next: Page) => {
    well.playing.value = false;
    setPage(next);
    replacePath(`settings/${next}`);
  };

  const closeReport = () => {
    draft.report.value = undefined;
  };

  if (arranging)
    return (
      <div class="play settings-trial">
        <Wells presenter={well.presenter} />
        <TouchEditor {...part('general')} onDone={() => setArranging(false)} />
      </div>
    );
  // Touch controls need the whole screen.
  if (byTouch && well.playing.value)
    return (
      <div class="play settings-trial">
        <PlayedWells shell={shell} presenter={well.presenter} />
        <Corner>
          <Button action="try" back onClick={() => turnTo(page)}>
            {t('done')}
          </Button>
        </Corner>
      </div>
    );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only observes events on their way from the controls
    <div
      class="settings-screen"
      data-page={page}
      onPointerUp={tryAfterEditing}
      onKeyDown={(event) => event.key === 'Enter' && isTyping(event.target) && tryAfterEditing(event)}
    >
      <Sheet class="settings" title={common('settings')} onClose={() => go('')}>
        <Tabs tabs={PAGES} current={page} nameOf={t} onChange={turnTo} />
        <div key={page} class="scrolls" role="tabpanel" aria-label={t(page)}>
          {editsProfile(page) && <ControlsPage page={page} well={well} {...part('controls')} />}
          {page === 'rules' && <RulesPage {...part('rules')} />}
          {page === 'look' && <LookPage {...part('look')} />}
          {page === 'hud' && <HudPage {...part('hud')} />}
          {page === 'sound' && (
            <SoundPage
              {...part('sound')}
              slots={SOUND_SLOTS}
              own={draft.sounds.value}
              replace={(slot, source) => draft.replaceSound(slot, source)}
              listen={(slot) => shell.sound.play(slot)}
            />
          )}
          {page === 'general' && (
            <GeneralPage {...part('general')} onArrange={() => setArranging(true)}>
              <Share label={t('vibration')} value={settings.controls.solo.rumble} onChange={setVibration} />
            </GeneralPage>
          )}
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
            once
            onClick={() => download('stackglow-settings.json', writeSettings(settings))}
          >
            {t('export')}
          </Button>
          <Button
            action="import"
            onClick={() =>
              pickFile('.json,.ttc,application/json', (file) =>
                openSettingsFile(file, preferences.current.peek()),
              )
            }
          >
            {t('import')}
          </Button>
          {draft.restorable.value && (
            <Button action="restore-edits" onClick={() => draft.restore()}>
              {t('restoreEdits')}
            </Button>
          )}
          <span>{draft.changed && t('unapplied')}</span>
        </div>
      </Sheet>
      <Wells presenter={well.presenter} />
      {report && <ImportReport report={report} onApply={() => draft.apply()} onClose={closeReport} />}
    </div>
  );
}
