import type { Key } from '../key.ts';
import type { Patch } from '../synth/patch.ts';

/**
 * Lines are text. `|` parts bars, and a bar's 1, 2, 4, 8 or 16 tokens share it evenly.
 * `.` is a rest and `-` holds the note before. A line shorter than its section repeats.
 */
export type Line = string;

/** A bar of each drum, a character to a sixteenth: `x` is a hit, `o` a soft hit and `.` a rest. */
export interface Groove {
  kick: string;
  snare: string;
  hat: string;
}

export interface Section {
  /** A chord's name for each bar. */
  chords: string;
  /** Note names such as `F#5`. Each time that the section comes round it takes the next melody. */
  melodies: readonly Line[];
  /** `1` is the chord's bass note, `5` its fifth and `8` its octave. */
  bass: Line;
  groove: Groove;
  /** A `peak` is played fuller than the level asks, and a `rest` thinner. */
  role?: 'peak' | 'rest';
}

export interface Instrument {
  patch: Patch;
  gain: number;
}

export interface Score {
  bpm: number;
  key: Key;
  /** How late every second sixteenth is, as a share of one. */
  swing: number;
  /** The bass note, then four notes of harmony. */
  chords: Record<string, string>;
  /** They take turns with the melody. */
  leads: readonly Instrument[];
  pad: Instrument;
  arp: Instrument;
  bass: Instrument;
  drumGain: number;
  /** `1` to `4` are the chord's notes, and `5` to `8` the same an octave up. */
  arps: readonly Line[];
  sections: Record<string, Section>;
  /** The order of the sections in one lap. */
  form: string;
  /** Each lap's key, in semitones from the written one. */
  laps: readonly number[];
}
