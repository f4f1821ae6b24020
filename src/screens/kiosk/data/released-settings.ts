import * as v from 'valibot';
import { KIOSK_MODES } from '../../../net/arcade/modes.ts';
import { COIN_INPUTS } from '../credits/coin-inputs.ts';
import { hashPin, PIN_LENGTH } from './pin.ts';
import { type KioskSettings, KioskSettingsSchema } from './settings.ts';

const MODES_OF_V1 = ['sprint', 'marathon', 'blitz', 'dig', 'versus', 'duel', 'jump'] as const;

/** Format 1 held the PIN as it was typed, and knew neither coins nor branding. */
export const SettingsV1Schema = v.object({
  ...v.pick(KioskSettingsSchema, [
    'title',
    'modes',
    'timeLimit',
    'idle',
    'silentAttract',
    'controls',
    'sound',
    'look',
    'general',
  ]).entries,
  version: v.literal(1),
  pin: v.optional(v.nullable(v.pipe(v.string(), v.digits(), v.length(PIN_LENGTH))), null),
});

/** Lays a row of format 1 over `base`, which supplies what that format lacks. */
export function upgradeSettings(
  { version: _, pin, ...kept }: v.InferOutput<typeof SettingsV1Schema>,
  base: KioskSettings,
): KioskSettings {
  // An operator who chose among the modes gets no new ones unasked.
  const offersAll = MODES_OF_V1.every((mode) => kept.modes.includes(mode));
  const gameKeys = Object.values(kept.controls).flatMap(({ keys }) => Object.values(keys).flat());
  const coinInputs = structuredClone(base.coinInputs);
  for (const input of COIN_INPUTS)
    if (gameKeys.some((key) => key === coinInputs[input].keys)) coinInputs[input].keys = null;
  return {
    ...base,
    ...kept,
    pinHash: pin ? hashPin(pin) : base.pinHash,
    modes: offersAll ? [...KIOSK_MODES] : kept.modes,
    beginner: offersAll && base.beginner,
    coinInputs,
  };
}
