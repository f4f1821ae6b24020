import type { Patch } from '../synth/patch.ts';

export interface EffectNote {
  patch: Patch;
  gain: number;
  /** Notes of the chord up or down from the effect's `pitch`. Without it, the patch sounds at its root. */
  step?: number;
  /** The MIDI note that this note's step counts from, in place of the effect's. */
  pitch?: number;
  /** Semitones added at the end, which can take the note out of the chord. */
  semitones?: number;
  /** Seconds after the effect starts. */
  at?: number;
  /** Sixteenths after the effect starts, moved onto the music's grid. */
  sixteenths?: number;
}

/** An effect is a short phrase, so it follows the music's chords with nothing rendered again. */
export interface Effect {
  notes: readonly EffectNote[];
  /** Steps count from the chord's note that is nearest to this MIDI note, which is 57 if left out. */
  pitch?: number;
  /** How many notes of the chord the effect rises for each column to the right. */
  stepsPerColumn?: number;
  /** How much of it goes to the reverb, from 0 to 1. */
  reverb?: number;
  /** Its notes are damped this many seconds after they start, so that they do not ring into the next chord. */
  damp?: number;
  /** A repeat within this many seconds is dropped. */
  gap?: number;
}

/** One note for each step, `every` seconds apart. */
export function run(
  patch: Patch,
  gain: number,
  steps: readonly number[],
  every: number,
  from = 0,
): EffectNote[] {
  return steps.map((step, index) => ({ patch, gain, step, at: from + index * every }));
}

export function patchesOf(effects: Iterable<Effect>): Patch[] {
  return [...effects].flatMap(({ notes }) => notes.map((note) => note.patch));
}
