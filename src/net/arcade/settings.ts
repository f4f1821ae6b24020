import * as v from 'valibot';
import themes from '../../../assets/themes.json';
import { wholeNumber } from '../../game/index.ts';
import { KIOSK_MODES } from './modes.ts';

export const MAX_TITLE_LENGTH = 24;
/** Seconds. */
export const IDLE_RANGE = [1, 3600] as const;
/** Coins for a game. */
export const PRICE_RANGE = [0, 20] as const;

/** What the operator's menus offer, in seconds. The schema takes the values between these too. */
export const TIME_LIMITS = [60, 120, 180, 300, 600, 900, null];
export const IDLE_TIMES = [15, 30, 45, 60, 90, 120, 300];

const Color = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as #14d2f5'));

/** A cabinet's settings that can also be changed from afar. Its PIN, controls and pictures cannot. */
export const CabinetSettingsSchema = v.object({
  /** Empty shows the game's logo. */
  title: v.pipe(v.string(), v.maxCodePoints(MAX_TITLE_LENGTH)),
  modes: v.pipe(v.array(v.picklist(KIOSK_MODES)), v.minLength(1), v.maxLength(KIOSK_MODES.length)),
  /** Whether the beginner's game is offered, ahead of the modes. */
  beginner: v.boolean(),
  /** Seconds that a game may last, or null for no limit. */
  timeLimit: v.nullable(wholeNumber(1)),
  idle: wholeNumber(...IDLE_RANGE),
  /** 0 is free play. */
  price: wholeNumber(...PRICE_RANGE),
  continues: v.boolean(),
  filterInitials: v.boolean(),
  silentAttract: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  theme: v.picklist(themes.map(({ id }) => id)),
  /** The colours of headings and panels. Null leaves one to the theme. */
  accent: v.nullable(Color),
  accent2: v.nullable(Color),
});
export type CabinetSettings = v.InferOutput<typeof CabinetSettingsSchema>;

/** The settings that an operator has changed. */
export const SettingsChangeSchema = v.partial(CabinetSettingsSchema);
export type SettingsChange = Partial<CabinetSettings>;
