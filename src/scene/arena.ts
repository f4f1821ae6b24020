import { VISIBLE_ROWS } from '../game/index.ts';
import { clamp01 } from './motion.ts';
import { TERRACE_WIDTH } from './wells/case-geometry.ts';
import type { Stand } from './wells/stand.ts';

/** The amphitheatre curves around this point, which lies in the space that every world keeps clear. */
const CENTRE = { y: 1.4, z: 17 };
const MAX_ARC = 2.7;
const MAX_CELL = 0.62;
const INNER_RADIUS = { few: 14, many: 19 };
/** In cells: how far each tier lies behind and above the one before it. */
const TIER = { back: 11, up: 26.5 };

function tiersFor(wells: number): number {
  return wells > 56 ? 4 : wells > 30 ? 3 : wells > 6 ? 2 : 1;
}

/** Places for this many wells in the tiers of an amphitheatre, from the lowest tier's left end. Fewer wells stand larger. */
export function arenaStands(wells: number): Stand[] {
  const tiers = tiersFor(wells);
  const widest = Math.ceil(wells / tiers);
  const radius = INNER_RADIUS.few + (INNER_RADIUS.many - INNER_RADIUS.few) * clamp01(wells / 72);
  const cell = Math.min(MAX_CELL / Math.sqrt(tiers), (radius * MAX_ARC) / widest / TERRACE_WIDTH);
  return Array.from({ length: tiers }, (_, tier) => {
    // The wells that do not divide evenly go to the upper tiers, which are longer.
    const count = Math.floor((wells + tier) / tiers);
    const distance = radius + tier * TIER.back * cell;
    return Array.from({ length: count }, (_, place): Stand => {
      const angle = ((place - (count - 1) / 2) * TERRACE_WIDTH * cell) / distance;
      const y = CENTRE.y + (tier * TIER.up + VISIBLE_ROWS / 8) * cell;
      return {
        x: Math.sin(angle) * distance,
        y,
        z: CENTRE.z - Math.cos(angle) * distance,
        yaw: -angle,
        cell,
      };
    });
  }).flat();
}
