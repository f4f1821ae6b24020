import { scrypt } from '@noble/hashes/scrypt.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';

export const PIN_LENGTH = 4;

export const PinHashSchema = v.object({
  salt: v.pipe(v.string(), v.hexadecimal()),
  hash: v.pipe(v.string(), v.hexadecimal()),
});
export type PinHash = v.InferOutput<typeof PinHashSchema>;

/** A stored hash depends on these, so they cannot change. */
const SCRYPT = { N: 2 ** 13, r: 8, p: 1, dkLen: 32 };

/** The hash is made in JavaScript, because a page on plain HTTP has no `crypto.subtle`. */
export function hashPin(pin: string, salt = bytesToHex(randomBytes(16))): PinHash {
  return { salt, hash: bytesToHex(scrypt(pin, salt, SCRYPT)) };
}

export function isPin(typed: string, stored: PinHash | null): boolean {
  return stored !== null && hashPin(typed, stored.salt).hash === stored.hash;
}
