import { effect, signal } from '@preact/signals';
import type { Action, Press, Profile } from '../../input/index.ts';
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
import { tryOpening } from '../../play/replays/opening.ts';
import type { SessionAction } from '../../play/session.ts';
import type { Shell } from '../../shell/shell.ts';
import { highestFirst, type StoredRun } from '../../storage/jump-runs.ts';
import { formatCount } from '../../ui/format.ts';
import { language } from '../../ui/text/table.ts';
import type { Mark } from './field.tsx';
import type { JumpResult } from './game-over.tsx';
import { bestJump, earlierRuns, storeRun } from './history.ts';
import { JumpSession } from './jump-session.ts';
import { t } from './text.ts';

/** A run that is given up under this height is not stored. */
const MIN_UNFINISHED_SCORE = 500;

const msOf = (steps: number) => Math.round((steps * 1000) / STEPS_A_SECOND);

function markOf({ score, date }: StoredRun): Mark {
  const day = new Date(date).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return { score, label: `${formatCount(score)} · ${day}` };
}

/** Jump on the player's own screen: it stores its runs, and plays them again. */
export class SoloJump extends JumpSession {
  readonly result = signal<(JumpResult & { recording: Recording }) | null>(null);
  /** The recording on show, if any, and where it has got to. */
  readonly watched = signal<Recording | null>(null);
  readonly position = signal(0);
  /** Whether the list of earlier runs is open. */
  readonly listing = signal(false);
  /** The player's latest run. It waits here while a recording is watched. */
  private own: JumpRun | null = null;

  constructor(
    shell: Shell,
    readonly profile: Profile,
    seed?: number,
  ) {
    super(shell, { profile, seed });
  }

  override start(): void {
    const stopMarking = effect(() => {
      this.presenter.marks.value = highestFirst(earlierRuns.value).map(markOf);
    });
    this.onStop(stopMarking);
    this.onStop(() => this.storeUnfinished());
    this.restart();
  }

  close(): void {
    this.storeUnfinished();
    this.own = null;
  }

  override restart(): void {
    this.storeUnfinished();
    this.leaveRecording();
    this.result.value = null;
    this.listing.value = false;
    super.restart();
    this.own = this.run;
  }

  override resume(now?: number): void {
    if (this.phase.peek() !== 'paused') return;
    this.listing.value = false;
    if (this.run.world.step === this.lastStep) this.seek(0);
    this.steering.losePointer();
    super.resume(now);
  }

  override interrupt(): void {
    if (!this.watched.peek()) this.pause();
  }

  override frame(now: number): void {
    super.frame(now);
    if (this.watched.peek()) this.position.value = Math.floor(this.due / STEPS_A_SECOND);
  }

  protected override actionOf(press: Press): Action | undefined {
    return this.watched.peek() && press.control === 'Space' ? 'pause' : super.actionOf(press);
  }

  protected override handleSessionAction(press: Press, action: SessionAction): boolean {
    // Escape and a pad's Start belong to whatever is open.
    const watching = this.watched.peek() !== null;
    const listing = this.listing.peek() && !watching;
    if (action === 'menu' ? listing || watching : action === 'pause' && listing) return false;
    return super.handleSessionAction(press, action);
  }

  watch(recording: Recording): void {
    this.watched.value = recording;
    this.lastStep = recording.steps;
    this.seek(0);
    this.startClock();
  }

  /** A recording that cannot be read changes nothing. */
  async watchStored(packed: string): Promise<void> {
    const recording = await tryOpening(t('thisRun'), () => unpackRecording(packed));
    if (recording) this.watch(recording);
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

  /** Returns to the pause or the game-over screen from which the recording was opened. */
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
    this.store(this.run);
    super.finish();
  }

  private leaveRecording(): void {
    this.watched.value = null;
    this.lastStep = Number.POSITIVE_INFINITY;
    this.speed = 1;
  }

  private storeUnfinished(): void {
    if (this.own && !this.own.world.end && this.own.world.score >= MIN_UNFINISHED_SCORE) this.store(this.own);
  }

  private store(run: JumpRun): void {
    const { seed, world } = run;
    const recording = packRecording(recordingOf(run));
    storeRun({ date: Date.now(), seed, score: world.score, time: msOf(world.step), recording });
  }
}
