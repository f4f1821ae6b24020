import * as v from 'valibot';
import { checkHeader, parseJsonFile, validate, writeJson } from '../game/index.ts';
import { MAX_NAME_LENGTH } from './limits.ts';
import { SecretSchema } from './requests.ts';
import { tidyText } from './tidy-text.ts';

const FORMAT = 'stackglow-player';
const PLAYER_VERSION = 1;
export const MAX_PLAYER_BYTES = 100_000;

/** A file may hold a name of blank characters, which no server takes. It reads as '', so that the secret is not lost. */
const StoredName = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('Expected a character that shows'),
  v.check((name) => [...name].length <= MAX_NAME_LENGTH, `Expected at most ${MAX_NAME_LENGTH} characters`),
  v.transform((name) => tidyText(name, MAX_NAME_LENGTH)),
);
const IdentitySchema = v.object({ name: StoredName, secret: SecretSchema });
/** All that makes a player, on any server. */
export type Identity = v.InferOutput<typeof IdentitySchema>;

export function writePlayer({ name, secret }: Identity): string {
  return writeJson({ format: FORMAT, version: PLAYER_VERSION, name, secret }, 2);
}

/** Throws a FormatError. */
export function readPlayer(bytes: Uint8Array): Identity {
  const data = parseJsonFile(bytes, MAX_PLAYER_BYTES);
  checkHeader(data, FORMAT, PLAYER_VERSION);
  return validate(IdentitySchema, data);
}
