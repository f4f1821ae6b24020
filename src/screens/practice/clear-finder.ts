import { signal } from '@preact/signals';
import { MAX_PUZZLE_PIECES } from '../../coach/puzzles/puzzle.ts';
import { upcomingPieces } from '../../coach/puzzles/request.ts';
import {
  type ChanceRequest,
  type ClearAnswer,
  type ClearChance,
  chanceRequestFor,
} from '../../coach/solver/index.ts';
import type { Game, PieceType } from '../../game/index.ts';
import type { Coach } from '../../play/coach.ts';

/** A hint waits for the chance before it, so the chance has the smaller budget. */
export const MAX_NODES = { hint: 2_000_000, chance: 500_000 };

export interface Finding extends ClearAnswer {
  /** The well that was searched. */
  masks: readonly number[];
  /** Whether the clear needs only pieces that the player can see. */
  certain: boolean;
  /** Where it is not certain, this follows a little later. */
  chance: ClearChance | null;
}

interface Search {
  seen: ChanceRequest;
  /** The game's true queue. */
  upcoming: PieceType[];
}

/** Keeps the coach looking for a perfect clear of the latest position. Those that pass meanwhile are skipped. */
export class ClearFinder {
  /** Null while there is no answer for the latest position. */
  readonly finding = signal<Finding | null>(null);
  private latest: Search | null = null;
  private busy = false;

  constructor(
    private readonly coach: () => Coach,
    private readonly onError: () => void,
  ) {}

  ask(game: Game, halfTurns: boolean): void {
    this.finding.value = null;
    const seen = { ...chanceRequestFor(game), halfTurns };
    this.latest = { seen, upcoming: upcomingPieces(game, MAX_PUZZLE_PIECES + 1) };
    if (!this.busy) this.work().catch(this.onError);
  }

  stop(): void {
    this.finding.value = this.latest = null;
  }

  private async work(): Promise<void> {
    this.busy = true;
    try {
      for (let answered: Search | null = null; this.latest && this.latest !== answered; ) {
        answered = this.latest;
        await this.answer(answered);
      }
    } finally {
      this.busy = false;
    }
  }

  private async answer(asked: Search): Promise<void> {
    const { seen, upcoming } = asked;
    const coach = this.coach();
    const request = { ...seen, maxNodes: MAX_NODES.hint };
    const sure = await coach.findPerfectClear(request);
    const certain = sure.clear !== null;
    const answer = certain ? sure : await coach.findPerfectClear({ ...request, queue: upcoming });
    if (asked !== this.latest) return;
    const finding = { ...answer, masks: seen.masks, certain, chance: null };
    this.finding.value = finding;
    if (certain) return;
    const chance = await coach.perfectClearChance({
      ...seen,
      rows: answer.clear?.rows,
      maxNodes: MAX_NODES.chance,
    });
    if (asked === this.latest) this.finding.value = { ...finding, chance };
  }
}
