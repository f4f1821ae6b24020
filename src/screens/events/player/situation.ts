import { type Entrant, type EventMatch, isUnconfirmed, type PlayerView } from '../../../net/events/index.ts';

/** Where a player stands, as one word that picks the page's headline. */
export type Situation =
  | 'signedUp'
  | 'checkIn'
  | 'checkedIn'
  | 'missedStart'
  | 'disqualified'
  | 'withdrew'
  | 'champion'
  | 'placed'
  | 'played'
  | 'waiting'
  | 'next'
  | 'held'
  | 'called'
  | 'confirmed'
  | 'entering'
  | 'left';

export function situationOf(view: PlayerView, leftRoom: string | null): Situation {
  const { phase, self, match, standing, settings } = view;
  if (phase === 'signup') return self.checkedIn ? 'checkedIn' : settings.openCheckIn ? 'checkIn' : 'signedUp';
  if (!standing) return 'missedStart';
  if (self.out) return self.out;
  if (!match && phase === 'finished' && standing.rank === 1) return 'champion';
  // In a round robin, the matches of others can still move a player's rank.
  if (!match) return phase === 'running' && settings.format === 'round-robin' ? 'played' : 'placed';
  if (isUnconfirmed(view)) return 'called';
  if (match.watchKey !== null && match.watchKey === leftRoom) return 'left';
  if (match.status === 'held' || view.held) return 'held';
  if (match.status === 'called') return 'confirmed';
  if (match.status === 'playing') return 'entering';
  return match.status === 'ready' ? 'next' : 'waiting';
}

export function opponentIn({ sides }: EventMatch, { self, opponents }: PlayerView): Entrant | undefined {
  return opponents.find(({ id }) => id !== self.id && sides.includes(id));
}
