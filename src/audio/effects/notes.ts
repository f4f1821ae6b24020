import { clamp } from '../clamp.ts';
import { type Harmony, noteOf } from '../harmony.ts';
import type { PlayOptions } from '../names.ts';
import type { Patch } from '../synth/patch.ts';
import type { Effect } from './effect.ts';

const DEFAULT_PITCH = 57;
/** A higher note would be shrill, so it sounds an octave lower. */
export const MAX_EFFECT_PITCH = 100;
/** In a slow piece a phrase moves in halves of a sixteenth, so that it follows the clear promptly. */
const MAX_GRID_SECONDS = 0.15;

/** What an effect needs to know of the music. Times are on the audio clock. */
export interface Accompaniment {
  chordAt(time: number): Harmony;
  /** The time of some sixteenth note, and the length of one. */
  grid(): { at: number; seconds: number };
}

export interface ResolvedNote {
  patch: Patch;
  gain: number;
  pitch: number;
  /** Seconds from now. */
  at: number;
}

function delayOf(sixteenths: number, now: number, music: Accompaniment): number {
  if (sixteenths === 0) return 0;
  const grid = music.grid();
  const unit = grid.seconds > MAX_GRID_SECONDS ? grid.seconds / 2 : grid.seconds;
  return grid.at + (Math.round((now - grid.at) / unit) + sixteenths) * unit - now;
}

/** Gives each note of an effect its time, and its pitch in the chord that will be playing then. */
export function resolveNotes(
  effect: Effect,
  options: PlayOptions,
  now: number,
  music: Accompaniment,
): ResolvedNote[] {
  const byColumn = clamp(options.column ?? 0, 0, 9) * (effect.stepsPerColumn ?? 0);
  const steps = Math.floor(clamp(options.steps ?? 0, -20, 20, 0) + byColumn);
  const shift = clamp(options.semitones ?? 0, -48, 48, 0);
  return effect.notes.map((note) => {
    const { patch, gain, step, pitch: from = effect.pitch ?? DEFAULT_PITCH, semitones = 0 } = note;
    const at = (note.at ?? 0) + delayOf(note.sixteenths ?? 0, now, music);
    // A note with a pitch of its own is the effect's bass, which stays where it is while the rest rises.
    const rise = note.pitch === undefined ? steps : 0;
    let pitch = step === undefined ? patch.root : noteOf(music.chordAt(now + at), from, step + rise);
    while (pitch > MAX_EFFECT_PITCH) pitch -= 12;
    return { patch, gain, at, pitch: pitch + semitones + shift };
  });
}
