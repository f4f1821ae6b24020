import * as v from 'valibot';
import { BEST_MODES, MATCH_MODES, type MatchMode, wholeNumber } from '../game/index.ts';
import { SettingsSchema } from './settings.ts';

export const KIOSK_SETTINGS_VERSION = 1;
export const KIOSK_MODES = [...BEST_MODES, ...MATCH_MODES, 'jump'] as const;
export type KioskMode = (typeof KIOSK_MODES)[number];

export function isMatch(mode: KioskMode): mode is MatchMode {
  return MATCH_MODES.some((other) => other === mode);
}

export const PIN_LENGTH = 4;
export const MAX_TITLE = 24;
/** Seconds. */
export const IDLE_RANGE = [1, 3600] as const;

const { controls, sound, look, general } = SettingsSchema.entries;

/** What the operator chooses. Every field has a default, so a new one needs no migration. */
export const KioskSettingsSchema = v.object({
  version: v.literal(KIOSK_SETTINGS_VERSION),
  /** Stored as typed, since a hash of four digits would hide nothing from whoever can read the browser's profile. */
  pin: v.optional(v.nullable(v.pipe(v.string(), v.digits(), v.length(PIN_LENGTH))), null),
  /** Empty shows the game's logo. */
  title: v.optional(v.pipe(v.string(), v.maxCodePoints(MAX_TITLE)), ''),
  modes: v.optional(v.pipe(v.array(v.picklist(KIOSK_MODES)), v.minLength(1)), [...KIOSK_MODES]),
  /** Seconds that a game may last, or null for no limit. */
  timeLimit: v.optional(v.nullable(wholeNumber(1)), 300),
  idle: v.optional(wholeNumber(...IDLE_RANGE), 45),
  silentAttract: v.optional(v.boolean(), false),
  controls,
  sound,
  look,
  general,
});

export type KioskSettings = v.InferOutput<typeof KioskSettingsSchema>;

export function defaultKioskSettings(): KioskSettings {
  return v.parse(KioskSettingsSchema, { version: KIOSK_SETTINGS_VERSION });
}
