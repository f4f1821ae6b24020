import { signal } from '@preact/signals';
import { DIFFICULTIES, type Difficulty } from '../../game/index.ts';
import { STAGES } from '../../game/rules/stages.ts';
import { type LocalItem, watchKey } from '../../storage/index.ts';
import { type Grade, type JourneyProgress, withGrade } from '../../storage/journey-progress.ts';

/** The player's progress through the worlds, which is stored as soon as it changes. */
export class Progress {
  readonly current;

  constructor(private readonly item: LocalItem<JourneyProgress>) {
    this.current = signal(item.load());
  }

  /** The index of the furthest stage. A world that was reached at one difficulty is open at all of them. */
  get reached(): number {
    const { grades } = this.current.value;
    const last = STAGES.findLastIndex(({ world }) => DIFFICULTIES.some((name) => world in grades[name]));
    return Math.min(last + 1, STAGES.length - 1);
  }

  /** The index of the stage after the last one finished at this difficulty, or 0 after the finale. */
  nextAt(difficulty: Difficulty): number {
    const grades = this.current.value.grades[difficulty];
    const last = STAGES.findLastIndex(({ world }) => world in grades);
    return (last + 1) % STAGES.length;
  }

  choose(difficulty: Difficulty): void {
    this.keep({ ...this.current.peek(), difficulty });
  }

  addGrade(difficulty: Difficulty, world: string, grade: Grade): void {
    this.keep(withGrade(this.current.peek(), difficulty, world, grade));
  }

  /** Takes in what other tabs store, so that this one never overwrites it. */
  followOtherTabs(): void {
    watchKey(this.item.key, () => {
      this.current.value = this.item.load();
    });
  }

  private keep(progress: JourneyProgress): void {
    this.current.value = progress;
    this.item.save(progress);
  }
}
