import { BOOM, CYMBAL, WHOOSH } from '../instruments/basic.ts';
import type { EffectName } from '../names.ts';
import type { Patch } from '../synth/patch.ts';
import { type Effect, type EffectNote, run } from './effect.ts';

export interface Instrument {
  patch: Patch;
  gain: number;
}

/** What makes a world's effects its own. */
export interface EffectInstruments {
  /** A short note, since a fast player makes ten a second. */
  move: Instrument;
  turn: Instrument;
  /** A low note with a thud, for a piece that lands. */
  drop: Instrument;
  /** The instrument that plays a clear's phrase. */
  clear: Instrument;
  /** The six notes that a quad plays, in steps of the chord. Smaller clears play its beginning. */
  phrase: readonly number[];
  /** The sixteenth on which each of those notes falls. */
  rhythm: readonly number[];
}

/** Warnings are missing here: they are always the plain ones, so that a player knows them in any world. */
export type WorldEffects = Partial<Record<EffectName, Effect>>;

const LOW = 48;
const MIDDLE = 67;
const HIGH = 76;
/** The effects that come many times a second are damped after this long. */
const DAMP_SECONDS = 0.12;

/** Every world's effects have the same shapes, so that what a player learns in one holds in the next. */
export function worldEffects({ move, turn, drop, clear, phrase, rhythm }: EffectInstruments): WorldEffects {
  const notes = ({ patch, gain }: Instrument, level: number, steps: number[], every = 0, from = 0) =>
    run(patch, gain * level, steps, every, from);
  const phraseNotes = (steps: readonly number[], level: number): EffectNote[] =>
    steps.map((step, index) => ({
      patch: clear.patch,
      gain: clear.gain * level,
      step,
      sixteenths: rhythm[index],
    }));
  const inTime = ({ patch, gain }: Instrument, level: number, steps: number[]): EffectNote[] =>
    steps.map((step, sixteenths) => ({ patch, gain: gain * level, step, sixteenths }));
  const bass: EffectNote = { patch: drop.patch, gain: drop.gain * 0.7, pitch: LOW, step: 0 };
  const boom: EffectNote = { patch: BOOM, gain: 0.26, pitch: 36, step: 0 };
  const top = Math.max(...phrase);
  const flourish = [...phraseNotes(phrase, 0.9), ...inTime(turn, 0.6, [0, 1, 2, 3, 4, 5, 6, 7])];

  return {
    normal: {
      notes: notes(move, 1, [0]),
      pitch: MIDDLE,
      damp: DAMP_SECONDS,
      stepsPerColumn: 1,
      reverb: 0.25,
    },
    rotate: {
      notes: notes(turn, 0.8, [0, 2], 0.03),
      pitch: MIDDLE + 4,
      damp: DAMP_SECONDS,
      stepsPerColumn: 0.5,
      reverb: 0.3,
    },
    spin: {
      notes: notes(turn, 0.85, [0, 2, 4], 0.028),
      pitch: HIGH,
      damp: DAMP_SECONDS,
      stepsPerColumn: 0.25,
      reverb: 0.6,
    },
    softDrop: { notes: notes(move, 0.5, [0]), pitch: MIDDLE - 5, damp: DAMP_SECONDS, stepsPerColumn: 0.5 },
    hardDrop: {
      notes: [...notes(drop, 1, [0]), { patch: WHOOSH, gain: 0.07, semitones: 14 }],
      pitch: LOW,
      stepsPerColumn: 0.4,
      reverb: 0.2,
    },
    put: {
      notes: [...notes(drop, 0.5, [0]), ...notes(move, 0.6, [2])],
      pitch: LOW + 12,
      damp: DAMP_SECONDS,
      stepsPerColumn: 0.4,
    },
    hold: {
      notes: [...notes(turn, 0.8, [2, 0], 0.05), { patch: WHOOSH, gain: 0.07, semitones: 7 }],
      pitch: MIDDLE,
      damp: DAMP_SECONDS,
      reverb: 0.3,
    },
    erase: {
      notes: [...phraseNotes(phrase.slice(0, 3), 0.85), { patch: WHOOSH, gain: 0.12 }],
      pitch: 71,
      reverb: 0.5,
    },
    combo: { notes: notes(turn, 0.9, [0]), pitch: 62, reverb: 0.4 },
    special: {
      notes: [boom, bass, { patch: WHOOSH, gain: 0.18, semitones: -5 }, ...phraseNotes(phrase, 1)],
      pitch: 72,
      reverb: 0.6,
    },
    // The quad's phrase is turned upside down, so that a spin is told from a quad by ear.
    tSpin: {
      notes: [
        boom,
        ...notes(turn, 0.7, [0, 2]),
        ...phraseNotes(
          phrase.map((step) => top - step),
          0.9,
        ),
      ],
      pitch: 69,
      reverb: 0.6,
    },
    b2b: { notes: inTime(move, 0.9, [0, 1, 0, 1]), pitch: 91, damp: DAMP_SECONDS, reverb: 0.8 },
    perfect: { notes: [boom, { patch: CYMBAL, gain: 0.18 }, ...flourish], pitch: HIGH, reverb: 1 },
    levelUp: { notes: [bass, ...inTime(clear, 0.8, [0, 1, 2, 3, 4])], pitch: MIDDLE, reverb: 0.6 },
    success: { notes: [bass, ...phraseNotes(phrase, 1)], pitch: MIDDLE, reverb: 0.8 },
    win: { notes: [boom, bass, { patch: CYMBAL, gain: 0.14 }, ...flourish], pitch: MIDDLE, reverb: 0.9 },
    fail: { notes: [boom, ...notes(clear, 1, [0, -1, -2, -3, -4], 0.15)], pitch: 72, reverb: 0.7 },
    count: { notes: notes(turn, 1.2, [0]), pitch: MIDDLE, reverb: 0.4 },
    start: { notes: [bass, ...notes(clear, 0.7, [0, 2, 4])], pitch: 72, reverb: 0.6 },
    click: { notes: notes(turn, 0.6, [0, 2], 0.03), pitch: 72, damp: DAMP_SECONDS, reverb: 0.3 },
    hover: { notes: notes(move, 0.5, [0]), pitch: 84, damp: DAMP_SECONDS },
  };
}
