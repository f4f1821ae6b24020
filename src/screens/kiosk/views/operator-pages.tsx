import './setting-cards.css';
import { useState } from 'preact/hooks';
import { PLAY_ACTIONS } from '../../../input/index.ts';
import { KIOSK_GAMES, KIOSK_MODES, type KioskGameName } from '../../../net/arcade/modes.ts';
import { IDLE_TIMES, TIME_LIMITS } from '../../../net/arcade/settings.ts';
import { LANGUAGES, type ProfileName, QUALITIES } from '../../../storage/index.ts';
import { Choice, Row, Share, Toggle } from '../../../ui/fields.tsx';
import { formatTime } from '../../../ui/format.ts';
import { controlLabel } from '../../../ui/key-card.tsx';
import { inform, warn } from '../../../ui/notices.tsx';
import { CardChoice } from '../../../ui/picture-card.tsx';
import { t as common } from '../../../ui/text/common.ts';
import { LANGUAGE_NAMES } from '../../../ui/text/language-names.ts';
import { Button } from '../../../ui/widgets.tsx';
import { BindingsEditor } from '../../settings/bindings-editor.tsx';
import { t as named } from '../../settings/text.ts';
import { coinInputOf } from '../credits/coin-inputs.ts';
import { defaultKioskSettings, type KioskSettings } from '../data/settings.ts';
import { gameName } from '../games/game.ts';
import { pictureOf } from '../games/pictures.ts';
import { t } from '../text.ts';
import { ThemeCards } from './theme-cards.tsx';

export interface PageProps {
  settings: KioskSettings;
  change(values: Partial<KioskSettings>): void;
}

const PROFILES: ProfileName[] = ['solo', 'left', 'right'];

const duration = (seconds: number | null) => (seconds ? formatTime(seconds * 1000, 0) : common('off'));

export function GamesPage({ settings, change, linkIdle }: PageProps & { linkIdle?: number }) {
  const { modes, timeLimit, idle } = settings;
  const isOffered = (game: KioskGameName) => (game === 'beginner' ? settings.beginner : modes.includes(game));
  const toggle = (game: KioskGameName) => {
    const chosen = KIOSK_MODES.filter((mode) => modes.includes(mode) !== (mode === game));
    if (game === 'beginner') change({ beginner: !settings.beginner });
    else if (chosen.length > 0) change({ modes: chosen });
    else inform(t('lastMode'));
  };
  return (
    <>
      <h2>{t('modesOffered')}</h2>
      <CardChoice
        label={t('modesOffered')}
        name="game"
        choices={KIOSK_GAMES}
        faceOf={(game) => ({
          picture: pictureOf(game),
          name: gameName(game),
          about: common(isOffered(game) ? 'on' : 'off'),
        })}
        isChosen={isOffered}
        onPress={toggle}
      />
      <Choice
        label={t('timeLimit')}
        hint={t('timeLimitHint')}
        value={timeLimit}
        choices={TIME_LIMITS}
        nameOf={duration}
        onChange={(timeLimit) => change({ timeLimit })}
      />
      <Choice
        label={t('idle')}
        hint={linkIdle ? t('idleByLink', { seconds: linkIdle }) : t('idleHint')}
        value={idle}
        choices={IDLE_TIMES}
        nameOf={duration}
        onChange={(idle) => change({ idle })}
      />
    </>
  );
}

export function LookPage({ settings, change }: PageProps) {
  const { look, general } = settings;
  return (
    <>
      <ThemeCards theme={look.theme} onChange={(theme) => change({ look: { ...look, theme } })} />
      <Choice
        label={named('quality')}
        value={look.quality}
        choices={['auto', ...QUALITIES] as const}
        nameOf={named}
        onChange={(quality) => change({ look: { ...look, quality } })}
      />
      <Choice
        label={t('language')}
        value={general.language}
        choices={['auto', ...LANGUAGES] as const}
        nameOf={(choice) => (choice === 'auto' ? named(choice) : LANGUAGE_NAMES[choice])}
        onChange={(language) => change({ general: { ...general, language } })}
      />
    </>
  );
}

export function SoundPage({ settings: { sound, silentAttract }, change }: PageProps) {
  return (
    <>
      {(['master', 'music', 'effects'] as const).map((volume) => (
        <Share
          key={volume}
          label={named(volume)}
          value={sound[volume]}
          onChange={(share) => change({ sound: { ...sound, [volume]: share } })}
        />
      ))}
      <Toggle
        label={t('silentAttract')}
        hint={t('silentAttractHint')}
        value={silentAttract}
        onChange={(silentAttract) => change({ silentAttract })}
      />
    </>
  );
}

export interface ControlsProps extends PageProps {
  capture(device: 'keys' | 'pad'): Promise<string | null>;
}

export function ControlsPage({ settings: { controls, coinInputs }, change, capture }: ControlsProps) {
  const [name, setName] = useState<ProfileName>('solo');
  const [device, setDevice] = useState<'keys' | 'pad'>('pad');
  const bind = (bindings: KioskSettings['controls']['solo']['pad']) =>
    change({ controls: { ...controls, [name]: { ...controls[name], [device]: bindings } } });
  const captureUnlessCoin = async () => {
    const control = await capture(device);
    if (control === null || !coinInputOf({ device, control }, coinInputs)) return control;
    warn(t('takenByCoin', { control: controlLabel(control, device) }));
    return null;
  };
  return (
    <>
      <Choice
        label={named('profile')}
        value={name}
        choices={PROFILES}
        nameOf={(each) => named(`profile_${each}`)}
        onChange={setName}
      />
      <Choice
        label={t('device')}
        value={device}
        choices={['pad', 'keys'] as const}
        nameOf={named}
        onChange={setDevice}
      />
      <BindingsEditor
        bindings={controls[name][device]}
        device={device}
        actions={[...PLAY_ACTIONS, 'pause']}
        capture={captureUnlessCoin}
        onChange={bind}
      />
      <Row label="">
        <Button action="reset-controls" onClick={() => bind(defaultKioskSettings().controls[name][device])}>
          {named('resetPage')}
        </Button>
      </Row>
    </>
  );
}
