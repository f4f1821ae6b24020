import { signal } from '@preact/signals';
import { type Day, readDay, writeDay } from '../../coach/puzzles/days.ts';
import { isOnTime, type Streaks, streaksOf } from '../../coach/puzzles/streak.ts';
import type { LocalItem } from '../../storage/index.ts';
import type { PuzzleResult, PuzzleResults } from '../../storage/puzzle-results.ts';

/** How the daily puzzles have gone. It is stored as soon as it changes. */
export class PuzzleHistory {
  private readonly results;

  constructor(
    readonly item: LocalItem<PuzzleResults>,
    private readonly now = () => new Date(),
  ) {
    this.results = signal(item.load());
  }

  resultOf(day: Day): PuzzleResult {
    return this.results.value[writeDay(day)] ?? {};
  }

  get streaks(): Streaks {
    const onTime = Object.entries(this.results.value).filter(([, { solved }]) => solved === 'onTime');
    return streaksOf(
      onTime.flatMap(([date]) => readDay(date) ?? []),
      this.now(),
    );
  }

  noteHelped(day: Day): void {
    this.change(day, { helped: true });
  }

  noteSolved(day: Day): void {
    this.change(day, { solved: isOnTime(day, this.now()) ? 'onTime' : 'late' });
  }

  /** Takes in what another tab has stored. */
  reload(): void {
    this.results.value = this.item.load();
  }

  /** The first solve stands, however the puzzle is played again. */
  private change(day: Day, parts: PuzzleResult): void {
    const before = this.resultOf(day);
    if (before.solved) return;
    this.results.value = { ...this.results.peek(), [writeDay(day)]: { ...before, ...parts } };
    this.item.save(this.results.peek());
  }
}
