import { EventError, LOGO_TYPES, MAX_LOGO_BYTES } from '../../net/events/index.ts';

export interface Logo {
  type: string;
  file: Uint8Array;
}

/** How each kind of picture begins, with its bytes read as Latin-1. SVG is left out, because it can hold scripts. */
const SIGNATURES: Record<(typeof LOGO_TYPES)[number], RegExp> = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
};

/** The picture's own bytes say what it is, since a file's name and so its data URL may be wrong. */
export function readLogo(dataUrl: string): Logo {
  const file = Buffer.from(/^data:[^,]*;base64,(.*)$/s.exec(dataUrl)?.[1] ?? '', 'base64');
  const type = LOGO_TYPES.find((type) => SIGNATURES[type].test(file.toString('latin1', 0, 12)));
  if (!type) throw new EventError('malformed', 'A logo must be a PNG, JPEG or WebP picture');
  if (file.length > MAX_LOGO_BYTES)
    throw new EventError('malformed', `A logo may have ${MAX_LOGO_BYTES / 1000} kB`);
  return { type, file };
}
