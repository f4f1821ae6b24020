import { HASH_START, mixHash } from '../engine/checksum.ts';

// A seal catches edits that leave a game as it was, such as a name or an unused rule. It is no signature.

export function sealOfBytes(bytes: Uint8Array): number {
  return bytes.reduce(mixHash, HASH_START) >>> 0;
}

/**
 * Keys are sealed in a fixed order, so that an editor may sort them. These are the keys of the first
 * version, in the order that its seals depend on. All later keys follow alphabetically.
 */
const FIRST_KEYS = `engine date names rounds setup wells time checksum commands mode rules seed goal
  name fallTimes lockTime lockResets previews clears spins minis combos backToBack perfect scoring attack sendTo cancels
  board queue hold progress bag score lines pieces level combo streak holdUsed garbage rows hole
  position gravity players`.split(/\s+/);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function sealedKeys(object: object): string[] {
  const later = Object.keys(object).filter((key) => !FIRST_KEYS.includes(key));
  return [...FIRST_KEYS.filter((key) => key in object), ...later.sort()];
}

function sealedValues(own: unknown, validated: unknown): unknown {
  if (!isObject(own) || !isObject(validated)) return own;
  if (Array.isArray(validated)) return validated.map((item, n) => sealedValues(own[n], item));
  return Object.fromEntries(
    sealedKeys(validated).map((key) => [key, sealedValues(own[key], validated[key])]),
  );
}

/**
 * The seal of a file's `own` values. The schema's output, `validated`, only says which keys we know:
 * a default that a later schema fills in is not in the file, so it changes no seal.
 */
export function sealOf(own: unknown, validated: unknown): number {
  const text = JSON.stringify(sealedValues(own, validated));
  let hash = HASH_START;
  for (let n = 0; n < text.length; n++) hash = mixHash(hash, text.charCodeAt(n));
  return hash >>> 0;
}

/** The first key of `own` that validation dropped, at any depth. */
export function unknownKey(own: unknown, validated: unknown): string | undefined {
  if (!isObject(own) || !isObject(validated)) return undefined;
  for (const key of Object.keys(own)) {
    const found = Object.hasOwn(validated, key) ? unknownKey(own[key], validated[key]) : key;
    if (found !== undefined) return found;
  }
  return undefined;
}
