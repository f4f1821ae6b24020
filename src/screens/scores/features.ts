// Which record game the television shows next.
import { KIOSK_MODES, type KioskMode } from '../../net/arcade/modes.ts';
import { tablesOf } from '../../net/arcade/scores.ts';
import type { SharedScore } from '../../net/arcade/venue.ts';

export interface Feature {
  score: SharedScore;
  /** Why it is shown. `newRecord` has been set while the television was on. */
  as: 'record' | 'bestToday' | 'newRecord';
}

/** For each mode that has scores, its record and then, if that is another game, today's best. */
export function featuresOf(scores: readonly SharedScore[], now: number, only?: KioskMode): Feature[] {
  return (only ? [only] : KIOSK_MODES).flatMap((mode) => {
    const { allTime, today } = tablesOf(scores, mode, now);
    const features = allTime.slice(0, 1).map((score): Feature => ({ score, as: 'record' }));
    if (today.length > 0 && today[0] !== allTime[0]) features.push({ score: today[0], as: 'bestToday' });
    return features;
  });
}

/** The feature `by` places from the one on show, round and round. If that one has gone, its mode's record. */
export function featureAfter(
  features: Feature[],
  shown: Feature | undefined,
  by: number,
): Feature | undefined {
  const at = features.findIndex(({ score }) => score.entry === shown?.score.entry);
  if (at >= 0) return features.at((at + by) % features.length);
  return features.find(({ score }) => score.mode === shown?.score.mode) ?? features.at(0);
}
