import { RULE_SETS, Run } from '../../game/index.ts';
import { PlayerInput, type Press } from '../../input/index.ts';
import type { SessionAction } from '../../play/session.ts';
import { randomSeed } from '../../play/setup.ts';
import { WellSession } from '../../play/well-session.ts';
import type { PlayEnv } from '../../shell/play-env.ts';

/** A well under the queue's rules that cannot be lost, and that leaves no record. */
export class WarmUpSession extends WellSession {
  constructor(
    shell: PlayEnv,
    private readonly onLeave: () => void,
  ) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
  }

  restart(): void {
    const run = new Run({ mode: 'practice', rules: RULE_SETS.league, seed: randomSeed() });
    this.presenter.showSolo(run);
    this.begin([run], 0);
  }

  /** There is nothing to lose, so it plays on while another window has the focus. */
  override interrupt(): void {}

  protected step(): void {}

  protected override handleSessionAction(_press: Press, action: SessionAction): boolean {
    if (action === 'restart') this.restart();
    else this.onLeave();
    return true;
  }
}
