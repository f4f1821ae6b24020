import type { ComponentChildren } from 'preact';
import { readReplay } from '../../game/index.ts';
import { JumpRun, Playback, type Recording, STEPS_A_SECOND, unpackRecording } from '../../jump/index.ts';
import type { SharedScore } from '../../net/arcade/venue.ts';
import { Wells } from '../../play/wells/wells.tsx';
import type { Activity } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { JumpPlay } from '../jump/jump-play.tsx';
import { JumpSession } from '../jump/jump-session.ts';
import { ReplaySession } from '../replay/replay-session.ts';
import { t } from './text.ts';

/** A posted game that plays itself on the stage. Its phase is `over` at its end. */
export interface RecordGame extends Activity {
  resume(): void;
  view(): ComponentChildren;
}

class WellRecordGame extends ReplaySession implements RecordGame {
  constructor(
    shell: Shell,
    file: string,
    { name, seat }: SharedScore,
    private readonly lastMs: number,
  ) {
    const { date, names, rounds } = readReplay(new TextEncoder().encode(file));
    // A cabinet writes the replay before the initials are entered, and calls its player "You".
    const named = names.map((_, n) => (n === seat ? name : t('rival')));
    super(shell, { date, names: named, rounds: rounds.slice(-1) }, true);
    this.seat.value = seat;
  }

  override start(): void {
    super.start();
    this.seek(this.length - this.lastMs);
  }

  view() {
    return (
      <div class="play">
        <Wells presenter={this.presenter} />
      </div>
    );
  }
}

class JumpRecordGame extends JumpSession implements RecordGame {
  private readonly recording: Recording;

  constructor(
    shell: Shell,
    packed: string,
    private readonly lastMs: number,
  ) {
    super(shell, {});
    this.recording = unpackRecording(packed);
    this.lastStep = this.recording.steps;
  }

  override restart(): void {
    const { recording } = this;
    const [run, playback] = [new JumpRun(recording.seed, false), new Playback(recording)];
    run.playTo(recording.steps - (this.lastMs / 1000) * STEPS_A_SECOND, playback);
    this.show(run, playback);
    this.startClock();
  }

  view() {
    return <JumpPlay session={this} watching />;
  }

  protected override finish(): void {
    this.phase.value = 'over';
  }
}

/** It plays the last `seconds` of the game. Throws a FormatError if the replay cannot be read. */
export function recordGameOf(shell: Shell, score: SharedScore, replay: string, seconds: number): RecordGame {
  return score.mode === 'jump'
    ? new JumpRecordGame(shell, replay, seconds * 1000)
    : new WellRecordGame(shell, replay, score, seconds * 1000);
}
