/** The letters of a join code. There are no vowels, so that no code spells a word, and none that is easily misread. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 5;

/** Replaces a join code in a text with dots, also where it is in lower case, in wide letters or spaced out. */
export function maskCode(text: string, code: string): string {
  const pattern = new RegExp([...code].join('[^\\p{L}\\p{N}]*'), 'giu');
  const plain = text.normalize('NFKC');
  const masked = code ? plain.replace(pattern, '•'.repeat(code.length)) : plain;
  return masked === plain ? text : masked;
}
