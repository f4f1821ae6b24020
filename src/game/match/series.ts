import { winnerOf } from './standings.ts';

/** Rounds played until somebody has won `firstTo` of them. Rooms, local matches and the kiosk all use this rule. */
export interface Series {
  firstTo: number;
  /** Whether the champion must also lead by two rounds. It does not make a single round into a series. */
  winByTwo?: boolean;
  /** By seat. */
  wins: number[];
}

/** Where a series stands after one of its rounds. The lists go by seat. */
export interface RoundResult {
  /** The places in this round alone. */
  places: number[];
  wins: number[];
  /** The places in the series. After the last round, these are the places to show and to store. */
  standings: number[];
  /** The seat that has won the series. */
  champion: number | null;
  /** Whether another round follows. */
  continues: boolean;
}

export const MAX_FIRST_TO = 15;

export function createSeries(players: number, firstTo: number, winByTwo = false): Series {
  return { firstTo, winByTwo, wins: Array.from({ length: players }, () => 0) };
}

/** A draw counts for nobody. */
export function countRound(series: Series, places: readonly number[]): void {
  const winner = winnerOf(places);
  if (winner !== null) series.wins[winner]++;
}

/** The wins that would take the series from players who have `others`. */
export function winsToBeat({ firstTo, winByTwo }: Omit<Series, 'wins'>, others: readonly number[]): number {
  return winByTwo && firstTo > 1 ? Math.max(firstTo, ...others.map((wins) => wins + 2)) : firstTo;
}

/** The wins with which the leader takes the series, as the score stands. */
export function winsNeeded(series: Series): number {
  return winsToBeat(series, series.wins.toSorted((a, b) => b - a).slice(1));
}

export function championOf(series: Series): number | null {
  const needed = winsNeeded(series);
  const seat = series.wins.findIndex((wins) => wins >= needed);
  return seat < 0 ? null : seat;
}

/** Ranks seats by rounds won, and then by their places in the last round. Seats that are level on both share a place. */
export function seriesStandings(wins: readonly number[], lastPlaces: readonly number[]): number[] {
  const isAhead = (a: number, b: number) => (wins[a] - wins[b] || lastPlaces[b] - lastPlaces[a]) > 0;
  return wins.map((_, seat) => 1 + wins.filter((_, other) => isAhead(other, seat)).length);
}

/** Counts a round, and says what follows from it. A single round may end in a draw, but a longer series plays on. */
export function judgeRound(series: Series, places: readonly number[]): RoundResult {
  countRound(series, places);
  const champion = championOf(series);
  return {
    places: [...places],
    wins: [...series.wins],
    standings: seriesStandings(series.wins, places),
    champion,
    continues: champion === null && series.firstTo > 1,
  };
}
