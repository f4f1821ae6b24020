import type { Accompaniment } from '../effects/notes.ts';
import type { Harmony } from '../harmony.ts';
import {
  type BarNote,
  chordOf,
  homeChordOf,
  notesOfBar,
  notesOfLines,
  stepSecondsOf,
  stepsPerBar,
} from './bar.ts';
import { type BarPlace, barsIn, Form, MOVEMENT_OF, type MusicRequest } from './form.ts';
import type { Score } from './score.ts';

/** Notes are scheduled this far ahead, so that the music plays on through a shorter stall of the main thread. */
export const LOOK_AHEAD_SECONDS = 0.35;
/** The share of the way to a new tempo that each bar covers. */
const TEMPO_EASE = 0.5;

/** What play asks of the music at the moment. */
export interface Direction {
  request: MusicRequest;
  /** A factor on the score's tempo. */
  pace: number;
  /** Whether the stack is so high that a ticking joins the music. */
  alarm: boolean;
}

export interface Bar {
  place: BarPlace;
  chord: Harmony;
  /** The time on the audio clock at which it starts. */
  at: number;
  stepSeconds: number;
  /** How many bars came before it. */
  count: number;
}

export interface SequencerOutput {
  startBar(bar: Bar): void;
  playNote(note: BarNote, at: number, stepSeconds: number): void;
}

/** Walks through a score against the audio clock. It knows no audio nodes. */
export class Sequencer implements Accompaniment {
  private readonly form: Form;
  private readonly steps: number;
  /** The bar that is being scheduled, and the one before it, which may still be sounding. */
  private bar: Bar | null = null;
  private previous: Bar | null = null;
  private nextChord: Harmony;
  private notes: BarNote[] = [];
  private fill: BarNote[] = [];
  /** The next step of `bar` to schedule. */
  private step: number;
  private isLastBar = false;

  constructor(
    readonly score: Score,
    readonly startAt: number,
  ) {
    this.form = new Form(score);
    this.steps = this.step = stepsPerBar(score);
    this.nextChord = homeChordOf(score);
  }

  /** The first bar line at which nothing is scheduled yet. */
  get nextBarAt(): number {
    return this.bar ? this.bar.at + this.steps * this.bar.stepSeconds : this.startAt;
  }

  get hasEnded(): boolean {
    const place = this.bar?.place;
    return place?.section === 'ending' && place.bar >= barsIn(this.score, 'ending');
  }

  /** Makes this bar the last, and returns the time at which it ends. */
  stopAfterBar(): number {
    this.isLastBar = true;
    return this.nextBarAt;
  }

  /** Schedules what falls within the look-ahead. */
  advance(now: number, direction: Direction, output: SequencerOutput): void {
    const until = now + LOOK_AHEAD_SECONDS;
    for (;;) {
      if (this.bar) this.scheduleSteps(this.bar, now, direction, output);
      if (this.step < this.steps || this.isLastBar || this.nextBarAt >= until) return;
      output.startBar(this.openBar(now, direction));
    }
  }

  chordAt(time: number): Harmony {
    // A note that is placed on a bar line belongs to the new bar, whatever the rounding.
    const at = time + 1e-4;
    return at >= this.nextBarAt ? this.nextChord : (this.barAt(at)?.chord ?? this.nextChord);
  }

  grid(): { at: number; seconds: number } {
    return { at: this.bar?.at ?? this.startAt, seconds: this.bar?.stepSeconds ?? stepSecondsOf(this.score) };
  }

  /** Beats since the start, with the share of the present one that has passed. */
  beatAt(time: number): number {
    const bar = this.barAt(time);
    if (!bar) return 0;
    const { beats } = this.score;
    let left = (time - bar.at) / bar.stepSeconds;
    let beat = 0;
    while (beat < beats.length - 1 && left >= beats[beat]) left -= beats[beat++];
    return bar.count * beats.length + beat + left / beats[beat];
  }

  private barAt(time: number): Bar | null {
    return this.bar && this.previous && time < this.bar.at ? this.previous : this.bar;
  }

  private scheduleSteps(bar: Bar, now: number, { request }: Direction, output: SequencerOutput): void {
    const next = this.form.peek(request);
    if (!this.isLastBar) this.nextChord = chordOf(this.score, next);
    // The fill joins as soon as a change is known, even in the middle of a bar.
    const fills = this.isLastBar
      ? bar.place.section !== 'ending'
      : next.bar === 0 && MOVEMENT_OF[next.section] !== 'calm';
    for (; this.step < this.steps; this.step++) {
      const onGrid = bar.at + this.step * bar.stepSeconds;
      if (onGrid >= now + LOOK_AHEAD_SECONDS) return;
      // Steps that were missed in a stall are skipped, and never played late all at once.
      if (onGrid < now) continue;
      const at = onGrid + (this.step % 2) * (this.score.swing ?? 0) * bar.stepSeconds;
      const due = this.notes.filter((note) => note.step === this.step);
      const added = this.fill.filter(
        (note) => fills && note.step === this.step && !due.some(({ part }) => part === note.part),
      );
      for (const note of [...due, ...added]) output.playNote(note, at, bar.stepSeconds);
    }
  }

  /** The section, the key and the tempo change only here, at a bar line. */
  private openBar(now: number, { request, pace, alarm }: Direction): Bar {
    const { score, form, bar: last } = this;
    const wanted = stepSecondsOf(score, pace);
    const stepSeconds = last ? last.stepSeconds + (wanted - last.stepSeconds) * TEMPO_EASE : wanted;
    const barSeconds = this.steps * stepSeconds;
    const missed = Math.max(0, Math.floor((now - this.nextBarAt) / barSeconds));
    const at = this.nextBarAt + missed * barSeconds;
    const place = form.next(request);
    const next = form.peek(request);
    this.notes = notesOfBar(score, place, next);
    if (alarm) this.notes.push(...notesOfLines(score, { alarm: '8:2 '.repeat(this.steps / 2) }, place, next));
    this.fill = notesOfLines(score, score.fill, place, next);
    this.step = 0;
    this.previous = last;
    this.bar = {
      place,
      chord: chordOf(score, place),
      at,
      stepSeconds,
      count: (last?.count ?? -1) + 1 + missed,
    };
    return this.bar;
  }
}
