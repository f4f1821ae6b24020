import type { Patch } from '../synth/patch.ts';

// The instruments of the plain effects, which the scores and Jump also use.

export const BLIP: Patch = {
  root: 76,
  seconds: 0.4,
  layers: [
    { wave: 'sine', decay: 0.08 },
    { wave: 'sine', ratio: 3, level: 0.2, decay: 0.03 },
  ],
};

export const TICK: Patch = {
  root: 88,
  seconds: 0.06,
  layers: [
    { wave: 'sine', attack: 0.001, decay: 0.013 },
    { wave: 'sine', ratio: 3, level: 0.3, attack: 0.001, decay: 0.004 },
  ],
};

export const KNOCK: Patch = {
  root: 55,
  seconds: 0.16,
  layers: [
    { wave: 'sine', decay: 0.03, glide: { from: 2.2, seconds: 0.02 } },
    { wave: 'sine', ratio: 4, level: 0.3, decay: 0.01 },
  ],
};

export const BELL: Patch = {
  root: 79,
  seconds: 2,
  layers: [
    { wave: 'sine', decay: 0.45 },
    { wave: 'sine', ratio: 2, level: 0.35, decay: 0.25 },
    { wave: 'sine', ratio: 5.04, level: 0.16, decay: 0.07 },
  ],
};

export const PLUCK: Patch = {
  root: 67,
  seconds: 0.9,
  layers: [
    { wave: 'sawtooth', decay: 0.2, filter: { type: 'lowpass', from: 6000, to: 700, seconds: 0.25, q: 3 } },
  ],
};

export const WHOOSH: Patch = {
  root: 60,
  seconds: 0.5,
  layers: [
    { wave: 'noise', attack: 0.03, decay: 0.12, filter: { type: 'bandpass', from: 700, to: 7000, q: 1.5 } },
  ],
};

export const BOOM: Patch = {
  root: 36,
  seconds: 1.1,
  layers: [
    { wave: 'sine', decay: 0.25, glide: { from: 3, seconds: 0.09 } },
    {
      wave: 'noise',
      level: 1.2,
      decay: 0.18,
      filter: { type: 'lowpass', from: 2500, to: 120, seconds: 0.6 },
    },
  ],
};

export const KICK: Patch = {
  root: 33,
  seconds: 0.35,
  layers: [
    { wave: 'sine', decay: 0.08, glide: { from: 3.6, seconds: 0.055 } },
    { wave: 'noise', level: 0.3, attack: 0.001, decay: 0.006, filter: { type: 'lowpass', from: 3500 } },
  ],
};

export const SNARE: Patch = {
  root: 54,
  seconds: 0.35,
  layers: [
    { wave: 'noise', decay: 0.065, filter: { type: 'bandpass', from: 3200, to: 1800, q: 0.6 } },
    { wave: 'sine', level: 0.5, decay: 0.04, glide: { from: 1.5, seconds: 0.03 } },
  ],
};

export const HAT: Patch = {
  root: 60,
  seconds: 0.12,
  layers: [{ wave: 'noise', attack: 0.001, decay: 0.02, filter: { type: 'highpass', from: 7500 } }],
};

export const CYMBAL: Patch = {
  root: 60,
  seconds: 2,
  layers: [{ wave: 'noise', decay: 0.45, filter: { type: 'bandpass', from: 6000, to: 9000, q: 0.7 } }],
};
