import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { addMistyHills } from '../kit/misty-hills.ts';
import { ORCHARD } from './trees.ts';

const RANGES = 12;

/** Low banks carry the far trees, and ranges of hills stand behind them. They part before the far mountain. */
export function addBanks(kit: Kit): void {
  const banks = ORCHARD.map(([degrees, distance]) => ({
    foot: atBearing(degrees, distance),
    radius: 24,
    height: 4,
  }));
  const ranges = Array.from({ length: RANGES }, (_, n) => {
    const distance = n % 4 < 2 ? kit.random(290, 360) : kit.random(520, 680);
    const degrees = n % 2 ? 46 + n * 7 : -n * 10;
    return {
      foot: atBearing(degrees, distance),
      radius: distance * 0.38,
      height: distance * kit.random(0.13, 0.22),
    };
  });
  addMistyHills(kit, [...banks, ...ranges], (height) => (1 - height) ** 0.85);
}
