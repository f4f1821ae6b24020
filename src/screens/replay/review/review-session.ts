import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { gameAt, takeOverOf, toppedOut, turnAt, turningPointOf } from '../../../coach/review/index.ts';
import { apply, areOpponents, type Game, NEVER, type Replay } from '../../../game/index.ts';
import type { Press } from '../../../input/index.ts';
import type { Coach } from '../../../play/coach.ts';
import { takeOver } from '../../../play/handover.ts';
import type { DeckStore } from '../../../play/mistakes/deck-store.ts';
import { playAgain } from '../../../play/mistakes/retry.ts';
import type { PlayEnv } from '../../../shell/play-env.ts';
import { warn } from '../../../ui/notices.tsx';
import { causeOf } from '../../../ui/text/messages.ts';
import type { BookmarkStore } from '../bookmark.ts';
import { ReplaySession } from '../replay-session.ts';
import { GradingQueue } from './grading-queue.ts';
import { LineShow } from './line-show.ts';
import { t } from './text.ts';
import { reviewsOf, type WellReview } from './well-review.ts';

/** One game adds at most so many of its mistakes to the deck by itself, and one retry plays at most so many. */
const MAX_GATHERED = 10;
const MAX_RETRIED = 30;

export interface ViewerOptions {
  clean: boolean;
  /** Whether the review is open from the start, and on which seat. */
  reviews: boolean;
  seat: number;
  /** The seat from which the viewer played this game, if that is known. Its mistakes go into the deck. */
  ownSeat: number | null;
}

interface Services {
  /** It is a function so that a replay which is only watched starts no worker. */
  coach(): Coach;
  deck: DeckStore;
  bookmarks?: BookmarkStore;
}

/** A replay with its review, which can stop at any piece and show what would have been better. */
export class ReviewSession extends ReplaySession {
  /** The reviews of the round's wells, by seat. The list is empty while the review is closed. */
  readonly reviews = signal<readonly WellReview[]>([]);
  readonly reviewing = computed(() => this.reviews.value.length > 0);
  readonly followed = computed((): WellReview | undefined => this.reviews.value[this.seat.value]);
  /** In a battle of two, the other well. */
  readonly rival = computed((): WellReview | undefined => {
    const reviews = this.reviews.value;
    const { setup, last } = reviews[0]?.well ?? {};
    const isDuel = reviews.length === 2 && last.mode.battle && areOpponents(setup.teams, 0, 1);
    return isDuel ? reviews[1 - this.seat.value] : undefined;
  });
  /** The turn of the followed well at which the replay is stopped. */
  readonly inspected = signal<number | null>(null);
  /** That turn, or else the one whose piece locked last. */
  readonly turn = computed((): number | null => {
    const turns = this.followed.value?.well.turns ?? [];
    const time = this.time.value;
    const locked = turns.findLastIndex(({ lockedAt }) => lockedAt <= time);
    return this.inspected.value ?? (locked < 0 ? null : locked);
  });
  readonly lineShow = signal<LineShow | null>(null);
  /** The followed well's turn at the turning point, once that is known. A duel has one, which is the loser's. */
  readonly turningPoint = computed((): number | null => {
    const [own, rival] = [this.followed.value, this.rival.value];
    const loser = own && rival && toppedOut(rival.well) && !toppedOut(own.well) ? rival : own;
    const turn = loser?.done.value ? turningPointOf(loser.well, loser.verdicts.value) : null;
    if (!own || !loser || turn === null || own.well.turns.length === 0) return null;
    return loser === own ? turn : turnAt(own.well.turns, loser.well.turns[turn].at);
  });
  /** Whether puzzles are being made for a retry. */
  readonly preparing = signal(false);
  readonly grader: GradingQueue;
  /** A review that was not opened at a chosen moment goes to the first mistake that it finds, unless the viewer has moved on. */
  private awaitsMistake = false;
  private stopped = false;

  constructor(
    shell: PlayEnv,
    replay: Replay,
    private readonly options: ViewerOptions,
    readonly services: Services,
  ) {
    super(shell, replay, options.clean, services.bookmarks);
    this.grader = new GradingQueue(services.coach);
    this.seat.value = options.seat;
  }

  override start(): void {
    const bookmark = this.bookmarks?.read();
    super.start();
    if (bookmark ? bookmark.review : this.options.reviews) {
      this.openReview();
      this.pause();
      this.awaitsMistake = !bookmark;
      const turn = bookmark?.review?.turn ?? null;
      if (turn !== null) this.inspect(turn);
    }
    this.onStop(effect(() => this.handleGrades()));
    this.onStop(effect(() => this.gatherMistakes()));
  }

  override close(): void {
    if (!this.reviewing.peek()) super.close();
    else {
      const [round, seat, time] = [this.round.peek(), this.seat.peek(), this.time.peek()];
      this.bookmarks?.write({ round, seat, time, review: { turn: this.inspected.peek() } });
    }
  }

  override stop(): void {
    this.stopped = true;
    this.grader.grade([]);
    super.stop();
  }

  toggleReview(): void {
    if (this.reviewing.peek()) {
      this.closeReview();
      return;
    }
    this.openReview();
    if (this.phase.peek() !== 'playing') return;
    // In a running game the advice would be gone before it could be read.
    this.pause();
    this.awaitsMistake = true;
    this.handleGrades();
  }

  override follow(seat: number): void {
    batch(() => {
      this.stopInspecting();
      super.follow(seat);
      if (this.reviewing.peek()) this.openReview();
    });
  }

  override seek(time: number): void {
    this.stopInspecting();
    super.seek(time);
  }

  override resume(now?: number): void {
    this.stopInspecting();
    super.resume(now);
  }

  /** In a review, a step goes to the next piece's placement, and not to the moment after it. */
  override step(direction: 1 | -1): void {
    const turn = this.turn.peek() ?? -1;
    if (!this.reviewing.peek()) super.step(direction);
    else this.inspect(this.inspected.peek() === null && direction < 0 ? turn : turn + direction);
  }

  /** Stops at a turn, with its piece where the player put it. */
  inspect(index: number): void {
    const well = this.followed.peek()?.well;
    const turn = well?.turns[index];
    if (!well || !turn) return;
    batch(() => {
      this.phase.value = 'paused';
      this.seek(Math.max(turn.at, turn.lockedAt - 1));
      this.inspected.value = index;
    });
    const game: Game = {
      ...gameAt(well.setup, turn),
      time: this.time.peek(),
      gravity: false,
      fallAt: NEVER,
      lockAt: NEVER,
    };
    if (turn.played.holds) apply(game, { type: 'hold', at: game.time, repeat: false });
    this.standIn = { game: { ...game, piece: turn.played.piece }, events: [] };
  }

  /** Goes to the next of some turns in a direction, and from the last one round to the first. */
  visit(turns: readonly number[], direction: 1 | -1 = 1): void {
    const from = this.inspected.peek() ?? (this.turn.peek() ?? -1) + 0.5;
    const next =
      direction > 0
        ? (turns.find((turn) => turn > from) ?? turns.at(0))
        : (turns.findLast((turn) => turn < from) ?? turns.at(-1));
    if (next !== undefined) this.inspect(next);
  }

  visitMistake(direction: 1 | -1): void {
    this.visit(this.followed.peek()?.mistakes.peek() ?? [], direction);
  }

  /** Plays the better line of the current turn in the well, or stops it. */
  toggleLine(): void {
    const [review, turn, wasShowing] = [
      this.followed.peek(),
      this.turn.peek(),
      this.lineShow.peek() !== null,
    ];
    const advice = turn === null ? undefined : review?.verdicts.peek()[turn]?.advice;
    if (!review || turn === null || !advice) return;
    this.inspect(turn);
    if (wasShowing) return;
    const show = new LineShow(
      gameAt(review.well.setup, review.well.turns[turn]),
      advice.line,
      this.shell.now(),
    );
    this.standIn = show.player;
    this.lineShow.value = show;
  }

  /** Opens some turns as puzzles, by default the costliest mistakes. Whoever retries a mistake also gets it for the deck. */
  async retry(turns = this.followed.peek()?.costliest(MAX_RETRIED) ?? []): Promise<void> {
    const review = this.followed.peek();
    if (!review || this.preparing.peek()) return;
    this.preparing.value = true;
    const cards = await review
      .cardsOf(turns, this.services.coach())
      .catch((error) => this.warnOfError(error));
    this.preparing.value = false;
    if (!cards?.length || this.stopped) return;
    this.services.deck.add(cards);
    playAgain(this.shell, { cards });
  }

  /** A battle goes on against its recorded attacks, and any other game in Practice. */
  takeOverAt(index: number): void {
    const well = this.followed.peek()?.well;
    const turn = well?.turns[index];
    if (!well || !turn) return;
    this.inspect(index);
    if (!well.last.mode.battle) {
      takeOver(gameAt(well.setup, turn));
      return;
    }
    playAgain(this.shell, {
      exercise: takeOverOf(well, index),
      round: this.replay.rounds[this.round.peek()],
      names: this.replay.names,
      seat: this.seat.peek(),
      from: turn.at,
      lasted: toppedOut(well) ? well.last.time - turn.at : null,
    });
  }

  protected override handleUnboundPress(press: Press): boolean {
    const { control } = press;
    if (this.clean.peek()) return super.handleUnboundPress(press);
    if (control === 'KeyR' || control === 'button2') this.toggleReview();
    else if (!this.reviewing.peek()) return super.handleUnboundPress(press);
    else if (control === 'KeyB' || control === 'button6') this.visitMistake(-1);
    else if (control === 'KeyN' || control === 'button7') this.visitMistake(1);
    else if (control === 'KeyL' || control === 'button3') this.toggleLine();
    else return super.handleUnboundPress(press);
    return true;
  }

  protected override present(now: number): void {
    const [show, turn] = [this.lineShow.peek(), this.inspected.peek()];
    show?.update(now);
    if (show?.finished && turn !== null) this.inspect(turn);
    if (turn !== null) {
      const advised = this.followed.peek()?.verdicts.peek()[turn]?.advice?.line[0].piece ?? null;
      this.presenter.setFilledHint(this.seat.peek(), show ? show.target : advised);
    }
    super.present(now);
  }

  private openReview(): void {
    try {
      this.reviews.value = reviewsOf(this.replay, this.round.peek());
    } catch (error) {
      this.closeReview();
      this.warnOfError(error);
      return;
    }
    const reviews = this.reviews.peek();
    this.grader.grade([reviews[this.seat.peek()], ...reviews]);
  }

  private closeReview(): void {
    this.stopInspecting();
    this.reviews.value = [];
    this.grader.grade([]);
  }

  private stopInspecting(): void {
    this.awaitsMistake = false;
    if (this.inspected.peek() === null) return;
    this.presenter.setHint(this.seat.peek(), null);
    this.standIn = this.lineShow.value = this.inspected.value = null;
  }

  private handleGrades(): void {
    const first = this.followed.value?.mistakes.value.at(0);
    if (this.awaitsMistake && first !== undefined) untracked(() => this.inspect(first));
  }

  private gatherMistakes(): void {
    const { ownSeat } = this.options;
    const own = ownSeat === null ? undefined : this.reviews.value[ownSeat];
    if (!own?.done.value || own.gathered) return;
    own.gathered = true;
    own.cardsOf(own.costliest(MAX_GATHERED), this.services.coach()).then(
      (cards) => this.services.deck.add(cards),
      (error) => this.warnOfError(error),
    );
  }

  private warnOfError(error: unknown): undefined {
    warn(t('failed', { cause: causeOf(error) }));
  }
}
