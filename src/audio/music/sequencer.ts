import { clamp } from '../clamp.ts';
import type { Mood, MusicChoice } from '../names.ts';
import { arrange, type Played, paceOf, placeOf } from './arrange.ts';
import { STEPS_PER_BAR } from './notation.ts';
import type { Score } from './score.ts';

/** The music rides out a stall of the main thread that is shorter than this, less one tick. */
export const LOOK_AHEAD_SECONDS = 0.35;
const STEPS_PER_BEAT = 4;
/** The share of the way to a new tempo that each step covers. */
const TEMPO_EASE = 0.12;

/** `transpose` is to be added to the note's pitch. */
export type Strike = (played: Played, at: number, stepSeconds: number, transpose: number) => void;

/** Walks through a score against the audio clock. It knows no audio nodes. */
export class Sequencer {
  /** Semitones from the written key: the listener's choice and the lap's together. */
  transpose = 0;
  stepSeconds = 0;
  private readonly score: Score;
  private step = 0;
  private stepAt: number;
  private bar = -1;
  private notes: Played[] = [];

  constructor(score: Score, startAt: number) {
    this.score = score;
    this.stepAt = startAt;
  }

  /** Strikes what falls within the look-ahead. */
  advance(now: number, choice: MusicChoice, mood: Mood, strike: Strike): void {
    const bpm = this.score.bpm * clamp(choice.tempo, 0.5, 2, 1) * paceOf(mood);
    const wanted = 60 / bpm / STEPS_PER_BEAT;
    this.stepSeconds ||= wanted;
    // Steps missed in a stall are skipped, on the grid, and never played late in a heap.
    const missed = Math.max(0, Math.ceil((now - this.stepAt) / this.stepSeconds));
    this.step += missed;
    this.stepAt += missed * this.stepSeconds;

    while (this.stepAt < now + LOOK_AHEAD_SECONDS) {
      this.openBar(Math.floor(this.step / STEPS_PER_BAR), choice, mood);
      this.stepSeconds += (wanted - this.stepSeconds) * TEMPO_EASE;
      const step = this.step % STEPS_PER_BAR;
      const at = this.stepAt + (step % 2) * this.score.swing * this.stepSeconds;
      for (const played of this.notes) {
        if (played.step === step) strike(played, at, this.stepSeconds, this.transpose);
      }
      this.step++;
      this.stepAt += this.stepSeconds;
    }
  }

  beat(now: number): number {
    return (this.step - (this.stepAt - now) / this.stepSeconds) / STEPS_PER_BEAT;
  }

  /** Layers and key change only at a bar line. */
  private openBar(bar: number, choice: MusicChoice, mood: Mood): void {
    if (bar === this.bar) return;
    const { score } = this;
    const place = placeOf(score, bar);
    this.bar = bar;
    this.notes = arrange(score, place, mood);
    this.transpose = clamp(choice.transpose, -12, 12, 0) + score.laps[place.lap % score.laps.length];
  }
}
