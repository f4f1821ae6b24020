import './bracket.css';
import { type EventMatch, isWonBy } from '../../../net/events/index.ts';
import type { Labels } from '../labels.ts';

export interface MatchesProps {
  labels: Labels;
  /** Without it the matches are only shown, as on air. */
  onChoose?(match: EventMatch): void;
}

/** A match that ended without play shows who was given it, where a score would mislead. */
export function scoreOf(match: EventMatch, side: number): string {
  const { status, ending, wins } = match;
  if (ending && ending !== 'played' && ending !== 'corrected')
    return outcomeOf(match, side) === 'won' ? '✓' : '✗';
  return status === 'playing' || status === 'done' || wins[0] + wins[1] > 0 ? String(wins[side]) : '';
}

export function outcomeOf(match: EventMatch, side: number): 'won' | 'lost' | undefined {
  if (match.status === 'done') return isWonBy(match, match.sides[side]) ? 'won' : 'lost';
}

/** Two lines: each side's seed, name and score. */
export function MatchCard({ labels, match, onChoose }: MatchesProps & { match: EventMatch }) {
  const Tag = onChoose ? 'button' : 'div';
  return (
    <Tag
      class="match-card"
      data-match={match.id}
      data-status={match.status}
      onClick={onChoose && (() => onChoose(match))}
    >
      <span class="match-id">{match.id}</span>
      {match.sides.map((id, side) => (
        <span
          key={side}
          class={id === null ? 'match-side open' : 'match-side'}
          data-outcome={outcomeOf(match, side)}
        >
          <small>{labels.entrant(id)?.seed}</small>
          <bdi>{labels.side(match, side)}</bdi>
          <b>{scoreOf(match, side)}</b>
        </span>
      ))}
      {onChoose && <span class="unseen">{labels.status(match)}</span>}
    </Tag>
  );
}
