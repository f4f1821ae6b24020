import { t } from '../text.ts';

export type PictureKind = 'logo' | 'slide';

export const MAX_PICTURE_MB: Record<PictureKind, number> = { logo: 1, slide: 5 };
/** Pixels. A small file can hold a huge picture, which takes four bytes a pixel once it is shown. */
export const MAX_PICTURE_SIDE = 4096;
export const MAX_SLIDES = 10;
export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml';

/** The browser reads the size from the file's header, and decodes no pixel for it. Null if it is no picture. */
async function sizeOf(blob: Blob): Promise<{ width: number; height: number } | null> {
  const image = new Image();
  const loaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  image.src = URL.createObjectURL(blob);
  const size = (await loaded) ? { width: image.naturalWidth, height: image.naturalHeight } : null;
  URL.revokeObjectURL(image.src);
  return size;
}

/** A copy of the picture, which stays when the file's USB drive is removed, or else the reason for refusing it. */
export async function readPicture(file: File, kind: PictureKind): Promise<Blob | { refusal: string }> {
  const { name, type } = file;
  const max = MAX_PICTURE_MB[kind];
  if (file.size > max * 2 ** 20) return { refusal: t('pictureTooHeavy', { name, max }) };
  const bytes = await file.arrayBuffer().catch(() => null);
  const blob = bytes && new Blob([bytes], { type });
  const size = blob && (await sizeOf(blob));
  if (!size) return { refusal: t('pictureUnreadable', { name }) };
  if (Math.max(size.width, size.height) <= MAX_PICTURE_SIDE) return blob;
  return { refusal: t('pictureTooLarge', { name, ...size, max: MAX_PICTURE_SIDE }) };
}
