import * as v from 'valibot';
import { KIOSK_MODES } from '../../../net/arcade/modes.ts';
import {
  type CabinetSettings,
  CabinetSettingsSchema,
  type SettingsChange,
} from '../../../net/arcade/settings.ts';
import { SettingsSchema } from '../../../storage/index.ts';
import { CoinBindingsSchema } from '../credits/coin-inputs.ts';
import { PinHashSchema } from './pin.ts';

export const KIOSK_SETTINGS_VERSION = 2;

const { controls, sound, look, general } = SettingsSchema.entries;
const shared = CabinetSettingsSchema.entries;

/** What the operator chooses. Every field has a default, so a new one needs no migration. */
export const KioskSettingsSchema = v.object({
  version: v.literal(KIOSK_SETTINGS_VERSION),
  pinHash: v.optional(v.nullable(PinHashSchema), null),
  title: v.optional(shared.title, ''),
  modes: v.optional(shared.modes, [...KIOSK_MODES]),
  beginner: v.optional(shared.beginner, true),
  timeLimit: v.optional(shared.timeLimit, 300),
  idle: v.optional(shared.idle, 45),
  price: v.optional(shared.price, 0),
  continues: v.optional(shared.continues, true),
  filterInitials: v.optional(shared.filterInitials, true),
  silentAttract: v.optional(shared.silentAttract, false),
  accent: v.optional(shared.accent, null),
  accent2: v.optional(shared.accent2, null),
  coinInputs: v.optional(CoinBindingsSchema, {}),
  controls,
  sound,
  look,
  general,
});

export type KioskSettings = v.InferOutput<typeof KioskSettingsSchema>;

export function defaultKioskSettings(): KioskSettings {
  return v.parse(KioskSettingsSchema, { version: KIOSK_SETTINGS_VERSION });
}

/** The settings that a server may see. The schema drops every other field, such as the PIN. */
export function cabinetSettingsOf(settings: KioskSettings): CabinetSettings {
  const { look, sound } = settings;
  return v.parse(CabinetSettingsSchema, { ...settings, theme: look.theme, volume: sound.master });
}

export function withChange(settings: KioskSettings, change: SettingsChange): KioskSettings {
  const { look, sound } = settings;
  const { theme = look.theme, volume = sound.master, ...rest } = change;
  return { ...settings, ...rest, look: { ...look, theme }, sound: { ...sound, master: volume } };
}
