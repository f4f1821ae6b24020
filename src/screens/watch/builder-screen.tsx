import './builder.css';
import { useEffect, useState } from 'preact/hooks';
import { worldName } from '../../play/world-name.ts';
import { THEMES } from '../../scene/index.ts';
import { useSessionState } from '../../shell/kept-state.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { go, linkTo } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { LANGUAGES, QUALITIES } from '../../storage/index.ts';
import { Choice, Row, Slider, TextBox, Toggle } from '../../ui/fields.tsx';
import { copyText } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { CardChoice } from '../../ui/picture-card.tsx';
import { LANGUAGE_NAMES } from '../../ui/text/language-names.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { keyOf } from '../online/route-key.ts';
import { t as online } from '../online/text.ts';
import { Preview } from './preview.tsx';
import { t } from './text.ts';
import {
  HOLD_RANGE,
  LAYOUTS,
  listOf,
  MAX_FEATURED,
  PARTS,
  readWatchOptions,
  SOUNDS,
  type WatchOptions,
  watchPath,
} from './watch-options.ts';

const BACKGROUNDS = ['', 'transparent', '00ff00', '0000ff', 'ff00ff'] as const;

const LAYOUT_PICTURES: Record<WatchOptions['layout'], string> = {
  auto: 'II...T. II..TTT II...T. II..... II.Z.S.',
  duel: 'III.TTT III.TTT III.TTT III.TTT III.TTT',
  grid: 'I.T.O.S I.T.O.S ....... Z.J.L.I Z.J.L.I',
  featured: 'II.TT.O II.TT.. II.TT.S II.TT.. II.TT.Z',
  arena: '..S.Z.. L.....J ..III.. O.III.T ..III..',
  single: '..III.. ..III.. ..III.. ..III.. ..III..',
};

/** The options of every screen. An empty one is left out of the link. */
type Look = {
  background: (typeof BACKGROUNDS)[number];
  theme: string;
  quality: '' | (typeof QUALITIES)[number];
  lang: '' | (typeof LANGUAGES)[number];
};
type RowsProps<T> = { value: T; change(values: Partial<T>): void };

function ViewRows({ value: { layout, featured, hold, pin }, change }: RowsProps<WatchOptions>) {
  const [typed, setTyped] = useState(pin.join(', '));
  const type = (text: string) => {
    setTyped(text);
    change({ pin: listOf(text) });
  };
  return (
    <>
      <CardChoice
        label={t('layout')}
        name="layout"
        choices={LAYOUTS}
        faceOf={(name) => ({ picture: LAYOUT_PICTURES[name], name: t(`layout_${name}`) })}
        isChosen={(name) => name === layout}
        onPress={(layout) => change({ layout })}
      />
      {(layout === 'auto' || layout === 'featured') && (
        <Slider
          label={t('featured')}
          value={featured}
          range={[1, MAX_FEATURED]}
          onChange={(featured) => change({ featured })}
        />
      )}
      {layout !== 'grid' && (
        <>
          <Slider
            label={t('hold')}
            unit={t('second')}
            value={hold}
            range={HOLD_RANGE}
            onChange={(hold) => change({ hold })}
          />
          <Row label={t('pin')} hint={t('pinHint')}>
            <TextBox label={t('pin')} value={typed} onInput={type} onEnter={() => setTyped(pin.join(', '))} />
          </Row>
        </>
      )}
    </>
  );
}

function LookRows({ value: { background, theme, quality, lang }, change }: RowsProps<Look>) {
  return (
    <>
      <Choice
        label={t('background')}
        value={background}
        choices={BACKGROUNDS}
        nameOf={(name) => t(`background_${name || 'theme'}`)}
        onChange={(background) => change({ background })}
      />
      <Choice
        label={t('background_theme')}
        value={theme}
        choices={['', ...THEMES.map(({ id }) => id)]}
        nameOf={(id) => (id ? worldName(id) : t('ownSetting'))}
        onChange={(theme) => change({ theme })}
      />
      <Choice
        label={t('quality')}
        value={quality}
        choices={['', ...QUALITIES] as const}
        nameOf={(name) => t(name ? `quality_${name}` : 'ownSetting')}
        onChange={(quality) => change({ quality })}
      />
      <Choice
        label={t('language')}
        value={lang}
        choices={['', ...LANGUAGES] as const}
        nameOf={(name) => (name ? LANGUAGE_NAMES[name] : t('ownSetting'))}
        onChange={(lang) => change({ lang })}
      />
    </>
  );
}

function PartRows({ value: { sound, volume, hide }, change }: RowsProps<WatchOptions>) {
  return (
    <>
      <Choice
        label={t('sound')}
        value={sound}
        choices={SOUNDS}
        nameOf={(name) => t(`sound_${name}`)}
        onChange={(sound) => change({ sound })}
      />
      {sound !== 'off' && (
        <Slider
          label={t('volume')}
          unit="%"
          value={volume}
          range={[0, 100]}
          step={5}
          onChange={(volume) => change({ volume })}
        />
      )}
      {PARTS.map((part) => (
        <Toggle
          key={part}
          label={t(`part_${part}`)}
          value={!hide.includes(part)}
          onChange={(shown) =>
            change({ hide: shown ? hide.filter((other) => other !== part) : [...hide, part] })
          }
        />
      ))}
    </>
  );
}

/** `#/broadcast/KEY` or `#/broadcast`: builds a spectator link beside its preview. */
export function BuilderScreen({ route }: ScreenProps) {
  const [{ errors, ...first }] = useState(() => readWatchOptions(route.query));
  const { theme = '', quality = '', lang = '' } = route.options;
  const ownKey = keyOf(route);
  // In the address, options such as `background` and `lang` would apply to the builder's own page.
  const [options, setOptions] = useSessionState<WatchOptions>('builder.options', first);
  const [look, setLook] = useSessionState<Look>('builder.look', { background: '', theme, quality, lang });
  const [key, setKey] = useSessionState('builder.key', ownKey);
  const [upright, setUpright] = useSessionState('builder.upright', false);
  useEffect(() => {
    for (const error of errors) warn(error());
  }, [errors]);

  const view = {
    value: options,
    change: (values: Partial<WatchOptions>) => setOptions({ ...options, ...values }),
  };
  const link = linkTo(watchPath(key, options, look));
  return (
    <Overlay>
      <Sheet class="builder" title={t('builder')} onClose={() => go('')}>
        <div class="builder-columns">
          <div class="scrolls">
            {ownKey && (
              <Choice
                label={t('room')}
                value={key}
                choices={[ownKey, '']}
                nameOf={(key) => t(key ? 'thisRoom' : 'busiest')}
                onChange={setKey}
              />
            )}
            <ViewRows {...view} />
            <LookRows value={look} change={(values) => setLook({ ...look, ...values })} />
            <PartRows {...view} />
          </div>
          <section>
            <Preview
              link={linkTo(watchPath(key, { ...options, sound: 'off', volume: 0 }, look))}
              upright={upright}
            />
            <Toggle label={t('upright')} value={upright} onChange={setUpright} />
            <output data-stat="link" data-value={link}>
              {link}
            </output>
            <div class="actions">
              <Button action="copy-link" primary onClick={() => copyText(link)}>
                {online('copyLink')}
              </Button>
              <a class="button" data-action="open-link" href={link} target="_blank" rel="noreferrer">
                {t('open')}
              </a>
              <Button
                action="copy-standings"
                onClick={() => copyText(`${OWN_SERVER}api/standings${key && `?key=${key}`}`)}
              >
                {t('copyStandings')}
              </Button>
            </div>
          </section>
        </div>
      </Sheet>
    </Overlay>
  );
}
