import { danger, type Game, winsToBeat } from '../../../game/index.ts';
import type { EventMatch } from '../../../net/events/index.ts';
import { winChance } from '../../../play/spectating/win-chance.ts';
import type { Labels } from '../../events/labels.ts';

/** By side: whether winning the next round takes the match. */
export function matchPoints(firstTo: number, winByTwo: boolean, wins: readonly number[]): boolean[] {
  return wins.map((won, side) => won + 1 >= winsToBeat({ firstTo, winByTwo }, [wins[1 - side]]));
}

/** Whether a side that wins this match is the champion. Whoever came through the losers' bracket has to win twice. */
export function playsForTitle({ group, round, from }: EventMatch, side: number, { view }: Labels): boolean {
  const unbeaten = from[side]?.as === 'winner' && from[side].match.startsWith('W');
  return group === 'final' && (view.settings.format === 'single' || round === 2 || unbeaten);
}

/** What a match means, as far as the bracket and the score tell. */
export function stakesOf(match: EventMatch, labels: Labels, wins: readonly number[] = match.wins): number {
  const { group, round, sides, firstTo } = match;
  const { view, roundCounts } = labels;
  const entrants = sides.map((id) => labels.entrant(id));
  const seeds = entrants.map((entrant) => entrant?.seed ?? view.entrants.length);
  const lateness = group === 'final' ? 3 : (2 * round) / (roundCounts[group] ?? round);
  const people = entrants.filter((entrant) => entrant?.level === null).length;
  const atMatchPoint = matchPoints(firstTo, view.settings.winByTwo, wins).filter(Boolean).length;
  const upset = (wins[0] - wins[1]) * (seeds[0] - seeds[1]) > 0;
  const favourite = 1 / Math.min(...seeds);
  return lateness + 1.5 * people + 0.9 * atMatchPoint + (upset ? 0.7 : 0) + 0.3 * favourite;
}

/** What the wells add: a round is tense while it is open, and someone is near the top. */
export function tensionOf([first, second]: readonly Game[]): number {
  const openness = 1 - Math.abs(2 * winChance(first, second) - 1);
  return 1.5 * openness + 2 * Math.max(danger(first), danger(second));
}
