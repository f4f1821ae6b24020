import { effect, signal } from '@preact/signals';
import { actionFor, isPlayAction, type Press, type Profile } from '../../input/index.ts';
import {
  JumpRun,
  Playback,
  packRecording,
  type Recording,
  recordingOf,
  STEPS_A_SECOND,
  unpackRecording,
  ZONES,
  zoneAt,
} from '../../jump/index.ts';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { highestFirst, type StoredRun } from '../../storage/jump-runs.ts';
import { formatCount } from '../../ui/format.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t as messages } from '../../ui/text/messages.ts';
import { language } from '../../ui/text/table.ts';
import type { Mark } from './field.tsx';
import type { JumpResult } from './game-over.tsx';
import { bestJump, earlierRuns, keepRun } from './history.ts';
import { JumpSession } from './jump-session.ts';
import { t } from './text.ts';

/** A run that is given up under this height leaves no mark. */
const WORTH_KEEPING = 500;

const msOf = (steps: number) => Math.round((steps * 1000) / STEPS_A_SECOND);

function markOf({ score, date }: StoredRun): Mark {
  const day = new Date(date).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return { score, label: `${formatCount(score)} · ${day}` };
}

/** Jump on the player's own screen: it pauses, keeps its runs, and plays them again. */
export class SoloJump extends JumpSession {
  readonly result = signal<(JumpResult & { recording: Recording }) | null>(null);
  /** The recording on show, if any, and where it has got to. */
  readonly watched = signal<Recording | null>(null);
  readonly position = signal(0);
  /** Whether the list of earlier runs is open. */
  readonly listing = signal(false);
  /** The player's latest run. Watching a recording leaves it be. */
  private own: JumpRun | null = null;
  private stopMarking: (() => void) | undefined;
  /** A page may come back from the browser's history, and must then not keep its run twice. */
  private readonly leave = () => this.restart();

  constructor(
    shell: Shell,
    readonly profile: Profile,
    seed?: number,
  ) {
    super(shell, { profile, seed });
  }

  override start(): void {
    addEventListener('pagehide', this.leave);
    this.stopMarking = effect(() => {
      this.presenter.marks.value = highestFirst(earlierRuns.value).map(markOf);
    });
    this.restart();
    if (document.hidden) this.pause();
  }

  override stop(): void {
    removeEventListener('pagehide', this.leave);
    this.stopMarking?.();
    this.keepUnfinished();
    super.stop();
  }

  override restart(): void {
    this.keepUnfinished();
    this.leaveRecording();
    this.result.value = null;
    this.listing.value = false;
    super.restart();
    this.own = this.run;
  }

  pause(now = performance.now()): void {
    this.playTo(now);
    if (this.live || this.phase.peek() === 'countdown') this.phase.value = 'paused';
  }

  resume(now = performance.now()): void {
    if (this.phase.peek() !== 'paused') return;
    this.playTo(now);
    this.listing.value = false;
    if (this.run.world.step === this.lastStep) this.seek(0);
    this.steering.losePointer();
    this.phase.value = 'playing';
  }

  interrupt(): void {
    if (!this.watched.peek()) this.pause();
  }

  override frame(now: number): void {
    super.frame(now);
    if (this.watched.peek()) this.position.value = Math.floor(this.due / STEPS_A_SECOND);
  }

  override press(press: Press): boolean {
    const action =
      this.watched.peek() && press.control === 'Space' ? 'pause' : actionFor(this.profile, press);
    if (!action || isPlayAction(action)) return super.press(press);
    if (!press.down) return false;
    // Escape and a pad's Start belong to whatever is open.
    if (action === 'menu' && (this.listing.peek() || this.watched.peek())) return false;
    if (action === 'restart') this.restart();
    else if (action === 'menu') go('');
    else if (this.listing.peek() && !this.watched.peek()) return false;
    else if (this.phase.peek() === 'paused') this.resume(press.time);
    else if (this.phase.peek() !== 'over') this.pause(press.time);
    else return false;
    return true;
  }

  watch(recording: Recording): void {
    this.watched.value = recording;
    this.lastStep = recording.steps;
    this.seek(0);
    this.phase.value = 'playing';
  }

  /** A recording that cannot be read changes nothing. */
  watchKept(packed: string): void {
    try {
      this.watch(unpackRecording(packed));
    } catch (error) {
      warn(messages('cannotOpen', { name: t('thisRun'), cause: causeOf(error) }));
    }
  }

  seek(step: number): void {
    const recording = this.watched.peek();
    if (!recording) return;
    const run = new JumpRun(recording.seed, false);
    const playback = new Playback(recording);
    run.playTo(Math.min(step, recording.steps), playback);
    this.show(run, playback);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  /** Back to the pause or the game-over screen that it was opened from. */
  stopWatching(): void {
    if (!this.own) return;
    this.leaveRecording();
    this.show(this.own, this.steering);
    this.phase.value = this.own.world.end ? 'over' : 'paused';
  }

  protected override finish(): void {
    const { end, score, step, tally } = this.run.world;
    if (this.watched.peek() || !end) {
      this.phase.value = 'paused';
      return;
    }
    const zone = zoneAt(score);
    const next = ZONES.at(zone + 1);
    this.result.value = {
      end,
      score,
      tally,
      time: msOf(step),
      best: bestJump(),
      zone: t(ZONES[zone].name),
      next: next && { zone: t(next.name), height: next.from },
      recording: recordingOf(this.run),
    };
    this.keep(this.run);
    super.finish();
  }

  private leaveRecording(): void {
    this.watched.value = null;
    this.lastStep = Number.POSITIVE_INFINITY;
    this.speed = 1;
  }

  private keepUnfinished(): void {
    if (this.own && !this.own.world.end && this.own.world.score >= WORTH_KEEPING) this.keep(this.own);
  }

  private keep(run: JumpRun): void {
    const { seed, world } = run;
    const recording = packRecording(recordingOf(run));
    keepRun({ date: Date.now(), seed, score: world.score, time: msOf(world.step), recording });
  }
}
