import { BELL, BLIP, BOOM, CYMBAL, KICK, KNOCK, PLUCK, TICK, WHOOSH } from '../instruments/basic.ts';
import type { EffectName } from '../names.ts';
import { type Effect, run } from './effect.ts';

/**
 * The effects that sound the same in every world and on every chord. Their steps count from the A below
 * middle C.
 */
export const PLAIN_EFFECTS: Record<EffectName, Effect> = {
  count: { notes: [{ patch: BLIP, gain: 0.3, step: 5 }], reverb: 0.3 },
  // The tick lies above the melodies, which would mask so short a sound.
  normal: { notes: [{ patch: TICK, gain: 0.2, step: 13 }] },
  put: { notes: [{ patch: KNOCK, gain: 0.3, step: 0 }] },
  start: { notes: [...run(BLIP, 0.18, [8, 10], 0), { patch: BELL, gain: 0.18, step: 10 }], reverb: 0.5 },
  rotate: { notes: run(TICK, 0.17, [13, 15], 0.022) },
  softDrop: { notes: [{ patch: TICK, gain: 0.08, step: 10 }], gap: 0.045 },
  hardDrop: {
    notes: [
      { patch: KICK, gain: 0.3, semitones: 5 },
      { patch: WHOOSH, gain: 0.09, semitones: 14 },
    ],
  },
  hold: {
    notes: [...run(BLIP, 0.13, [8, 5], 0.045), { patch: WHOOSH, gain: 0.07, semitones: 7 }],
    reverb: 0.2,
  },
  erase: { notes: [...run(BELL, 0.15, [5, 8], 0.045), { patch: WHOOSH, gain: 0.14 }], reverb: 0.5 },
  combo: {
    notes: [
      { patch: PLUCK, gain: 0.24, step: 3 },
      { patch: BLIP, gain: 0.2, step: 3 },
    ],
    reverb: 0.4,
  },
  spin: { notes: run(BLIP, 0.12, [8, 10, 13], 0.025), reverb: 0.4 },
  special: {
    notes: [
      { patch: BOOM, gain: 0.34, step: -10 },
      { patch: WHOOSH, gain: 0.2, semitones: -5 },
      ...run(PLUCK, 0.14, [0, 3], 0),
      ...run(BELL, 0.14, [5, 8, 10, 13], 0.05),
    ],
    reverb: 0.6,
  },
  tSpin: {
    notes: [
      { patch: BOOM, gain: 0.28, step: -7 },
      ...run(PLUCK, 0.2, [10, 8, 5], 0.035),
      ...run(BELL, 0.16, [8, 11, 13], 0.05, 0.1),
    ],
    reverb: 0.6,
  },
  b2b: { notes: run(BELL, 0.11, [13, 15, 13, 15], 0.055, 0.02), reverb: 0.8 },
  levelUp: {
    notes: [...run(PLUCK, 0.22, [3, 5, 6, 8], 0.07), ...run(BELL, 0.13, [10, 13], 0, 0.28)],
    reverb: 0.6,
  },
  perfect: {
    notes: [
      { patch: BOOM, gain: 0.36, step: -10 },
      { patch: CYMBAL, gain: 0.2 },
      ...run(BELL, 0.13, [5, 6, 7, 8, 9, 10, 11, 12, 13], 0.05),
      { patch: BOOM, gain: 0.28, step: -10, at: 0.5 },
      ...run(PLUCK, 0.15, [0, 3, 5], 0, 0.5),
      ...run(BELL, 0.13, [10, 13, 15], 0.01, 0.5),
    ],
    reverb: 1,
    gap: 0.2,
  },
  attack: { notes: [{ patch: WHOOSH, gain: 0.34, semitones: 5 }], reverb: 0.3 },
  // The semitone is out of key on purpose, here and in `refuse`.
  warning: {
    notes: [0, 0.13].flatMap((at) =>
      [0, 1].map((semitones) => ({ patch: PLUCK, gain: 0.2, step: 3, semitones, at })),
    ),
    gap: 0.25,
  },
  rise: { notes: [{ patch: BOOM, gain: 0.26, semitones: 9 }, ...run(KNOCK, 0.22, [-3, -2, 0], 0.04)] },
  knockOut: {
    notes: [
      { patch: BOOM, gain: 0.4 },
      { patch: CYMBAL, gain: 0.1, semitones: -9 },
      ...run(PLUCK, 0.2, [8, 5, 0], 0.06),
    ],
    reverb: 0.6,
    gap: 0.15,
  },
  success: {
    notes: [...run(PLUCK, 0.22, [0, 3, 5, 8], 0.09), ...run(BELL, 0.14, [5, 8, 10], 0.02, 0.36)],
    reverb: 0.8,
    gap: 0.5,
  },
  fail: {
    notes: [{ patch: BOOM, gain: 0.36, semitones: -3 }, ...run(PLUCK, 0.26, [3, 1, 0, -2, -5], 0.15)],
    reverb: 0.7,
    gap: 0.5,
  },
  win: {
    notes: [
      ...run(PLUCK, 0.24, [3, 3, 3, 5, 8], 0.11),
      { patch: BOOM, gain: 0.3, step: -10, at: 0.66 },
      { patch: CYMBAL, gain: 0.16, at: 0.66 },
      ...run(PLUCK, 0.14, [0, 5], 0, 0.66),
      ...run(BELL, 0.14, [10, 8, 13, 10, 15], 0.08, 0.66),
    ],
    reverb: 0.9,
    gap: 0.5,
  },
  click: {
    notes: [
      { patch: TICK, gain: 0.14, step: 5 },
      { patch: BLIP, gain: 0.13, step: 10, at: 0.02 },
    ],
    reverb: 0.2,
  },
  hover: { notes: [{ patch: TICK, gain: 0.1, step: 15 }], gap: 0.04 },
  refuse: {
    notes: [1, 0].map((semitones, index) => ({
      patch: PLUCK,
      gain: 0.26,
      step: -5,
      semitones,
      at: index * 0.09,
    })),
    gap: 0.15,
  },
};
