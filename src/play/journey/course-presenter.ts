import { computed, signal } from '@preact/signals';
import { type Course, type Game, legIndexAt, type Movement, rescuesLeft } from '../../game/index.ts';
import { parseColor } from '../../scene/color.ts';
import { FINALE_FLIGHT, FINALE_SECONDS, launchFirework } from '../../scene/finale.ts';
import { themeOf } from '../../scene/index.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { Grade } from '../../storage/journey-progress.ts';
import { type Visit, visitsDone, visitsOf } from './visits.ts';
import { WorldTour } from './world-tour.ts';

const INTENSITY: Record<Movement, number> = { calm: -1, flowing: 0, surge: 1 };
export const FINALE_MS = FINALE_SECONDS * 1000;
const FIREWORK_EVERY_MS = 260;
const FINALE_CUE: CameraCue = { shot: FINALE_FLIGHT, seconds: 0.5 };

/** What is announced beside the well. A new object is a new announcement. */
export type Announcement =
  { type: 'grade'; world: string; grade: Grade } | { type: 'rescue'; number: number };

/** Makes the world, the music and the HUD follow a game along its course, in play and in a replay alike. */
export class CoursePresenter {
  readonly visits: Visit[];
  readonly tour: WorldTour;
  readonly lines = signal(0);
  /** The index of the visit that is on show. */
  readonly visit = computed(() =>
    Math.min(this.visits.length - 1, visitsDone(this.visits, this.lines.value)),
  );
  readonly rescuesLeft = signal(0);
  readonly announcement = signal<Announcement | null>(null);
  readonly inFinale = signal(false);
  /** The game as it was last shown, or null after a jump. */
  private shown: { lines: number; rescuesUsed: number } | null = null;
  private finale = { endsAt: 0, fireworkAt: 0, fireworks: 0 };

  /** `grades` has each world's grade by the time that the world ends. */
  constructor(
    private readonly shell: PlayEnv,
    readonly course: Course,
    readonly grades: readonly Grade[],
  ) {
    this.visits = visitsOf(course);
    this.tour = new WorldTour(
      shell,
      this.visits.map(({ world }) => world),
    );
  }

  get cameraCue(): CameraCue | null {
    return this.inFinale.peek() ? FINALE_CUE : null;
  }

  /** Call this in each frame. */
  follow(game: Game, now: number): void {
    const { shown } = this;
    if (shown?.lines !== game.lines || shown.rescuesUsed !== game.rescuesUsed) this.show(game, now);
    if (this.inFinale.peek()) this.stepFinale(now);
  }

  /** Shows a game that has jumped, as at its start or after a seek, with no travel and no announcement. */
  jumpTo(game: Game): void {
    this.shown = this.announcement.value = null;
    this.inFinale.value = false;
    this.show(game, 0);
  }

  endFinale(): void {
    this.inFinale.value = false;
  }

  stop(): void {
    this.endFinale();
    this.tour.stop();
    this.shell.sound.overrideMusic(null);
    this.shell.stage.mood.intensity = 0;
  }

  private show(game: Game, now: number): void {
    const { shown, visits, course, shell } = this;
    const { lines, rescuesUsed } = game;
    const done = visitsDone(visits, lines);
    const { world, movement } = course.legs[legIndexAt(course, lines)];
    const finished = done === visits.length;
    this.shown = { lines, rescuesUsed };
    this.lines.value = lines;
    this.rescuesLeft.value = rescuesLeft(game);
    shell.stage.mood.intensity = INTENSITY[movement];
    shell.sound.overrideMusic({ track: themeOf(world).music, movement: finished ? 'ending' : movement });

    if (!shown) this.tour.show(this.visit.peek(), false);
    else if (done > visitsDone(visits, shown.lines)) {
      this.announcement.value = {
        type: 'grade',
        world: visits[done - 1].world,
        grade: this.grades[done - 1],
      };
      if (finished) this.startFinale(now);
      else this.tour.show(done, true);
    } else if (rescuesUsed > shown.rescuesUsed) {
      this.announcement.value = { type: 'rescue', number: rescuesUsed };
    }
  }

  private startFinale(now: number): void {
    this.finale = { endsAt: now + FINALE_MS, fireworkAt: now, fireworks: 0 };
    this.inFinale.value = true;
  }

  /** The fireworks take the colours of the worlds that were passed, in turn. */
  private stepFinale(now: number): void {
    const { finale, visits } = this;
    if (now >= finale.endsAt) this.endFinale();
    if (now < finale.fireworkAt) return;
    finale.fireworkAt = now + FIREWORK_EVERY_MS;
    const { world } = visits[finale.fireworks++ % visits.length];
    launchFirework(this.shell.stage, parseColor(themeOf(world).accent));
  }
}
