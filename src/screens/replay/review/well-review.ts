import { computed, signal } from '@preact/signals';
import {
  accuracyOf,
  isMistake,
  type PlayedWell,
  readTurns,
  sequelsOf,
  spikesOf,
  type Verdict,
} from '../../../coach/review/index.ts';
import type { Replay } from '../../../game/index.ts';
import type { Coach } from '../../../play/coach.ts';
import type { Card } from '../../../play/mistakes/deck.ts';

/** One recorded well and its grades, which come one at a time. */
export class WellReview {
  readonly well: PlayedWell;
  readonly spikes;
  /** Those of the first turns. */
  readonly verdicts = signal<readonly Verdict[]>([]);
  readonly done = computed(() => this.verdicts.value.length === this.well.turns.length);
  readonly accuracy = computed(() => accuracyOf(this.verdicts.value));
  /** The turns that are mistakes or blunders. */
  readonly mistakes = computed(() => this.turnsWhere(isMistake));
  /** Set once its mistakes have gone into the deck, so that those which the player removes stay away. */
  gathered = false;
  private readonly sequels;
  private readonly date: number;
  private readonly cards = new Map<number, Card>();

  /** Throws a FormatError if the well has too many pieces. */
  constructor(replay: Replay, round: number, seat: number) {
    const { setup, wells } = replay.rounds[round];
    this.date = replay.date;
    this.well = readTurns(setup, wells[seat], seat);
    this.sequels = sequelsOf(this.well);
    this.spikes = this.well.last.mode.battle ? spikesOf(this.well.turns) : [];
  }

  turnsWhere(holds: (verdict: Verdict) => boolean): number[] {
    return this.verdicts.value.flatMap((verdict, turn) => (holds(verdict) ? turn : []));
  }

  /** The costliest mistakes, in the order in which they were made. */
  costliest(count: number): number[] {
    const verdicts = this.verdicts.peek();
    const byLoss = this.mistakes.peek().toSorted((a, b) => verdicts[b].loss - verdicts[a].loss);
    return byLoss.slice(0, count).sort((a, b) => a - b);
  }

  async gradeNext(coach: Coach): Promise<void> {
    const turn = this.verdicts.peek().length;
    const verdict = await coach.gradeTurn(this.well.setup, this.well.turns[turn], this.sequels[turn]);
    // A viewer that has closed may still have been waiting for the same turn.
    if (this.verdicts.peek().length === turn) this.verdicts.value = [...this.verdicts.peek(), verdict];
  }

  /** The puzzles of those of the turns that have advice. */
  async cardsOf(turns: readonly number[], coach: Coach): Promise<Card[]> {
    const { setup, record } = this.well;
    for (const turn of turns) {
      const advice = this.verdicts.peek()[turn]?.advice;
      if (!advice || this.cards.has(turn)) continue;
      const { kind, count, clear } = advice.reason;
      this.cards.set(turn, {
        id: [setup.seed, record.checksum, turn].join('_'),
        date: this.date,
        mode: setup.mode,
        played: this.well.turns[turn].played.piece,
        reason: { kind, count, clear },
        puzzle: await coach.puzzleOf(setup, this.well.turns[turn], advice),
        solves: 0,
        dueAt: 0,
      });
    }
    return turns.flatMap((turn) => this.cards.get(turn) ?? []);
  }
}

let last: { id: string; rounds: WellReview[][] } | undefined;

/** The reviews of a round's wells. Those of the last replay are kept, so that coming back to it grades nothing twice. */
export function reviewsOf(replay: Replay, round: number): WellReview[] {
  const id = [
    replay.date,
    ...replay.rounds.flatMap(({ wells }) => wells.map((well) => well.checksum)),
  ].join();
  if (last?.id !== id) last = { id, rounds: [] };
  last.rounds[round] ??= replay.names.map((_, seat) => new WellReview(replay, round, seat));
  return last.rounds[round];
}
