import { lowpass, noise, type Patch, partials, unison } from '../synth/patch.ts';

export const WARM_PAD: Patch = {
  root: 62,
  seconds: 5.5,
  layers: unison([-11, 5, -4, 12], {
    wave: 'sawtooth',
    attack: 0.35,
    decay: 2,
    sustain: 0.8,
    filter: lowpass(4500),
  }),
};

export const GLASS_PAD: Patch = {
  root: 60,
  seconds: 5.5,
  layers: [
    ...unison([-6, 7], { wave: 'triangle', attack: 0.5, decay: 2, sustain: 0.7 }),
    ...unison([5, -8], {
      wave: 'sine',
      ratio: 2,
      level: 0.4,
      attack: 1.1,
      decay: 2,
      sustain: 0.6,
      fm: { ratio: 2, index: 0.9, decay: 3 },
    }),
  ],
};

/** A soft, singing lead, close to a theremin. */
export const SINE_LEAD: Patch = {
  root: 78,
  seconds: 4,
  layers: [
    {
      wave: 'sine',
      attack: 0.04,
      decay: 0.8,
      sustain: 0.7,
      fm: { ratio: 1, index: 1.3, decay: 1.6 },
      vibrato: { hz: 5, cents: 16, seconds: 0.9 },
    },
    {
      wave: 'sawtooth',
      ratio: 1.003,
      level: 0.2,
      attack: 0.2,
      decay: 1,
      sustain: 0.6,
      filter: lowpass(1500, 3500, 1),
    },
  ],
};

export const SAW_LEAD: Patch = {
  root: 78,
  seconds: 3.5,
  layers: unison(
    [-9, 0, 10],
    {
      wave: 'sawtooth',
      attack: 0.01,
      decay: 0.4,
      sustain: 0.65,
      vibrato: { hz: 5.6, cents: 14, seconds: 0.8 },
      filter: lowpass(5200, 2600, 0.6),
    },
    0.6,
  ),
};

export const FM_LEAD: Patch = {
  root: 77,
  seconds: 3.5,
  layers: unison(
    [-6, 0, 7],
    {
      wave: 'sine',
      attack: 0.006,
      decay: 0.3,
      sustain: 0.55,
      fm: { ratio: 2, index: 1.7, decay: 0.9 },
      vibrato: { hz: 6.2, cents: 12, seconds: 0.7 },
    },
    0.7,
  ),
};

export const SYNTH_BRASS: Patch = {
  root: 64,
  seconds: 3,
  layers: unison([-8, 9], {
    wave: 'sawtooth',
    attack: 0.015,
    decay: 0.25,
    sustain: 0.5,
    filter: lowpass(700, 3600, 0.07, 2),
  }),
};

/** The resonant pluck of an analogue sequencer. */
export const SEQUENCER: Patch = {
  root: 69,
  seconds: 0.6,
  layers: [
    { wave: 'sawtooth', decay: 0.13, filter: lowpass(6500, 1100, 0.22, 5) },
    { wave: 'square', ratio: 1.004, level: 0.35, decay: 0.09, filter: lowpass(2500) },
  ],
};

export const CHIP: Patch = {
  root: 76,
  seconds: 0.3,
  layers: [{ wave: 'square', decay: 0.055, filter: lowpass(6000, 2200, 0.12) }],
};

/** A note that falls into place from an octave above. */
export const LASER: Patch = {
  root: 79,
  seconds: 0.3,
  layers: [
    {
      wave: 'sine',
      decay: 0.06,
      glide: { from: 2, seconds: 0.014 },
      fm: { ratio: 3, index: 1.2, decay: 0.03 },
    },
  ],
};

export const FM_PLUCK: Patch = {
  root: 74,
  seconds: 0.9,
  layers: unison([-5, 5], { wave: 'sine', decay: 0.18, fm: { ratio: 2, index: 2.2, decay: 0.09 } }, 0.5),
};

/** A sine that rises into its note, as a bubble's ring does. */
export const BUBBLE: Patch = {
  root: 76,
  seconds: 0.3,
  layers: [
    { wave: 'sine', attack: 0.004, decay: 0.055, glide: { from: 0.7, seconds: 0.018 } },
    { wave: 'sine', ratio: 2, level: 0.25, decay: 0.03, glide: { from: 0.7, seconds: 0.018 } },
  ],
};

export const SONAR: Patch = {
  root: 81,
  seconds: 2,
  layers: [...partials([1, 1, 0.4], [1.004, 0.4, 0.6], [3, 0.12, 0.06]), noise(2600, 6, 0.5, 0.02)],
};

export const WHALE: Patch = {
  root: 74,
  seconds: 5,
  layers: [
    {
      wave: 'sawtooth',
      level: 0.6,
      attack: 0.2,
      decay: 1,
      sustain: 0.7,
      glide: { from: 0.96, seconds: 0.16 },
      vibrato: { hz: 3.8, cents: 20, seconds: 1.4 },
      filter: lowpass(800, 2200, 1.3, 7),
    },
    {
      wave: 'sine',
      attack: 0.14,
      decay: 1,
      sustain: 0.7,
      glide: { from: 0.96, seconds: 0.16 },
      vibrato: { hz: 3.8, cents: 20, seconds: 1.4 },
    },
  ],
};
