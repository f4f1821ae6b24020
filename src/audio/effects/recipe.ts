import type { Patch } from '../synth/patch.ts';

export interface Note {
  patch: Patch;
  gain: number;
  /** A step of the key's five-note scale: 0 is the tonic near middle C, 3 its fifth, 5 its octave. */
  step?: number;
  /** Added to the step's pitch, or without a step to the patch's root. */
  semitones?: number;
  /** Seconds after the effect starts. */
  at?: number;
}

/** An effect is a short phrase, so it follows the music's key and mode with nothing rendered again. */
export interface Recipe {
  notes: readonly Note[];
  /** How much of it goes to the hall, from 0 to 1. */
  hall?: number;
  /** A repeat within this many seconds is dropped. */
  gap?: number;
}

/** One note for each step, `every` seconds apart. */
export function run(patch: Patch, gain: number, steps: readonly number[], every: number, from = 0): Note[] {
  return steps.map((step, index) => ({ patch, gain, step, at: from + index * every }));
}
