import { sameData } from '../../game/index.ts';
import { type CabinetSettings, MAX_TITLE_LENGTH } from '../../net/arcade/settings.ts';
import type { CabinetView } from '../../net/arcade/venue.ts';
import { MAX_NAME_LENGTH, tidyText } from '../../net/index.ts';
import { useDraft } from '../../shell/use-draft.ts';
import { Row, Share, TextBox, Toggle } from '../../ui/fields.tsx';
import { Button } from '../../ui/widgets.tsx';
import { ColorRow } from '../kiosk/branding/branding-page.tsx';
import { PriceRows } from '../kiosk/credits/credits-page.tsx';
import {
  cabinetSettingsOf,
  defaultKioskSettings,
  type KioskSettings,
  withChange,
} from '../kiosk/data/settings.ts';
import { t as kiosk } from '../kiosk/text.ts';
import { FilterRow } from '../kiosk/venue/operator-views.tsx';
import { GamesPage } from '../kiosk/views/operator-pages.tsx';
import { ThemeCards } from '../kiosk/views/theme-cards.tsx';
import { t as named } from '../settings/text.ts';
import { askFirst } from './question.tsx';
import { t } from './text.ts';
import type { VenueState } from './venue-state.ts';

type Props = { state: VenueState; cabinet: CabinetView };

/** A text counts once it is saved, so that a cabinet never shows half of one. */
function TextRow({
  action,
  cabinet,
  label,
  value,
  onSave,
}: {
  action: string;
  cabinet: string;
  label: string;
  value: string;
  onSave(text: string): void;
}) {
  const [typed, setTyped] = useDraft<string | null>(`${action}.${cabinet}`, null);
  const save = () => {
    if (typed !== null) onSave(typed);
    setTyped(null);
  };
  return (
    <Row label={label}>
      <span class="operator-line">
        <TextBox label={label} value={typed ?? value} onInput={setTyped} onEnter={save} />
        <Button action={action} onClick={save}>
          {t('save')}
        </Button>
      </span>
    </Row>
  );
}

/** The kiosk's own rows. They need all of its settings, so defaults fill in for those that stay on the cabinet. */
function SettingRows({
  state,
  cabinet: { id, change: waiting },
  reported,
}: Props & { reported: CabinetSettings }) {
  const shown = { ...reported, ...waiting };
  const settings = withChange(defaultKioskSettings(), shown);
  const change = (values: Partial<KioskSettings>) => {
    const entries = Object.entries(cabinetSettingsOf({ ...settings, ...values }));
    const changed = entries.filter(([name, value]) => !sameData(value, Reflect.get(shown, name)));
    state.changeSettings(id, Object.fromEntries(changed));
  };
  const page = { settings, change };
  return (
    <>
      <PriceRows {...page} />
      <FilterRow {...page} />
      <Share
        label={named('master')}
        value={shown.volume}
        onChange={(volume) => state.changeSettings(id, { volume })}
      />
      <Toggle
        label={kiosk('silentAttract')}
        value={shown.silentAttract}
        onChange={(silentAttract) => change({ silentAttract })}
      />
      <GamesPage {...page} />
      <h2>{kiosk('page_look')}</h2>
      <TextRow
        action="save-title"
        cabinet={id}
        label={kiosk('title')}
        value={shown.title}
        onSave={(text) => change({ title: tidyText(text, MAX_TITLE_LENGTH) })}
      />
      <ThemeCards theme={shown.theme} onChange={(theme) => state.changeSettings(id, { theme })} />
      <ColorRow {...page} name="accent" />
      <ColorRow {...page} name="accent2" />
    </>
  );
}

export function SettingsPage({ state, cabinet }: Props) {
  const { id, name, paired, status } = cabinet;
  const rename = (text: string) => {
    const name = tidyText(text, MAX_NAME_LENGTH);
    if (name) void state.act((client) => client.order({ id, name }));
  };
  const unpair = () =>
    askFirst({
      title: t('unpairQuestion'),
      text: t('unpairWarning', { name }),
      yes: t('unpair'),
      onYes: () => state.act((client) => client.order({ id, unpair: true })),
    });
  return (
    <>
      {paired && status && <SettingRows state={state} cabinet={cabinet} reported={status.settings} />}
      <h2>{t('pairing')}</h2>
      <TextRow action="save-name" cabinet={id} label={t('cabinetName')} value={name} onSave={rename} />
      {paired && (
        <Row label={t('unpairWhat')}>
          <Button action="unpair" onClick={unpair}>
            {t('unpair')}
          </Button>
        </Row>
      )}
    </>
  );
}
