import { HANDICAP, hasHandicaps, type Setup } from '../../game/index.ts';
import type { Options } from '../../shell/options.ts';

/** Each seat's team. One number deals the seats out to that many teams in turn, and several are the teams' sizes. */
export function dealTeams(teams: readonly number[], seats: number): number[] {
  if (teams.length === 1) return Array.from({ length: seats }, (_, seat) => seat % teams[0]);
  return teams.flatMap((size, team) => Array<number>(size).fill(team));
}

/** The teams and handicaps that a link's options ask for. The last handicap holds for the seats after it. */
export function lineUpOf(
  { teams, handicap = [] }: Pick<Options, 'teams' | 'handicap'>,
  seats: number,
): Pick<Setup, 'teams' | 'handicaps'> {
  const handicaps = Array.from(
    { length: seats },
    (_, seat) => handicap[seat] ?? handicap.at(-1) ?? HANDICAP.none,
  );
  return { ...(teams && { teams: dealTeams(teams, seats) }), ...(hasHandicaps(handicaps) && { handicaps }) };
}

/** How many seats the `teams` option needs, at least. */
export function seatsFor(teams: readonly number[]): number {
  return teams.reduce((sum, size) => sum + size, 0);
}
