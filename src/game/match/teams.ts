import type { Setup } from '../engine/state.ts';

export const MAX_TEAMS = 6;

/** Each seat's team. It is undefined where every player is on their own. */
export type Teams = readonly number[] | undefined;

/** A side is what wins or loses: a seat's team, or without teams the seat itself. */
export function sideOf(teams: Teams, seat: number): number {
  return teams?.[seat] ?? seat;
}

export function areOpponents(teams: Teams, a: number, b: number): boolean {
  return sideOf(teams, a) !== sideOf(teams, b);
}

/** Ranks each seat from 1, by the number of sides that have a seat ahead of it. */
export function rankSides(teams: Teams, seats: number, isAhead: (a: number, b: number) => boolean): number[] {
  const all = Array.from({ length: seats }, (_, seat) => seat);
  const own = all.map((seat) => {
    const ahead = all.filter((other) => areOpponents(teams, other, seat) && isAhead(other, seat));
    return 1 + new Set(ahead.map((other) => sideOf(teams, other))).size;
  });
  if (!teams) return own;
  // A team is as good as its best seat.
  return all.map((seat) => Math.min(...own.filter((_, mate) => !areOpponents(teams, mate, seat))));
}

/** Whether a setup's lists by seat, where it has them, are as long as its round. */
export function coversSeats({ teams, handicaps }: Setup, seats: number): boolean {
  return (teams?.length ?? seats) === seats && (handicaps?.length ?? seats) === seats;
}
