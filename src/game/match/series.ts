import { winnersOf } from './standings.ts';
import { areOpponents, rankSides, type Teams } from './teams.ts';

/** Rounds played until somebody has won `firstTo` of them. Rooms, local matches and the kiosk all use this rule. */
export interface Series {
  firstTo: number;
  /** Whether the champion must also lead by two rounds. It does not make a single round into a series. */
  winByTwo?: boolean;
  /** By seat. Every seat of a team has the team's wins. */
  wins: number[];
  teams?: Teams;
}

/** Where a series stands after one of its rounds. The lists go by seat. */
export interface RoundResult {
  /** The places in this round alone. */
  places: number[];
  wins: number[];
  /** The places in the series. After the last round, these are the places to show and to store. */
  standings: number[];
  /** The seat that has won the series, or the first seat of the team that has. */
  champion: number | null;
  /** Whether another round follows. */
  continues: boolean;
}

export const MAX_FIRST_TO = 15;

export function createSeries(players: number, firstTo: number, winByTwo = false, teams?: Teams): Series {
  return { firstTo, winByTwo, wins: Array.from({ length: players }, () => 0), ...(teams && { teams }) };
}

/** A draw counts for nobody. */
export function countRound(series: Series, places: readonly number[]): void {
  for (const winner of winnersOf(places, series.teams)) series.wins[winner]++;
}

/** The wins that would take the series from players who have `others`. */
export function winsToBeat(
  { firstTo, winByTwo }: Pick<Series, 'firstTo' | 'winByTwo'>,
  others: readonly number[],
): number {
  return winByTwo && firstTo > 1 ? Math.max(firstTo, ...others.map((wins) => wins + 2)) : firstTo;
}

/** The wins with which the leader takes the series, as the score stands. */
export function winsNeeded(series: Series): number {
  const { wins, teams } = series;
  const leader = wins.indexOf(Math.max(...wins));
  return winsToBeat(
    series,
    wins.filter((_, seat) => areOpponents(teams, seat, leader)),
  );
}

export function championOf(series: Series): number | null {
  const needed = winsNeeded(series);
  const seat = series.wins.findIndex((wins) => wins >= needed);
  return seat < 0 ? null : seat;
}

/** Ranks seats by rounds won, and then by their places in the last round. Seats that are level on both share a place. */
export function seriesStandings(
  wins: readonly number[],
  lastPlaces: readonly number[],
  teams?: Teams,
): number[] {
  const isAhead = (a: number, b: number) => (wins[a] - wins[b] || lastPlaces[b] - lastPlaces[a]) > 0;
  return rankSides(teams, wins.length, isAhead);
}

/** Counts a round, and says what follows from it. A single round may end in a draw, but a longer series plays on. */
export function judgeRound(series: Series, places: readonly number[]): RoundResult {
  countRound(series, places);
  const champion = championOf(series);
  return {
    places: [...places],
    wins: [...series.wins],
    standings: seriesStandings(series.wins, places, series.teams),
    champion,
    continues: champion === null && series.firstTo > 1,
  };
}
