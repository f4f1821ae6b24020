import { signal } from '@preact/signals';
import {
  FIELD,
  JUMP_SOUNDS,
  type JumpEvent,
  type JumpRun,
  JumpView,
  type Steering,
  soundOf,
  ZONES,
  zoneAt,
} from '../../jump/index.ts';
import { t as results } from '../../play/results/text.ts';
import { GOLD, type Rect } from '../../scene/index.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Caption, FieldModel, Mark } from './field.tsx';
import { t } from './text.ts';

/** Landings that climb rise through this many notes of the scale, and then start over. */
const TUNE_NOTES = 8;
const LEVELS_A_ZONE = 3;

/** Passes a run and its events to the scene, the sound and the text around the field. */
export class JumpPresenter implements FieldModel {
  readonly score = signal(0);
  readonly camera = signal(0);
  readonly transform = signal('');
  readonly caption = signal<Caption | null>(null);
  /** Highest first. Whoever knows of earlier runs sets them. */
  readonly marks = signal<Mark[]>([]);
  field: Rect | null = null;

  private shown: { run: JumpRun; view: JumpView; play: ReturnType<typeof registerSounds> } | null = null;
  /** How many landings in a row have each been higher than the last. */
  private streak = 0;
  private lastLanding = 0;

  constructor(private readonly shell: Shell) {}

  show(run: JumpRun, cursor: Steering | null): void {
    const view = JumpView.of(this.shell.stage);
    view.show(run);
    view.cursor = cursor;
    view.onMoved = (transform) => {
      this.transform.value = transform;
    };
    this.shown = { run, view, play: registerSounds(this.shell) };
    run.events.length = this.streak = this.lastLanding = 0;
    this.score.value = run.world.score;
    this.caption.value = null;
  }

  stop(): void {
    this.shown = null;
    this.shell.stage.restMood();
  }

  /** `share` is how far the picture is from the last step but one to the last. */
  frame(share: number, moving: boolean): void {
    if (!this.shown) return;
    const { run, view } = this.shown;
    const { world, events } = run;
    view.field = this.field;
    view.moving = moving;
    view.follow(share);
    for (const event of events) {
      view.effects.handleEvent(event);
      this.playSound(event);
    }
    events.length = 0;
    this.announceMilestone(view, this.score.peek(), world.score);
    this.score.value = world.score;
    this.camera.value = view.camera;

    const { mood } = this.shell.stage;
    mood.level = 1 + zoneAt(world.score) * LEVELS_A_ZONE;
    mood.combo = Math.min(3, this.streak / TUNE_NOTES);
    mood.danger = !world.end && world.monsters[0]?.sighted && world.monsters[0].y > world.hero.y ? 0.3 : 0;
  }

  private playSound(event: JumpEvent): void {
    if (event.type === 'bounce') {
      this.streak = event.y > this.lastLanding ? this.streak + 1 : 0;
      this.lastLanding = event.y;
    }
    const name = soundOf(event);
    const steps = event.type === 'bounce' ? this.streak % TUNE_NOTES : 0;
    if (name) this.shown?.play(name, { steps, pan: event.x / FIELD.width - 0.5 });
  }

  private announceMilestone(view: JumpView, from: number, to: number): void {
    const best = this.marks.peek().at(0)?.score ?? Number.POSITIVE_INFINITY;
    const isBest = from <= best && to > best;
    const zone = ZONES[zoneAt(to)];
    if (!isBest && from >= zone.from) return;
    this.caption.value = { text: isBest ? results('newBest') : t(zone.name), best: isBest };
    view.effects.milestone(isBest ? best : zone.from, isBest ? GOLD : this.shell.stage.atmosphere.accent);
    this.shell.sound.play(isBest ? 'success' : 'levelUp');
  }
}

function registerSounds({ sound }: Shell) {
  return sound.register(JUMP_SOUNDS);
}
