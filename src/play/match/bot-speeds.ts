import { t } from './text.ts';

/** The pieces a second that the menus offer for a bot. Null is its level's own. */
export const BOT_SPEEDS = [null, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8];

export function botSpeedName(speed: number | null): string {
  return speed === null ? t('levelSpeed') : t('piecesPerSecond', { count: speed });
}
