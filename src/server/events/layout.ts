import { makePairs, makeRoundRobinMatches } from 'brackets-manager/dist/helpers.js';
import { defaultMinorOrdering, ordering } from 'brackets-manager/dist/ordering.js';
import type { BracketPlace, EventFormat, Pair, PlayerView } from '../../net/events/index.ts';

// Who meets whom. An event's log names matches by their ids, so a format's layout must never change.

/** What fills one side of a match. Seeds count from 0. */
export type Source = { seed: number } | { match: string; as: 'winner' | 'loser' };

export interface Slot extends BracketPlace {
  sources: Pair<Source>;
}

export interface Layout {
  /** Each comes after the ones that fill it. */
  slots: Slot[];
  byes: (BracketPlace & { source: Source | null })[];
  roundCounts: PlayerView['roundCounts'];
}

/** The second final of a double elimination, for when the first has given the unbeaten player one loss. */
export const RESET = 'F2-1';

/** Null stands for an empty place. */
type Line = (Source | null)[];

/** Adds a round in which neighbours of `line` meet. Whoever has no opponent has a bye. */
function addRound(layout: Layout, group: BracketPlace['group'], round: number, line: Line) {
  const [winners, losers]: Line[] = [[], []];
  layout.roundCounts[group] = round;
  for (const [n, [first, second]] of makePairs(line).entries()) {
    const [id, number] = [`${group[0].toUpperCase()}${round}-${n + 1}`, n + 1];
    if (first && second) layout.slots.push({ id, group, round, number, sources: [first, second] });
    else layout.byes.push({ id, group, round, number, source: first ?? second });
    winners.push(first && second ? { match: id, as: 'winner' } : (first ?? second));
    losers.push(first && second ? { match: id, as: 'loser' } : null);
  }
  return { winners, losers };
}

/** The best seeds get the byes, and meet each other last. */
function firstLine(players: number): Line {
  const size = 2 ** Math.ceil(Math.log2(players));
  return ordering.inner_outer(Array.from({ length: size }, (_, seed) => (seed < players ? { seed } : null)));
}

function addSingleElimination(layout: Layout, players: number): void {
  let line = firstLine(players);
  for (let round = 1; line.length > 2; round++) line = addRound(layout, 'winners', round, line).winners;
  addRound(layout, 'final', 1, line);
}

function addDoubleElimination(layout: Layout, players: number): void {
  const first = firstLine(players);
  // These orders put off rematches. The library has none for more than 128 places.
  const dropOrders = defaultMinorOrdering[Math.min(first.length, 128)];
  let { winners: upper, losers: lower } = addRound(layout, 'winners', 1, first);
  for (let round = 2; upper.length > 1; round++) {
    const survivors = addRound(layout, 'losers', 2 * round - 3, lower).winners;
    const { winners, losers } = addRound(layout, 'winners', round, upper);
    const dropped = ordering[dropOrders[round - 1] ?? 'natural'](losers);
    const meeting = dropped.flatMap((source, n) => [source, survivors[n]]);
    lower = addRound(layout, 'losers', 2 * round - 2, meeting).winners;
    upper = winners;
  }
  const final = addRound(layout, 'final', 1, [...upper, ...lower]);
  addRound(layout, 'final', 2, [...final.losers, ...final.winners]);
}

function addRoundRobin(layout: Layout, players: number): void {
  const seeds = Array.from({ length: players }, (_, seed) => ({ seed }));
  for (const [n, pairs] of makeRoundRobinMatches(seeds).entries()) {
    const line = pairs.flatMap((pair) => pair.toSorted((a, b) => a.seed - b.seed));
    addRound(layout, 'pool', n + 1, line);
  }
}

const FORMATS = { single: addSingleElimination, double: addDoubleElimination, 'round-robin': addRoundRobin };

export function layoutOf(format: EventFormat, players: number): Layout {
  const layout: Layout = { slots: [], byes: [], roundCounts: {} };
  FORMATS[format](layout, players);
  return layout;
}
