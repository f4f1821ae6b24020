import type { Bye, Entrant, EventMatch, EventSettings, Pair } from '../../net/events/index.ts';
import type { Pairing } from './entries.ts';
import { type Layout, layoutOf, RESET, type Slot, type Source } from './layout.ts';
import { MatchSheet, type Outcome } from './match-sheet.ts';

/** A match that has both its sides. */
export interface PairedMatch extends EventMatch {
  sides: Pair<number>;
}

export function isPaired(match: EventMatch): match is PairedMatch {
  return match.sides[0] !== null && match.sides[1] !== null;
}

export function isUnderWay(match: EventMatch): match is PairedMatch {
  return match.status === 'called' || match.status === 'playing';
}

export function pairingOf({ id, sides }: PairedMatch): Pairing {
  return { match: id, sides };
}

/** When a no-show timer that began at `date` runs out. Null while timers stand still. */
export type DeadlineRule = (date: number) => number | null;

/** The matches with their sides as they now stand. The maps hold indexes into `matches`, which are the layout's too. */
interface Resolved {
  matches: EventMatch[];
  byId: Map<string, number>;
  byEntrant: Map<number, number[]>;
  byes: Bye[];
}

/**
 * The draw, and what has happened in it. Who stands where is never stored: it follows from the seeds and the
 * sheets. So a ruling on an early match moves every later one, and undoing it brings their results back.
 */
export class Bracket {
  readonly layout: Layout;
  /** Who has left the event, with the number of the entry that says so. */
  readonly outs = new Map<number, { how: NonNullable<Entrant['out']>; number: number }>();
  private readonly sheets = new Map<string, MatchSheet>();
  /** A round robin can have 32,640 matches, so each one's view is kept until its sheet changes. */
  private readonly views = new Map<string, EventMatch>();
  private resolved: Resolved | null = null;
  /** The matches whose sheets have changed since it was last brought up to date. */
  private readonly edited: string[] = [];

  constructor(
    readonly seeds: readonly number[],
    readonly settings: Pick<EventSettings, 'format' | 'firstTo' | 'finalFirstTo' | 'winByTwo'>,
    private readonly deadlineOf: DeadlineRule,
  ) {
    this.layout = layoutOf(settings.format, seeds.length);
  }

  /** Later entries change this list in place. */
  get matches(): readonly EventMatch[] {
    return this.resolve().matches;
  }

  get byes(): Bye[] {
    return this.resolve().byes;
  }

  get finished(): boolean {
    return this.matches.findLast(({ winner }) => winner === null) === undefined;
  }

  match(id: string): EventMatch | undefined {
    const { matches, byId } = this.resolve();
    return matches[byId.get(id) ?? -1];
  }

  matchesOf(entrant: number): EventMatch[] {
    const { matches, byEntrant } = this.resolve();
    return byEntrant.get(entrant)?.map((index) => matches[index]) ?? [];
  }

  /** The entrant's match that was decided last. A round robin's are not always decided in their order. */
  lastMatchOf(entrant: number): EventMatch | undefined {
    const decided = this.matchesOf(entrant)
      .filter(isPaired)
      .filter(({ winner }) => winner !== null);
    const turnOf = (match: PairedMatch) => this.sheetOf(pairingOf(match))?.lastEntry ?? 0;
    if (this.settings.format === 'round-robin') decided.sort((a, b) => turnOf(a) - turnOf(b));
    return decided.at(-1);
  }

  sheetOf({ match, sides }: Pairing): Readonly<MatchSheet> | undefined {
    return this.sheets.get(`${match}/${sides}`);
  }

  /** The sheet of a pairing, for an entry that changes it. */
  edit({ match, sides }: Pairing): MatchSheet {
    const key = `${match}/${sides}`;
    const series = { firstTo: this.firstToOf(match), winByTwo: this.settings.winByTwo };
    const sheet = this.sheets.get(key) ?? new MatchSheet(sides, series, (id) => this.seeds.indexOf(id));
    this.sheets.set(key, sheet);
    this.views.delete(match);
    this.edited.push(match);
    return sheet;
  }

  /** Ends the calls and the rooms of an entrant's matches. */
  dismiss(entrant: number): void {
    for (const sheet of this.sheets.values()) if (sheet.sides.includes(entrant)) sheet.dismiss();
    this.forgetViews();
  }

  /** Call it when the outs or the timers have changed. */
  forgetViews(): void {
    this.views.clear();
    this.resolved = null;
  }

  private firstToOf(match: string): number {
    return match.startsWith('F') ? this.settings.finalFirstTo : this.settings.firstTo;
  }

  /** Most entries change one match and send nobody anywhere, so only that match is described again. */
  private resolve(): Resolved {
    for (const id of this.edited.splice(0)) {
      const index = this.resolved?.byId.get(id);
      if (!this.resolved || index === undefined) continue;
      const { matches } = this.resolved;
      const { sides, winner, group } = matches[index];
      matches[index] = this.viewOf(this.layout.slots[index], sides);
      if (matches[index].winner !== winner && group !== 'pool') this.resolved = null;
    }
    this.resolved ??= this.placeEntrants();
    return this.resolved;
  }

  private placeEntrants(): Resolved {
    const matches: EventMatch[] = [];
    const byId = new Map<string, number>();
    const byEntrant = new Map(this.seeds.map((id) => [id, [] as number[]]));
    const entrantFrom = (source: Source | null): number | null => {
      if (!source || 'seed' in source) return source && this.seeds[source.seed];
      const { sides, winner } = matches[byId.get(source.match) ?? 0];
      if (winner === null || source.as === 'winner') return winner;
      return sides[0] === winner ? sides[1] : sides[0];
    };
    for (const [index, slot] of this.layout.slots.entries()) {
      const sides: EventMatch['sides'] = [entrantFrom(slot.sources[0]), entrantFrom(slot.sources[1])];
      // The reset comes last. It is played only if the final's loser, its first side, came to the final unbeaten.
      if (slot.id === RESET && (sides[0] === null || sides[0] !== matches[index - 1].sides[0])) break;
      matches.push(this.viewOf(slot, sides));
      byId.set(slot.id, index);
      for (const id of sides) if (id !== null) byEntrant.get(id)?.push(index);
    }
    const byes = this.layout.byes.map(({ source, ...place }) => ({ ...place, entrant: entrantFrom(source) }));
    return { matches, byId, byEntrant, byes };
  }

  private viewOf(slot: Slot, sides: EventMatch['sides']): EventMatch {
    const known = this.views.get(slot.id);
    if (known && known.sides[0] === sides[0] && known.sides[1] === sides[1]) return known;
    const view = this.describe(slot, sides);
    this.views.set(slot.id, view);
    return view;
  }

  private describe({ id, group, round, number, sources }: Slot, sides: EventMatch['sides']): EventMatch {
    const pair: Pair<number> | null = sides[0] !== null && sides[1] !== null ? [sides[0], sides[1]] : null;
    const sheet = pair ? this.sheetOf({ match: id, sides: pair }) : undefined;
    const outcome = sheet?.outcome ?? (pair && this.walkover(pair));
    const status = outcome ? 'done' : pair ? statusOf(sheet) : 'waiting';
    const feeder = (source: Source) => ('match' in source ? source : null);
    return {
      id,
      group,
      round,
      number,
      sides,
      from: [feeder(sources[0]), feeder(sources[1])],
      status,
      firstTo: this.firstToOf(id),
      wins: sheet?.wins ?? [0, 0],
      winner: outcome ? sides[outcome.side] : null,
      ending: outcome?.ending ?? null,
      confirmed: sheet?.call ? [...sheet.call.confirmed] : [false, false],
      deadline: status === 'called' && sheet?.call ? this.deadlineOf(sheet.call.date) : null,
      watchKey: status === 'playing' ? (sheet?.room?.id ?? null) : null,
      headToHead: sheet?.headToHead ?? [0, 0],
      rounds: sheet?.rounds ?? [],
      replay: sheet?.rounds.at(-1)?.replay?.id ?? null,
    };
  }

  /** If both have left, the first to leave loses, so that the second's leaving changes no later match. */
  private walkover(sides: Pair<number>): Outcome | null {
    const [first, second] = sides.map((id) => this.outs.get(id));
    if (first && (!second || first.number < second.number)) return { side: 1, ending: first.how };
    return second ? { side: 0, ending: second.how } : null;
  }
}

function statusOf(sheet: Readonly<MatchSheet> | undefined): EventMatch['status'] {
  if (sheet?.held) return 'held';
  if (!sheet?.call) return 'ready';
  return sheet.call.confirmed.includes(false) ? 'called' : 'playing';
}
