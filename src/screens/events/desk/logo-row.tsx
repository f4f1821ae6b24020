import { Row } from '../../../ui/fields.tsx';
import { pickFile } from '../../../ui/files.ts';
import { warn } from '../../../ui/notices.tsx';
import { Button, IconButton } from '../../../ui/widgets.tsx';
import { EventLogo } from '../event-sheet.tsx';
import { t } from '../text.ts';
import type { DeskProps } from './desk.ts';

/** A broadcast shows it no larger. Even as a PNG that does not compress, it is within the server's limit. */
const LOGO_PIXELS = 60_000;

/** Any picture that the browser can read, an SVG too, as a small PNG. */
async function shrink(file: File): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.sqrt(LOGO_PIXELS / (image.width * image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context)
    Object.assign(context, { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

export function LogoRow({ desk, labels: { view } }: DeskProps) {
  const send = (image: string | null) => desk.act({ type: 'logo', image });
  const choose = () => pickFile('image/*', (file) => shrink(file).then(send, () => warn(t('badLogo'))));
  return (
    <Row label={t('logo')}>
      <EventLogo logo={view.logo} />
      <Button action="logo" onClick={choose}>
        {t('chooseLogo')}
      </Button>
      {view.logo && (
        <IconButton action="remove-logo" icon="remove" label={t('removeLogo')} onClick={() => send(null)} />
      )}
    </Row>
  );
}
