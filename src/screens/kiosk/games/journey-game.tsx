import { journeySetup, shortCourse } from '../../../game/rules/stages.ts';
import type { Profile } from '../../../input/index.ts';
import { CoursePresenter, FINALE_MS } from '../../../play/journey/course-presenter.ts';
import { Grader } from '../../../play/journey/grades.ts';
import { JourneyHud } from '../../../play/journey/hud.tsx';
import { t } from '../../../play/journey/text.ts';
import { CountedWells } from '../../../play/session-view.tsx';
import { randomSeed } from '../../../play/setup.ts';
import type { CameraCue } from '../../../shell/activity.ts';
import type { PlayEnv } from '../../../shell/play-env.ts';
import type { Outcome } from './game.ts';
import { SoloGame } from './well-games.tsx';

/** The short form of Journey, for a score. It keeps no progress. */
export class JourneyGame extends SoloGame {
  private readonly course: CoursePresenter;

  constructor(shell: PlayEnv, profile: Profile, limit: number) {
    const course = shortCourse();
    const grader = new Grader(course);
    super(shell, journeySetup(course, randomSeed()), profile, limit);
    this.course = new CoursePresenter(shell, course, grader.grades);
    this.presenter.onEvent = (event) => grader.handleEvent(event);
  }

  get cameraCue(): CameraCue | null {
    return this.course.cameraCue;
  }

  override get outcome(): Outcome | null {
    const outcome = super.outcome;
    if (!outcome || this.run.game.end !== 'goal') return outcome;
    return { ...outcome, headline: t('complete'), reason: this.course.grades.join(' · '), showMs: FINALE_MS };
  }

  override restart(): void {
    this.course.jumpTo(this.run.game);
    super.restart();
  }

  override stop(): void {
    this.course.stop();
    super.stop();
  }

  override frame(now: number): void {
    super.frame(now);
    this.course.follow(this.run.game, now);
  }

  override view() {
    return (
      <div class="play">
        <CountedWells
          shell={this.shell}
          presenter={this.presenter}
          hud={<JourneyHud presenter={this.course} />}
        />
      </div>
    );
  }

  protected override async prepareStage(): Promise<void> {
    await super.prepareStage();
    await this.course.tour.preload();
  }
}
