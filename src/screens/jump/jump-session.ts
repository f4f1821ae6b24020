import {
  type Action,
  actionFor,
  controlIdOf,
  type PlayAction,
  type Press,
  type Profile,
} from '../../input/index.ts';
import { Autopilot, type Driver, FIELD, JumpRun, STEPS_A_SECOND, Steering } from '../../jump/index.ts';
import { LocalSession } from '../../play/local-session.ts';
import { randomSeed } from '../../play/setup.ts';
import type { Rect } from '../../scene/index.ts';
import type { Phase } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { JumpPresenter } from './jump-presenter.ts';
import type { PointerListener } from './pointer-surface.tsx';

export interface JumpOptions {
  /** Whose bindings steer. Without one the autopilot plays, in the phase `attract`. */
  profile?: Profile;
  /** Fixes the course. Without it, each run has a new one. */
  seed?: number;
  onOver?(score: number): void;
}

/** After a longer stall the run goes on from where it was, and does not play out unseen. */
const MAX_FRAME_MS = 500;

/** Runs of Jump on the stage. It has no menus and no storage, so that any screen can embed it. */
export class JumpSession extends LocalSession implements PointerListener {
  readonly presenter: JumpPresenter;
  protected readonly steering = new Steering();
  protected run = new JumpRun(0);
  protected driver: Driver = this.steering;
  /** Steps that are due, with the fraction of the next. */
  protected due = 0;
  protected speed = 1;
  protected lastStep = Number.POSITIVE_INFINITY;

  constructor(
    shell: Shell,
    readonly options: JumpOptions,
  ) {
    super(shell);
    this.presenter = new JumpPresenter(shell);
    this.onStop(() => this.presenter.stop());
  }

  restart(): void {
    const { profile, seed = randomSeed() } = this.options;
    this.show(new JumpRun(seed, Boolean(profile)), profile ? this.steering : new Autopilot());
    this.startClock();
  }

  /** Jump has no countdown of its own. It is in that phase while the shaders compile. */
  protected override get runningPhase(): Phase {
    if (!this.options.profile) return 'attract';
    return this.stageReady ? 'playing' : 'countdown';
  }

  protected present(now: number): void {
    const { end, step } = this.run.world;
    // A pointer event can be stamped after the frame that it comes before. The picture keeps the frame's time.
    const moving = this.live && this.stageReady;
    const ahead = moving ? this.stepsIn(this.playedTo - now) : 0;
    this.presenter.frame(end ? 1 : Math.max(-1, 1 + this.due - ahead - step), moving && !end);
  }

  protected override actionOf(press: Press): Action | undefined {
    const { profile } = this.options;
    return profile && (actionFor(profile, press) ?? (press.control === 'Space' ? 'hard' : undefined));
  }

  protected override handlePlayAction(press: Press, action: PlayAction): boolean {
    const control = controlIdOf(press);
    this.playTo(press.time);
    const playing = this.driver === this.steering && this.live;
    // A release counts even in a pause, or the key would stay down.
    if (!press.down) this.steering.release(control);
    else if (playing) this.steering.hold(control, action);
    return playing;
  }

  readonly place = (field: Rect | null): void => {
    this.presenter.field = field;
    this.steering.losePointer();
  };

  point(x: number, y: number, time: number): void {
    const { field } = this.presenter;
    if (!field) return;
    this.playTo(time);
    const scale = field.width / FIELD.width;
    this.steering.point((x - field.x) / scale, (y - field.y) / scale);
  }

  shoot(time: number): void {
    this.playTo(time);
    if (this.phase.peek() === 'playing') this.steering.shoot();
  }

  losePointer(): void {
    this.steering.losePointer();
  }

  protected show(run: JumpRun, driver: Driver): void {
    this.run = run;
    this.driver = driver;
    this.due = run.world.step;
    this.steering.reset();
    this.presenter.show(run, driver === this.steering ? this.steering : null);
  }

  protected advance(elapsed: number): void {
    const { run } = this;
    this.phase.value = this.runningPhase;
    const wasOver = run.world.end !== null;
    this.due = Math.min(this.lastStep, this.due + this.stepsIn(Math.min(elapsed, MAX_FRAME_MS)));
    // One step ahead, so that the picture lies between two known steps and is not a step late.
    run.playTo(Math.ceil(this.due), this.driver);
    if ((run.world.end && !wasOver) || this.due === this.lastStep) this.finish();
  }

  private stepsIn(ms: number): number {
    return (ms / 1000) * STEPS_A_SECOND * this.speed;
  }

  protected finish(): void {
    if (this.options.profile) this.phase.value = 'over';
    this.options.onOver?.(this.run.world.score);
  }
}
