import type { Run } from '../game/index.ts';
import type { Action, PlayAction, PlayerInput, Press } from '../input/index.ts';
import type { Phase } from '../shell/activity.ts';
import type { PlayEnv } from '../shell/play-env.ts';
import { LocalSession } from './local-session.ts';
import { RoundPresenter } from './round-presenter.ts';

/** A frame that takes longer than this is a stall. */
const STALL_MS = 250;

/** Wells that are played at this screen: their countdown, their game time and their players' presses. */
export abstract class WellSession extends LocalSession {
  readonly presenter: RoundPresenter;
  /** Milliseconds since "go", with their fraction. */
  private exactTime = 0;

  constructor(
    shell: PlayEnv,
    protected readonly players: PlayerInput[],
  ) {
    super(shell);
    this.presenter = new RoundPresenter(shell);
  }

  /** Brings everything but the players up to `time`, and sets the phase to `over` if the game has ended. */
  protected abstract step(time: number): void;

  /** Stores what there is of a game that is left unfinished. */
  protected abandon(): void {}

  /** A session that is started again after its game has ended shows that game's results again. */
  override start(): void {
    if (this.phase.peek() === 'over') this.presenter.showAgain();
    else this.restart();
  }

  close(): void {
    this.abandon();
  }

  override stop(): void {
    this.abandon();
    this.presenter.stop();
    super.stop();
  }

  /** The latest game time that has been played. It is negative during the countdown. */
  protected get time(): number {
    return Math.floor(this.exactTime);
  }

  protected override get runningPhase(): Phase {
    return this.time < 0 ? 'countdown' : 'playing';
  }

  /** Counts down, and gives each player the run at the same index. */
  protected begin(runs: Run[], countdown: number): void {
    this.exactTime = -Math.max(1, countdown);
    this.presenter.countdown.reset();
    this.presenter.skip();
    for (const [n, player] of this.players.entries()) player.attach(runs[n], this.time);
    this.startClock();
  }

  protected advance(elapsed: number): void {
    // Worlds are still prepared during the countdown, and a stall for one must not cost the player any game time.
    const stalled = this.exactTime < 0 && elapsed > STALL_MS;
    this.exactTime += stalled ? Math.min(elapsed, -this.exactTime) : elapsed;
    const { time } = this;
    this.presenter.countdown.follow(time);
    if (time < 0) return;
    this.phase.value = 'playing';
    for (let n = 0; n < this.players.length; n++) this.players[n].update(time);
    this.step(time);
  }

  protected present(): void {
    this.presenter.frame();
  }

  protected override actionOf(press: Press): Action | undefined {
    return this.players.map((player) => player.actionOf(press)).find(Boolean);
  }

  protected override handlePlayAction(press: Press, _action: PlayAction): boolean {
    const wasLive = this.live;
    this.playTo(press.time);
    for (const player of this.players) player.handlePress(press, this.time, this.live);
    if (this.live && this.time >= 0) this.step(this.time);
    this.presenter.flush();
    return wasLive;
  }
}
