import type {
  BracketPlace,
  Entrant,
  EventFormat,
  EventMatch,
  EventView,
  PlayerView,
  Standing,
} from '../../net/events/index.ts';
import { t } from './text.ts';

type RoundCounts = PlayerView['roundCounts'];

export function roundName(
  { group, round }: Pick<BracketPlace, 'group' | 'round'>,
  counts: RoundCounts,
  format: EventFormat,
): string {
  const after = (counts[group] ?? round) - round;
  if (group === 'pool') return t('round', { round });
  if (group === 'losers') return after === 0 ? t('losersFinal') : t('losersRound', { round });
  if (format === 'double') {
    if (group === 'final') return t(round === 1 ? 'grandFinal' : 'reset');
    return t((['winnersFinal', 'winnersSemiFinal'] as const)[after] ?? 'winnersRound', { round });
  }
  if (group === 'final') return t('final');
  return t((['semiFinal', 'quarterFinal'] as const)[after] ?? 'roundOf', { count: 2 ** (after + 2) });
}

export const isUnderWayOrHeld = ({ status }: EventMatch) =>
  status === 'playing' || status === 'called' || status === 'held';

/** Finds and names the entrants, matches and rounds of one view of an event. */
export class Labels<View extends EventView = EventView> {
  readonly roundCounts: RoundCounts = {};
  /** The matches that have a room. */
  readonly playing: EventMatch[];
  private readonly underWay: EventMatch[];
  private readonly matches: Map<string | null | undefined, EventMatch>;
  private readonly entrants: Map<number | null, Entrant>;

  constructor(readonly view: View) {
    this.playing = view.matches.filter(({ watchKey }) => watchKey !== null);
    this.underWay = view.matches.filter(isUnderWayOrHeld);
    this.matches = new Map(view.matches.map((match) => [match.id, match]));
    this.entrants = new Map(view.entrants.map((entrant) => [entrant.id, entrant]));
    for (const { group, round } of [...view.byes, ...view.matches])
      this.roundCounts[group] = Math.max(round, this.roundCounts[group] ?? 0);
  }

  match(id: string | null | undefined): EventMatch | undefined {
    return this.matches.get(id);
  }

  entrant(id: number | null): Entrant | undefined {
    return this.entrants.get(id);
  }

  standing(id: number): Standing | undefined {
    return this.view.standings.find(({ entrant }) => entrant === id);
  }

  /** The match that an entrant is called to, playing or held in. */
  underWayFor(id: number): EventMatch | undefined {
    return this.underWay.find(({ sides }) => sides.includes(id));
  }

  round(place: Pick<BracketPlace, 'group' | 'round'>): string {
    return roundName(place, this.roundCounts, this.view.settings.format);
  }

  /** The entrant on a side, or else the match that will fill it. */
  side({ sides, from }: EventMatch, side: number): string {
    const source = from[side];
    return this.entrant(sides[side])?.name ?? (source ? t(`${source.as}Of`, { match: source.match }) : '');
  }

  pairing(match: EventMatch): string {
    return t('versus', { first: this.side(match, 0), second: this.side(match, 1) });
  }

  /** How a match ended, if that was not by play, or else where it stands. */
  status({ status, ending }: EventMatch): string {
    return t(ending && ending !== 'played' ? `ending_${ending}` : `status_${status}`);
  }

  headToHead({ headToHead: [first, second] }: EventMatch): string {
    return first + second > 0 ? t('headToHead', { first, second }) : t('firstMeeting');
  }
}
