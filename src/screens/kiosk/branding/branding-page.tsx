import './branding.css';
import { themeOf } from '../../../scene/index.ts';
import { Row, Stepper } from '../../../ui/fields.tsx';
import { pickFiles } from '../../../ui/files.ts';
import { Icon } from '../../../ui/icon.tsx';
import { warn } from '../../../ui/notices.tsx';
import { Button } from '../../../ui/widgets.tsx';
import { t } from '../text.ts';
import { Marquee } from '../views/frame.tsx';
import type { PageProps } from '../views/operator-pages.tsx';
import {
  MAX_PICTURE_MB,
  MAX_PICTURE_SIDE,
  MAX_SLIDES,
  PICTURE_TYPES,
  type PictureKind,
} from './picture-file.ts';
import type { BrandPicture, Pictures } from './pictures.ts';

/** What a stick can step through. The box beside it takes any colour. */
const COLORS = [
  '#ff3b4e',
  '#ff8a1f',
  '#ffd21f',
  '#4be36b',
  '#1fd6c4',
  '#2f9bff',
  '#9a6bff',
  '#ff5fc8',
  '#f2f6ff',
];

export interface BrandingProps extends PageProps {
  pictures: Pictures;
}

export function ColorRow({ name, settings, change }: PageProps & { name: 'accent' | 'accent2' }) {
  const color = settings[name];
  return (
    <Row label={t(name)}>
      <Stepper
        label={t(name)}
        value={color}
        choices={[...new Set([null, ...COLORS, color])]}
        nameOf={(choice) => choice ?? t('themesColor')}
        onChange={(choice) => change({ [name]: choice })}
      />
      <input
        type="color"
        class="kiosk-color"
        data-skip
        data-color={name}
        aria-label={t('exactColor', { name: t(name) })}
        value={color ?? themeOf(settings.look.theme)[name]}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </Row>
  );
}

function Thumbnail({ picture, onRemove }: { picture: BrandPicture; onRemove(): void }) {
  return (
    <button
      type="button"
      class="kiosk-thumbnail"
      data-action={`remove-${picture.kind}`}
      aria-label={t('removePicture', { name: picture.name })}
      onClick={onRemove}
    >
      <img src={picture.url} alt="" />
      <Icon name="close" />
    </button>
  );
}

export function BrandingPage({ pictures, onTitle, ...page }: BrandingProps & { onTitle(): void }) {
  const [logo, slides] = [pictures.logo.value, pictures.slides.value];
  const pick = (kind: PictureKind) =>
    pickFiles(PICTURE_TYPES, { multiple: kind === 'slide' }, async (files) => {
      for (const file of files) {
        const refusal = await pictures.add(kind, file);
        if (refusal) warn(refusal);
      }
    });
  const thumbnail = (picture: BrandPicture) => {
    const remove = () => {
      // The focused button is about to go.
      document.querySelector<HTMLElement>(`[data-action=add-${picture.kind}]`)?.focus();
      pictures.remove(picture);
    };
    return <Thumbnail key={picture.id} picture={picture} onRemove={remove} />;
  };
  return (
    <>
      <div class="kiosk-brand-preview kiosk-glass" aria-hidden="true">
        <Marquee title={page.settings.title} logo={logo?.url} />
      </div>
      <Row label={t('title')} hint={t('titleHint')}>
        <Button action="title" onClick={onTitle}>
          {page.settings.title.trim() || 'Stackglow'}
        </Button>
      </Row>
      <ColorRow {...page} name="accent" />
      <ColorRow {...page} name="accent2" />
      <Row label={t('logo')} hint={t('logoHint', { mb: MAX_PICTURE_MB.logo })}>
        {logo && thumbnail(logo)}
        <Button action="add-logo" onClick={() => pick('logo')}>
          {t('chooseFile')}
        </Button>
      </Row>
      <Row label={t('slides')} hint={t('slidesHint', { max: MAX_SLIDES, mb: MAX_PICTURE_MB.slide })}>
        <Button action="add-slide" onClick={() => pick('slide')}>
          {t('addFiles')}
        </Button>
      </Row>
      <div class="kiosk-thumbnails">{slides.map(thumbnail)}</div>
      <p class="help">{t('picturesHelp', { side: MAX_PICTURE_SIDE })}</p>
    </>
  );
}
