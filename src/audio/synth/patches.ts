import type { Patch } from './patch.ts';

// The instruments that the effects and the scores share.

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

/** Three saws a few cents apart, which beat slowly against each other. */
export const STRINGS: Patch = {
  root: 62,
  seconds: 6,
  layers: [0.9965, 1, 1.0041].map((ratio) => ({
    wave: 'sawtooth',
    ratio,
    attack: 0.25,
    decay: 1.5,
    sustain: 0.7,
    filter: { type: 'lowpass', from: 1900, to: 900 },
  })),
};

export const GLASS: Patch = {
  root: 62,
  seconds: 6,
  layers: [
    { wave: 'triangle', ratio: 0.9985, attack: 0.5, decay: 2, sustain: 0.7 },
    { wave: 'sine', ratio: 1.002, level: 0.4, attack: 0.7, decay: 2, sustain: 0.7 },
    { wave: 'sine', ratio: 2.003, level: 0.3, attack: 1.2, decay: 2, sustain: 0.5 },
  ],
};

export const SAW_LEAD: Patch = {
  root: 74,
  seconds: 3.5,
  layers: [0.998, 1.003].map((ratio, index) => ({
    wave: 'sawtooth',
    ratio,
    level: index ? 0.5 : 1,
    attack: 0.012,
    decay: 0.4,
    sustain: 0.6,
    filter: { type: 'lowpass', from: 4200, to: 2000, seconds: 0.6 },
  })),
};

export const SQUARE_LEAD: Patch = {
  root: 74,
  seconds: 3,
  layers: [
    {
      wave: 'square',
      attack: 0.005,
      decay: 0.2,
      sustain: 0.55,
      filter: { type: 'lowpass', from: 5500, to: 2400, seconds: 0.3 },
    },
  ],
};

export const FLUTE: Patch = {
  root: 74,
  seconds: 4,
  layers: [
    { wave: 'triangle', attack: 0.05, decay: 0.8, sustain: 0.6, glide: { from: 0.985, seconds: 0.06 } },
    { wave: 'sine', ratio: 2.002, level: 0.2, attack: 0.09, decay: 0.8, sustain: 0.6 },
    {
      wave: 'noise',
      level: 0.25,
      attack: 0.03,
      decay: 0.1,
      sustain: 0.15,
      filter: { type: 'bandpass', from: 2400, q: 3 },
    },
  ],
};

export const KEYS: Patch = {
  root: 69,
  seconds: 3,
  layers: [
    { wave: 'sine', attack: 0.004, decay: 0.9 },
    { wave: 'sine', ratio: 2, level: 0.4, decay: 0.45 },
    { wave: 'sine', ratio: 4, level: 0.14, decay: 0.12 },
  ],
};

/** A plucked string that bends up to its note. */
export const ZITHER: Patch = {
  root: 74,
  seconds: 2.2,
  layers: [
    {
      wave: 'sawtooth',
      level: 0.6,
      decay: 0.35,
      glide: { from: 0.975, seconds: 0.05 },
      filter: { type: 'lowpass', from: 7000, to: 1400, seconds: 0.35 },
    },
    { wave: 'sine', decay: 0.6, glide: { from: 0.975, seconds: 0.05 } },
  ],
};

export const SAW_BASS: Patch = {
  root: 43,
  seconds: 2.5,
  layers: [
    {
      wave: 'sawtooth',
      attack: 0.004,
      decay: 0.25,
      sustain: 0.5,
      filter: { type: 'lowpass', from: 1800, to: 380, seconds: 0.18, q: 4 },
    },
  ],
};

/** Its overtones carry it on a speaker that has no bass. */
export const ROUND_BASS: Patch = {
  root: 43,
  seconds: 3.5,
  layers: [
    { wave: 'triangle', attack: 0.01, decay: 0.6, sustain: 0.45 },
    { wave: 'sine', ratio: 2, level: 0.45, attack: 0.01, decay: 0.4, sustain: 0.3 },
  ],
};
