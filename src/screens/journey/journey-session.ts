import { signal } from '@preact/signals';
import { type Difficulty, type Game, type GameEvent, Run } from '../../game/index.ts';
import { courseOf, journeySetup } from '../../game/rules/stages.ts';
import type { Press } from '../../input/index.ts';
import { CoursePresenter } from '../../play/journey/course-presenter.ts';
import { Grader } from '../../play/journey/grades.ts';
import type { SessionAction } from '../../play/session.ts';
import { randomSeed } from '../../play/setup.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { Options } from '../../shell/options.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { SoloSession } from '../solo/solo-session.ts';
import type { Progress } from './progress.ts';

/** Where a run begins. `stage` is an index of `STAGES`. */
export interface StartPoint {
  difficulty: Difficulty;
  stage: number;
}

interface Trip {
  game: Game;
  grader: Grader;
  course: CoursePresenter;
}

/** One unbroken run from a world to the last. Each world's grade is stored as the world ends. */
export class JourneySession extends SoloSession {
  readonly trip = signal<Trip | null>(null);
  /** Whether the map lies over the pause or the results. */
  readonly mapOpen = signal(false);

  constructor(
    shell: PlayEnv,
    readonly startPoint: StartPoint,
    readonly progress: Pick<Progress, 'addGrade'>,
    options: Options,
  ) {
    super(shell, 'journey', options);
    // A second well would hide the world, so the setting for ghosts does not apply.
    this.racing = options.ghost === 'on';
  }

  get cameraCue(): CameraCue | null {
    return this.trip.peek()?.course.cameraCue ?? null;
  }

  override start(): void {
    const trip = this.trip.peek();
    trip?.course.jumpTo(trip.game);
    super.start();
  }

  override restart(): void {
    this.abandon();
    this.trip.peek()?.course.stop();
    const { difficulty, stage } = this.startPoint;
    const { seed } = this.options;
    const plan = courseOf(difficulty, stage);
    const run = new Run(journeySetup(plan, seed ?? randomSeed()));
    const grader = new Grader(plan);
    const course = new CoursePresenter(this.shell, plan, grader.grades);
    course.jumpTo(run.game);
    this.trip.value = { game: run.game, grader, course };
    this.mapOpen.value = false;
    this.play(run, stage === 0 && seed === undefined, this.shell.preferences.current.peek().rules.countdown);
  }

  override stop(): void {
    this.trip.peek()?.course.stop();
    super.stop();
  }

  override frame(now: number): void {
    super.frame(now);
    const trip = this.trip.peek();
    trip?.course.follow(trip.game, now);
  }

  protected override async prepareStage(): Promise<void> {
    const trip = this.trip.peek();
    await super.prepareStage();
    await trip?.course.tour.preload();
  }

  protected override get needsConfirming(): boolean {
    return this.phase.peek() !== 'over' && (this.trip.peek()?.game.lines ?? 0) > 0;
  }

  /** The map and the finale have their own use for Escape. */
  protected override handleSessionAction(press: Press, action: SessionAction): boolean {
    if (this.mapOpen.peek() || this.cameraCue) return false;
    return super.handleSessionAction(press, action);
  }

  protected override handleEvent(event: GameEvent): void {
    const trip = this.trip.peek();
    if (!trip) return;
    const { grades } = trip.grader;
    const before = grades.length;
    trip.grader.handleEvent(event);
    for (let n = before; n < grades.length; n++)
      this.progress.addGrade(this.startPoint.difficulty, trip.course.visits[n].world, grades[n]);
  }
}
