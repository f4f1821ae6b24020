import { signal } from '@preact/signals';
import type { Run } from '../game/index.ts';
import { GameClock, isPlayAction, type PlayerInput, type Press } from '../input/index.ts';
import type { Activity, Phase } from '../shell/activity.ts';
import { go } from '../shell/router.ts';
import type { Shell } from '../shell/shell.ts';
import { Countdown } from './countdown.ts';
import { Presenter } from './presenter.ts';

/** A game played at this screen, with no server: its countdown, its clock, its pause and its players' presses. */
export abstract class Session implements Activity {
  readonly phase = signal<Phase>('lobby');
  readonly presenter: Presenter;
  readonly count: Countdown;
  /** The latest game time that has been played. */
  protected time = 0;
  private readonly clock = new GameClock();
  private stageReady = false;

  constructor(
    readonly shell: Shell,
    protected readonly players: PlayerInput[],
  ) {
    this.presenter = new Presenter(shell);
    this.count = new Countdown(shell.sound);
  }

  /** Sets up a new game, and calls `begin` when it is to start. */
  abstract restart(): void;

  /** Brings all but the players up to `time`, and calls `halt` if that was the end. */
  protected abstract step(time: number): void;

  /** Keeps what there is of a game that is left unfinished. */
  protected abstract abandon(): void;

  start(): void {
    this.restart();
  }

  close(): void {
    this.abandon();
  }

  stop(): void {
    this.abandon();
    this.presenter.stop();
  }

  /** Counts down, and then gives each player the run at the same index. */
  protected begin(runs: Run[], countdown: number): void {
    this.time = -Math.max(1, countdown);
    this.clock.stop(this.time);
    this.count.reset();
    this.presenter.skip();
    for (const [n, player] of this.players.entries()) player.attach(runs[n], this.time);
    this.phase.value = document.hidden ? 'paused' : 'countdown';
    this.stageReady = false;
    void this.shell.prepareStage().then(() => {
      this.stageReady = true;
      if (this.live) this.clock.resume(performance.now());
    });
  }

  /** Stops the clock, in a phase in which nothing is played. */
  protected halt(phase: Phase): void {
    this.clock.stop(this.time);
    this.phase.value = phase;
  }

  get live(): boolean {
    return this.phase.peek() === 'playing' || this.phase.peek() === 'countdown';
  }

  pause(now = performance.now()): void {
    this.playTo(now);
    if (this.live) this.halt('paused');
  }

  resume(now = performance.now()): void {
    if (this.phase.peek() !== 'paused') return;
    this.phase.value = this.time < 0 ? 'countdown' : 'playing';
    if (this.stageReady) this.clock.resume(now);
  }

  interrupt(): void {
    this.pause();
  }

  frame(now: number): void {
    this.playTo(now);
    this.presenter.frame();
  }

  press(press: Press): boolean {
    const action = this.players.map((player) => player.actionOf(press)).find(Boolean);
    if (!action) return false;
    const { live } = this;
    if (isPlayAction(action)) {
      this.playTo(press.time);
      for (const player of this.players) player.handlePress(press, this.time, this.live);
      if (this.live && this.time >= 0) this.step(this.time);
      this.presenter.flush();
      return live;
    }
    if (!press.down) return false;
    if (action === 'restart') this.restart();
    else if (action === 'menu') go('');
    else if (live) this.pause(press.time);
    else if (this.phase.peek() === 'paused') this.resume(press.time);
    else return false;
    return true;
  }

  protected playTo(now: number): void {
    if (!this.live || !this.stageReady) return;
    this.time = Math.max(this.time, this.clock.timeAt(now));
    this.count.follow(this.time);
    if (this.time < 0) return;
    this.phase.value = 'playing';
    for (let n = 0; n < this.players.length; n++) this.players[n].update(this.time);
    this.step(this.time);
  }
}
