import { randomInt } from 'node:crypto';
import { CODE_ALPHABET } from '../net/index.ts';

/** A code that people can read out and type. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
