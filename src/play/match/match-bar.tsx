import './match.css';
import type { ComponentChildren } from 'preact';
import { type Targeting, winnerOf } from '../../game/index.ts';
import { keyLabel } from '../../input/index.ts';
import { nextTargeting } from './targeting.ts';
import { t } from './text.ts';

interface MatchBarProps {
  standing: number;
  /** This is left out where the player cannot choose a target. */
  targeting?: Targeting;
  onAim(targeting: Targeting): void;
  children?: ComponentChildren;
}

/** The bar over a round of more than two wells, which says how many are left and whom the player attacks. */
export function MatchBar({ standing, targeting, onAim, children }: MatchBarProps) {
  return (
    <div class="match-bar">
      <strong data-stat="standing" data-value={standing}>
        {t('standing', { count: standing })}
      </strong>
      {targeting && (
        <button type="button" tabIndex={-1} data-action="aim" onClick={() => onAim(nextTargeting(targeting))}>
          <kbd>{keyLabel('KeyT')}</kbd> {t('targeting')}: <b>{t(targeting)}</b>
        </button>
      )}
      {children}
    </div>
  );
}

export interface Verdict {
  names: readonly string[];
  /** By seat. */
  places: readonly number[];
  /** The seat of the one player at this screen. */
  self?: number;
}

export function verdictOf({ names, places, self }: Verdict): string {
  const winner = winnerOf(places);
  if (winner === null) return t('draw');
  if (winner === self) return t('youWin');
  return self !== undefined && places.length === 2
    ? t('youLose')
    : t('wins', { name: `\u2068${names[winner]}\u2069` });
}

/** Names the winner of a round while the series goes on. */
export function RoundBanner(verdict: Verdict) {
  return (
    <p class="round-banner" role="status">
      {verdictOf(verdict)}
      <small>{t('nextRound')}</small>
    </p>
  );
}
