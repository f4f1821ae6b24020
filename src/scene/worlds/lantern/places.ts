import { atBearing } from '../kit/layout.ts';

export const PAGODA = atBearing(25, 138);
export const SECOND_PAGODA = atBearing(-62, 190);
export const BRIDGE = atBearing(-24.5, 96);
export const BRIDGE_HEIGHT = 9.6;
/** The height of the terraces that the pagodas stand on. */
export const TERRACE_HEIGHT = 3;
