import type { Course, Leg } from '../../game/index.ts';

/** The legs of a course that follow each other in one world. */
export interface Visit {
  world: string;
  /** The game's count of lines at its start, and at its end. */
  from: number;
  until: number;
  legs: (Leg & { from: number })[];
}

export function visitsOf({ legs }: Course): Visit[] {
  const visits: Visit[] = [];
  for (const [n, leg] of legs.entries()) {
    const from = legs[n - 1]?.until ?? 0;
    if (leg.world !== legs[n - 1]?.world) visits.push({ world: leg.world, from, until: from, legs: [] });
    const visit = visits[visits.length - 1];
    visit.until = leg.until;
    visit.legs.push({ ...leg, from });
  }
  return visits;
}

/** How many visits are complete with this many lines cleared. */
export function visitsDone(visits: readonly Visit[], lines: number): number {
  return visits.filter(({ until }) => until <= lines).length;
}
