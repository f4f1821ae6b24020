import * as v from 'valibot';
import { checkHeader, parseJsonFile, validate, writeJson } from '../game/index.ts';
import { NameSchema, SecretSchema } from './requests.ts';

const FORMAT = 'stackglow-player';
const PLAYER_VERSION = 1;
export const MAX_PLAYER_BYTES = 100_000;

const IdentitySchema = v.object({ name: NameSchema, secret: SecretSchema });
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
