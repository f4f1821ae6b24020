import { rate } from 'openskill';
import { PROVISIONAL_CEILING, SETTLING_OPPONENTS } from '../net/index.ts';

/** `deviation` is the uncertainty of `rating`, and `met` has the ids of the first settled opponents. */
export interface Rating {
  rating: number;
  deviation: number;
  met: readonly string[];
}

export interface Opponent extends Omit<Rating, 'met'> {
  id: string;
  kind: 'provisional' | 'settled' | 'bot';
}

export const FIRST_RATING: Rating = { rating: 1500, deviation: 250, met: [] };

/**
 * `beta` is the luck in one round, and `tau` how far skill may drift from one round to the next. With these, a
 * regular's deviation comes to rest near 60, and a lead of 400 points wins nine rounds in ten, as in the Elo system.
 */
const MODEL = { beta: 110, tau: 6 };
const BOT_DEVIATION = 60;

export function isSettled({ met }: Pick<Rating, 'met'>): boolean {
  return met.length >= SETTLING_OPPONENTS;
}

export function asOpponent(id: string, own: Rating): Opponent {
  return {
    id,
    rating: own.rating,
    deviation: own.deviation,
    kind: isSettled(own) ? 'settled' : 'provisional',
  };
}

/** A bot's rating never moves. Each match against one counts as another opponent, so a server's first player can settle. */
export function botOpponent(matchId: string, rating: number): Opponent {
  return { id: matchId, rating, deviation: BOT_DEVIATION, kind: 'bot' };
}

/** A rating after one round, in which its player scored 1 for a win, 0 for a loss or a half for a draw. */
export function rateRound(own: Rating, opponent: Opponent, score: number): Rating {
  const { id, kind } = opponent;
  const isNew = !own.met.includes(id);
  // The match in which a rating settles still counts to its end.
  if (isSettled(own) && kind !== 'settled' && isNew) return own;
  const sides = [own, opponent].map(({ rating, deviation }) => [{ mu: rating, sigma: deviation }]);
  const [[{ mu, sigma }]] = rate(sides, { ...MODEL, score: [score, 1 - score] });
  if (kind === 'provisional')
    return { ...own, rating: Math.min(mu, Math.max(own.rating, PROVISIONAL_CEILING)), deviation: sigma };
  // A bot counts once it is beaten, or throw-away players could settle by leaving three matches.
  const counts = isNew && !isSettled(own) && (kind !== 'bot' || score === 1);
  return { rating: mu, deviation: sigma, met: counts ? [...own.met, id] : own.met };
}
