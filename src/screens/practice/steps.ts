import type { Position } from '../../game/index.ts';
import type { Line } from '../../imports/line.ts';
import type { PracticeStep } from '../../storage/practice-state.ts';

const MAX_STEPS = 1000;

/**
 * The positions that Undo and Redo move through. Methods take the well's `present` position, which differs
 * from the current step's once the player has used the hold.
 */
export class Steps {
  constructor(
    /** The step that the last lock or edit led to. */
    public current: PracticeStep,
    private readonly past: PracticeStep[] = [],
    private future: PracticeStep[] = [],
  ) {}

  /** Call before a change, so that it can be undone. */
  record(present = this.current.position): void {
    this.past.push({ ...this.current, position: present });
    if (this.past.length > MAX_STEPS) this.past.shift();
    this.future = [];
  }

  /** Returns the step to set up, or undefined at the end of the history. */
  travel(direction: 'undo' | 'redo', present: Position): PracticeStep | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    if (from.length > 0) to.push({ ...this.current, position: present });
    return from.pop();
  }

  copy(present: Position): Steps {
    return new Steps({ ...this.current, position: present }, [...this.past], [...this.future]);
  }

  /** Every step up to the present, oldest first. */
  list(present: Position): PracticeStep[] {
    return [...this.past, { ...this.current, position: present }];
  }

  /** The pieces that led here since a restart or a fumen's page. Those that were undone are not among them. */
  line(present: Position): Line {
    const all = this.list(present);
    const steps = all.slice(
      Math.max(
        0,
        all.findLastIndex(({ startsLine }) => startsLine),
      ),
    );
    const placements = steps
      .slice(1)
      .flatMap(({ placed }, n) => (placed ? [{ board: steps[n].position.board, piece: placed }] : []));
    return { placements, end: present };
  }
}
