import { effect, signal } from '@preact/signals';
import { RULE_SETS, Run } from '../../game/index.ts';
import { type Action, PlayerInput, type Press } from '../../input/index.ts';
import { RoundPresenter } from '../../play/round-presenter.ts';
import { Session, type SessionAction } from '../../play/session.ts';
import { randomSeed } from '../../play/setup.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { ProfileName } from '../../storage/index.ts';
import { Capture } from './capture.ts';

/** Every colour and some garbage, for judging the look. */
const SAMPLE = ['JJ......OO', 'JZZ...SSOO', 'JTZZ.SSLLL', 'TTT.IIIILG', 'GGG.GGGGGG'];

/** The well beside the settings. It shows the draft's look, and plays with its controls while `playing`. */
export class TestWell extends Session {
  readonly profile = signal<ProfileName>('solo');
  readonly playing = signal(false);
  readonly capture = new Capture();
  readonly presenter: RoundPresenter;
  private readonly player: PlayerInput;
  private startedAt = 0;

  constructor(shell: PlayEnv) {
    super(shell);
    this.phase.value = 'menu';
    this.presenter = new RoundPresenter(shell);
    this.player = new PlayerInput(shell.preferences.current.peek().controls.solo);
  }

  start(): void {
    const stopFollowing = effect(() =>
      this.player.setProfile(this.shell.preferences.current.value.controls[this.profile.value]),
    );
    this.onStop(stopFollowing);
    this.onStop(this.capture.cancel);
    this.onStop(() => this.presenter.stop());
    this.refill();
  }

  frame(now: number): void {
    this.player.update(this.timeAt(now));
    this.presenter.frame();
  }

  interrupt(): void {
    this.playing.value = false;
  }

  override handlePress(press: Press): boolean {
    if (this.capture.handlePress(press)) return true;
    // Every release goes to the player, even of a key that was rebound while it was down.
    if (!press.down) return this.handlePlayAction(press);
    return this.playing.peek() && super.handlePress(press);
  }

  protected override actionOf(press: Press): Action | undefined {
    return this.player.actionOf(press);
  }

  protected override handlePlayAction(press: Press): boolean {
    this.player.handlePress(press, this.timeAt(press.time));
    this.presenter.flush();
    return this.playing.peek();
  }

  protected override handleSessionAction(_press: Press, action: SessionAction): boolean {
    if (action === 'restart') this.refill();
    else this.playing.value = false;
    return true;
  }

  /** A pad's other controls are used up, so that they do not move through the settings during play. */
  protected override handleUnboundPress({ control, device }: Press): boolean {
    if (control === 'Escape') this.playing.value = false;
    return control === 'Escape' || device === 'pad';
  }

  private timeAt(now: number): number {
    return Math.floor(now - this.startedAt);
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
    this.startedAt = this.shell.now();
    this.player.attach(run, -1);
    this.presenter.showSolo(run);
  }
}
