/** A match that could go on air now. */
export interface Candidate {
  id: string;
  interest: number;
  /** `ending` is a round's card and replay, which are never cut short. `starting` is a countdown. */
  moment: 'starting' | 'playing' | 'ending';
}

/** How much more interest another match needs. In the middle of a round, only something far better is worth the cut. */
const MARGIN = { starting: 0.5, playing: 2.5, ending: Number.POSITIVE_INFINITY };
/** After a match the bracket shows for this long, even if others are being played. */
export const BREAK_MS = 6000;

/** Chooses the matches on air. */
export class MatchDirector {
  /** From left to right. */
  onAir: { id: string; since: number }[] = [];
  private breakEndsAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly places: number,
    private readonly holdMs: number,
  ) {}

  /** Two pinned matches are both shown, even where there is otherwise one place. */
  update(candidates: readonly Candidate[], pinned: readonly string[], now: number): void {
    const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]));
    const pins = pinned.filter((id) => byId.has(id));
    const places = Math.max(this.places, pins.length);
    const interestOf = ({ id }: { id: string }) =>
      pins.includes(id) ? Number.MAX_VALUE : (byId.get(id)?.interest ?? 0);
    const onAir = this.onAir.filter(({ id }) => byId.has(id));
    if (onAir.length === 0 && this.onAir.length > 0) this.breakEndsAt = now + BREAK_MS;
    const weakest = () => onAir.reduce((a, b) => (interestOf(b) < interestOf(a) ? b : a));
    while (onAir.length > places) onAir.splice(onAir.indexOf(weakest()), 1);

    const rivals = candidates.filter(({ id }) => !onAir.some((shown) => shown.id === id));
    for (const rival of rivals.sort((a, b) => interestOf(b) - interestOf(a))) {
      const isPinned = pins.includes(rival.id);
      if (!isPinned && (rival.moment === 'ending' || now < this.breakEndsAt)) continue;
      if (onAir.length < places) {
        onAir.push({ id: rival.id, since: now });
        continue;
      }
      const shown = weakest();
      const margin = MARGIN[byId.get(shown.id)?.moment ?? 'starting'];
      if (isPinned || (now - shown.since >= this.holdMs && rival.interest > interestOf(shown) + margin))
        onAir[onAir.indexOf(shown)] = { id: rival.id, since: now };
    }
    this.onAir = onAir;
  }
}
