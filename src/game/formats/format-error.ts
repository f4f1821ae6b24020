export type FormatFault =
  | 'empty'
  | 'tooLarge'
  | 'truncated'
  | 'wrongKind'
  | 'unsupported'
  | 'newer'
  | 'invalid'
  | 'altered'
  | 'endless';

/** Why a file, a link or a message cannot be read. `message` is one line of English; `fault` is for translating. */
export class FormatError extends Error {
  override name = 'FormatError';

  constructor(
    readonly fault: FormatFault,
    message: string,
  ) {
    super(message.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300));
  }
}
