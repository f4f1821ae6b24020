/** A file is held decoded, at about 23 MB for a minute of stereo. */
export const SOUND_FILE_LIMITS = {
  effect: { bytes: 5_000_000, seconds: 10 },
  music: { bytes: 30_000_000, seconds: 480 },
} as const;
type SoundFileKind = keyof typeof SOUND_FILE_LIMITS;

type Code = 'undecodable' | 'tooLarge' | 'tooLong' | 'empty';

export class SoundFileError extends Error {
  override readonly name = 'SoundFileError';
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

const HEADER_TIMEOUT_MS = 2000;

/** The length that the file's header gives, or 0 if it gives none. */
function statedSeconds(file: Blob): Promise<number> {
  const url = URL.createObjectURL(file);
  const audio = new Audio();
  return new Promise<number>((resolve) => {
    audio.preload = 'metadata';
    audio.onloadedmetadata = () => resolve(Number.isFinite(audio.duration) ? audio.duration : 0);
    audio.onerror = () => resolve(0);
    setTimeout(resolve, HEADER_TIMEOUT_MS, 0);
    audio.src = url;
  }).finally(() => {
    audio.removeAttribute('src');
    audio.load();
    URL.revokeObjectURL(url);
  });
}

/** Decodes a player's file. It needs no gesture, and rejects only with a `SoundFileError`. */
export async function decodeSound(file: Blob, kind: SoundFileKind): Promise<AudioBuffer> {
  const { bytes, seconds } = SOUND_FILE_LIMITS[kind];
  const tooLong = new SoundFileError('tooLong', `The sound is longer than ${seconds} s.`);
  if (file.size === 0) throw new SoundFileError('empty', 'The file is empty.');
  if (file.size > bytes) throw new SoundFileError('tooLarge', `The file is larger than ${bytes / 1e6} MB.`);
  // A small file can hold hours, and decoding those would exhaust the tab's memory.
  if ((await statedSeconds(file)) > seconds) throw tooLong;
  let buffer: AudioBuffer;
  try {
    buffer = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await file.arrayBuffer());
  } catch {
    throw new SoundFileError('undecodable', 'The file is not audio that this browser can decode.');
  }
  if (buffer.duration > seconds) throw tooLong;
  return buffer;
}
