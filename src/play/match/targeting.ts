import { TARGETINGS, type Targeting } from '../../game/index.ts';

/** T and a pad's right trigger change the targeting, unless they are bound. */
export const AIM_CONTROLS = ['KeyT', 'button7'];

export function nextTargeting(targeting: Targeting): Targeting {
  return TARGETINGS[(TARGETINGS.indexOf(targeting) + 1) % TARGETINGS.length];
}
