import { type Run, SeekableTape } from '../../game/index.ts';
import { ExerciseSession } from '../../play/exercises/exercise-session.ts';
import type { TakeOver } from '../../play/mistakes/retry.ts';
import type { PlayEnv } from '../../shell/play-env.ts';

/** Plays on from a moment of a recorded battle. The other wells replay beside it, and their attacks come as they did. */
export class TakeOverSession extends ExerciseSession {
  private readonly others: SeekableTape[];

  constructor(
    shell: PlayEnv,
    readonly takeOver: TakeOver,
    exit: () => void,
  ) {
    super(shell, { rounds: 1, exerciseAt: () => takeOver.exercise, exit, hints: 'never', endsOnMiss: true });
    const { setup, wells } = takeOver.round;
    this.others = wells.flatMap((well, seat) =>
      seat === takeOver.seat ? [] : new SeekableTape(setup, well, seat),
    );
  }

  protected override begin(runs: Run[], countdown: number): void {
    const { presenter, others } = this;
    const { names, seat, from } = this.takeOver;
    for (const tape of others) tape.seek(from);
    presenter.showRound({
      sources: [...runs, ...others],
      names: [names[seat], ...names.toSpliced(seat, 1)],
      own: [0],
    });
    // Also in a duel the player's well is in the middle, where the exercise's card leaves room for it.
    presenter.show(presenter.seats);
    super.begin(runs, countdown);
  }

  protected override step(time: number): void {
    for (const tape of this.others) tape.playTo(this.takeOver.from + time);
    super.step(time);
  }
}
