import { BEST_MODES, MATCH_MODES, type MatchMode } from '../../game/index.ts';

/** The modes that have score tables. */
export const KIOSK_MODES = [...BEST_MODES, ...MATCH_MODES, 'jump'] as const;
export type KioskMode = (typeof KIOSK_MODES)[number];

/** All that a cabinet can offer, in the order of its cards. The beginner's game shows where pieces fit, so it has no table. */
export const KIOSK_GAMES = ['beginner', ...KIOSK_MODES] as const;
export type KioskGameName = (typeof KIOSK_GAMES)[number];

export function isMatch(mode: KioskGameName): mode is MatchMode {
  return MATCH_MODES.some((other) => other === mode);
}
