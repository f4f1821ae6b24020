import { effect, signal } from '@preact/signals';
import { RULE_SETS, Run } from '../../game/index.ts';
import { GameClock, isPlayAction, PlayerInput, type Press } from '../../input/index.ts';
import { Presenter } from '../../play/presenter.ts';
import { randomSeed } from '../../play/setup.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import type { ProfileName } from '../../storage/index.ts';
import { Capture } from './capture.ts';

/** Every colour and some garbage, for judging the look. */
const SAMPLE = ['JJ......OO', 'JZZ...SSOO', 'JTZZ.SSLLL', 'TTT.IIIILG', 'GGG.GGGGGG'];

/** The well beside the settings. It shows the draft's look, and plays with its controls while `playing`. */
export class TestWell implements Activity {
  readonly phase = signal<Phase>('menu');
  readonly profile = signal<ProfileName>('solo');
  readonly playing = signal(false);
  readonly capture = new Capture();
  readonly presenter: Presenter;
  private readonly clock = new GameClock();
  private readonly player: PlayerInput;
  private stopFollowing = () => {};

  constructor(private readonly shell: Shell) {
    this.presenter = new Presenter(shell);
    this.player = new PlayerInput(shell.preferences.current.peek().controls.solo);
  }

  start(): void {
    this.stopFollowing = effect(() =>
      this.player.setProfile(this.shell.preferences.current.value.controls[this.profile.value]),
    );
    this.refill();
  }

  stop(): void {
    this.stopFollowing();
    this.capture.cancel();
    this.presenter.stop();
  }

  frame(now: number): void {
    this.player.update(this.clock.timeAt(now));
    this.presenter.frame();
  }

  interrupt(): void {
    this.playing.value = false;
  }

  press(press: Press): boolean {
    if (this.capture.handlePress(press)) return true;
    const playing = this.playing.peek();
    if (press.down && !playing) return false;
    const action = this.player.actionOf(press);
    this.player.handlePress(press, this.clock.timeAt(press.time));
    this.presenter.flush();
    if (!press.down || (action && isPlayAction(action))) return playing;
    if (action === 'restart') this.refill();
    else if (action || press.control === 'Escape') this.playing.value = false;
    else return press.device === 'pad';
    return true;
  }

  private refill(): void {
    const position = { board: SAMPLE, queue: 'T', hold: 'I' as const };
    const run = new Run({
      mode: 'practice',
      rules: RULE_SETS.modern,
      seed: randomSeed(),
      gravity: false,
      position,
    });
    this.clock.start(performance.now(), 0);
    this.player.attach(run, -1);
    this.presenter.show([
      { id: 0, source: run, panel: new PanelModel(run.game.setup, '', true), near: true },
    ]);
  }
}
