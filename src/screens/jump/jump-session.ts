import { signal } from '@preact/signals';
import { MAX_SEED } from '../../game/index.ts';
import { actionFor, isPlayAction, type Press, type Profile } from '../../input/index.ts';
import { Autopilot, type Driver, FIELD, JumpRun, STEPS_A_SECOND, Steering } from '../../jump/index.ts';
import type { Rect } from '../../scene/index.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { JumpPresenter } from './jump-presenter.ts';
import type { PointerListener } from './pointer-surface.tsx';

export interface JumpOptions {
  /** Whose bindings steer. Without one the autopilot plays, in the phase `attract`. */
  profile?: Profile;
  /** Otherwise each run has a new course. */
  seed?: number;
  onOver?(score: number): void;
}

/** After a longer stall the run goes on from where it was, and does not play out unseen. */
const LONGEST_FRAME_MS = 500;

/** Runs of Jump on the stage. It has no pause, no menus and no storage, so that any screen can embed it. */
export class JumpSession implements Activity, PointerListener {
  readonly phase = signal<Phase>('countdown');
  readonly presenter: JumpPresenter;
  protected readonly steering = new Steering();
  protected run = new JumpRun(0);
  protected driver: Driver = this.steering;
  /** Steps that are due, with the fraction of the next. */
  protected due = 0;
  protected speed = 1;
  protected lastStep = Number.POSITIVE_INFINITY;
  private playedTo: number | null = null;
  private stageReady = false;

  constructor(
    readonly shell: Shell,
    readonly options: JumpOptions,
  ) {
    this.presenter = new JumpPresenter(shell);
  }

  start(): void {
    this.restart();
  }

  stop(): void {
    this.presenter.stop();
  }

  restart(): void {
    const { profile, seed = Math.floor(Math.random() * MAX_SEED) } = this.options;
    this.begin(new JumpRun(seed, Boolean(profile)), profile ? this.steering : new Autopilot());
  }

  get live(): boolean {
    return this.phase.peek() === 'playing' || this.phase.peek() === 'attract';
  }

  frame(now: number): void {
    if (this.stageReady && this.phase.peek() === 'countdown') this.phase.value = 'playing';
    this.playTo(now);
    const { end, step } = this.run.world;
    // A pointer event can be stamped after the frame that it comes before. The picture keeps the frame's time.
    const ahead = this.live ? this.stepsIn((this.playedTo ?? now) - now) : 0;
    this.presenter.frame(end ? 1 : Math.max(-1, 1 + this.due - ahead - step), this.live && !end);
  }

  press(press: Press): boolean {
    const { profile } = this.options;
    if (!profile) return false;
    const control = `${press.device}${press.pad}${press.control}`;
    const action = actionFor(profile, press) ?? (press.control === 'Space' ? 'hard' : undefined);
    if (!action || !isPlayAction(action)) return false;
    this.playTo(press.time);
    const playing = this.driver === this.steering && (this.live || this.phase.peek() === 'countdown');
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
    if (this.live) this.steering.shoot();
  }

  losePointer(): void {
    this.steering.losePointer();
  }

  /** It waits, in the phase `countdown`, until every shader is linked. */
  private begin(run: JumpRun, driver: Driver): void {
    this.show(run, driver);
    this.phase.value = this.options.profile ? 'countdown' : 'attract';
    this.playedTo = null;
    this.stageReady = false;
    void this.shell.prepareStage().then(() => {
      this.stageReady = true;
    });
  }

  protected show(run: JumpRun, driver: Driver): void {
    this.run = run;
    this.driver = driver;
    this.due = run.world.step;
    this.steering.reset();
    this.presenter.show(run, driver === this.steering ? this.steering : null);
  }

  /** Each press and move first plays up to its own time, so that play is the same at any frame rate. */
  protected playTo(now: number): void {
    const { run } = this;
    const elapsed = Math.max(0, now - (this.playedTo ?? now));
    this.playedTo = Math.max(now, this.playedTo ?? now);
    if (!this.live || !this.stageReady) return;
    const wasOver = run.world.end !== null;
    this.due = Math.min(this.lastStep, this.due + this.stepsIn(Math.min(elapsed, LONGEST_FRAME_MS)));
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
