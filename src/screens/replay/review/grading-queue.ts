import { signal } from '@preact/signals';
import type { Coach } from '../../../play/coach.ts';
import type { WellReview } from './well-review.ts';

/** Asks the coach for one grade at a time, always of the first well on its list that is not done. */
export class GradingQueue {
  /** What stopped the grading, if something has. Another call of `grade` tries again. */
  readonly error = signal<unknown>(null);
  private wanted: readonly WellReview[] = [];
  private running = false;

  constructor(private readonly coach: () => Coach) {}

  /** Replaces the list. An empty one stops the grading. */
  grade(wells: readonly WellReview[]): void {
    this.wanted = wells;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    const next = () => this.wanted.find((review) => !review.done.peek());
    this.running = true;
    this.error.value = null;
    try {
      for (let review = next(); review; review = next()) await review.gradeNext(this.coach());
    } catch (error) {
      this.error.value = error;
    } finally {
      this.running = false;
    }
  }
}
