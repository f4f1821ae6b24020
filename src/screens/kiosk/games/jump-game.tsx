import type { Profile } from '../../../input/index.ts';
import { packRecording, recordingOf, STEPS_A_SECOND } from '../../../jump/index.ts';
import { t as results } from '../../../play/results/text.ts';
import type { Shell } from '../../../shell/shell.ts';
import { JumpPlay } from '../../jump/jump-play.tsx';
import { JumpSession } from '../../jump/jump-session.ts';
import { t } from '../../jump/text.ts';
import type { KioskGame, Outcome } from './game.ts';

export class JumpGame extends JumpSession implements KioskGame {
  constructor(shell: Shell, profile: Profile, limit: number) {
    super(shell, { profile });
    this.lastStep = (limit / 1000) * STEPS_A_SECOND;
  }

  get timeLeft(): number {
    return ((this.lastStep - this.due) / STEPS_A_SECOND) * 1000;
  }

  get outcome(): Outcome | null {
    const { run } = this;
    const { end, score } = run.world;
    const replay = () => packRecording(recordingOf(run));
    return this.phase.peek() === 'over'
      ? { headline: end ? t(end) : results('time'), marks: [score], replay }
      : null;
  }

  view() {
    return <JumpPlay session={this} />;
  }
}
