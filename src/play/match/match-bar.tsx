import './match.css';
import type { ComponentChildren } from 'preact';
import { type Targeting, type Teams, winnersOf } from '../../game/index.ts';
import { keyLabel } from '../../input/index.ts';
import type { RoundPresenter } from '../round-presenter.ts';
import { nextTargeting } from './targeting.ts';
import { TeamStrip, teamName, teamScoresOf } from './teams.tsx';
import { t } from './text.ts';

interface MatchBarProps {
  presenter: RoundPresenter;
  /** This is left out where the player cannot choose a target. */
  targeting?: Targeting;
  onAim(targeting: Targeting): void;
  children?: ComponentChildren;
}

/** The bar over a round of more than two wells, which says how many are left and whom the player attacks. */
export function MatchBar({ presenter, targeting, onAim, children }: MatchBarProps) {
  const standing = presenter.standing.value;
  const scores = teamScoresOf(presenter.seats.map(({ panel }) => panel));
  const series = (presenter.seats[0]?.panel.wins.value?.of ?? 1) > 1;
  return (
    <div class="match-bar">
      {scores.length > 0 && <TeamStrip scores={scores} series={series} />}
      <strong class={scores.length > 0 ? 'unseen' : undefined} data-stat="standing" data-value={standing}>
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
  teams?: Teams;
}

export function verdictOf({ names, places, self, teams }: Verdict): string {
  const winners = winnersOf(places, teams);
  const [winner] = winners;
  if (winners.length === 0) return t('draw');
  if (teams)
    return self !== undefined && winners.includes(self)
      ? t('yourTeamWins')
      : t('teamWins', { team: teamName(teams[winner]) });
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
