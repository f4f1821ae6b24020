import { isWonBy, type Standing } from '../../net/events/index.ts';
import type { Bracket } from './bracket.ts';

type Tally = Omit<Standing, 'name' | 'rank'>;

function tallyOf(bracket: Bracket, entrant: number): Tally {
  const tally = { entrant, playing: false, wins: 0, losses: 0, roundsWon: 0, roundsLost: 0 };
  for (const match of bracket.matchesOf(entrant)) {
    const side = match.sides.indexOf(entrant);
    if (match.winner === null) tally.playing = !bracket.outs.has(entrant);
    else if (isWonBy(match, entrant)) tally.wins++;
    else tally.losses++;
    tally.roundsWon += match.wins[side];
    tally.roundsLost += match.wins[1 - side];
  }
  return tally;
}

/** Whoever is knocked out ranks behind all who last longer, and level with the others who go out in that round. */
function eliminationRanks(bracket: Bracket): number[] {
  const knockOuts = bracket.layout.slots.filter(
    ({ group }) => group === (bracket.settings.format === 'double' ? 'losers' : 'winners'),
  );
  return bracket.seeds.map((entrant) => {
    const last = bracket.matchesOf(entrant).at(-1);
    if (!last || last.winner === null || last.winner === entrant) return 1;
    if (last.group === 'final') return 2;
    return bracket.seeds.length + 1 - knockOuts.filter(({ round }) => round <= last.round).length;
  });
}

/** By wins, then wins among those who are level, the difference in rounds, and rounds won. At the end, seeds decide. */
function roundRobinRanks(bracket: Bracket, tallies: Tally[]): number[] {
  const winsOf = new Map(tallies.map(({ entrant, wins }) => [entrant, wins]));
  const merits = tallies.map(({ entrant, wins, roundsWon, roundsLost }, seed) => {
    const amongLevel = bracket
      .matchesOf(entrant)
      .filter((match) => isWonBy(match, entrant) && match.sides.every((id) => winsOf.get(id ?? 0) === wins));
    return [wins, amongLevel.length, roundsWon - roundsLost, roundsWon, bracket.finished ? -seed : 0];
  });
  const isAhead = (a: number[], b: number[]) => {
    const differing = a.findIndex((merit, n) => merit !== b[n]);
    return differing >= 0 && a[differing] > b[differing];
  };
  return merits.map((own) => 1 + merits.filter((other) => isAhead(other, own)).length);
}

/** The best first. Those who are disqualified come last, and everyone behind them moves up. */
export function standingsOf(bracket: Bracket, nameOf: (entrant: number) => string): Standing[] {
  const { seeds, outs, settings } = bracket;
  const tallies = seeds.map((entrant) => tallyOf(bracket, entrant));
  const ranks =
    settings.format === 'round-robin' ? roundRobinRanks(bracket, tallies) : eliminationRanks(bracket);
  const isDisqualified = (seed: number) => outs.get(seeds[seed])?.how === 'disqualified';
  const vacated = ranks.filter((_, seed) => isDisqualified(seed));
  const rankOf = (seed: number) =>
    isDisqualified(seed)
      ? seeds.length + 1 - vacated.length
      : ranks[seed] - vacated.filter((rank) => rank < ranks[seed]).length;
  return tallies
    .map((tally, seed) => ({ rank: rankOf(seed), name: nameOf(tally.entrant), ...tally }))
    .sort((a, b) => a.rank - b.rank);
}
