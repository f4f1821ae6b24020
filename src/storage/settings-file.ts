import * as v from 'valibot';
import { checkHeader, FormatError, parseJsonFile, validate, writeJson } from '../game/index.ts';
import { type Settings, SettingsSchema } from './settings.ts';

export const SETTINGS_FORMAT = 'stackglow-settings';
const VERSION = 1;
export const MAX_SETTINGS_BYTES = 100_000;

export function writeSettings(settings: Settings): string {
  return writeJson({ format: SETTINGS_FORMAT, version: VERSION, ...settings }, 2);
}

/** Throws a FormatError that names the cause. */
export function readSettings(bytes: Uint8Array): Settings {
  const data = parseJsonFile(bytes, MAX_SETTINGS_BYTES);
  checkHeader(data, SETTINGS_FORMAT, VERSION);
  return validate(SettingsSchema, data);
}

/** The path of the first key of `given` that `known` lacks. */
function unknownKey(given: unknown, known: unknown): string | undefined {
  const Fields = v.record(v.string(), v.unknown());
  if (!v.is(Fields, given) || !v.is(Fields, known)) return undefined;
  for (const key of Object.keys(given)) {
    if (!Object.hasOwn(known, key)) return key;
    const inner = unknownKey(given[key], known[key]);
    if (inner) return `${key}.${inner}`;
  }
  return undefined;
}

/** Reads a file that a person may have edited, where a misspelt name must be an error and not a silent default. */
export function importSettings(bytes: Uint8Array): Settings {
  const settings = readSettings(bytes);
  const known = { format: SETTINGS_FORMAT, version: VERSION, ...settings };
  const unknown = unknownKey(parseJsonFile(bytes, MAX_SETTINGS_BYTES), known);
  if (unknown) throw new FormatError('invalid', `${unknown}: There is no such setting`);
  return settings;
}
