import { type Layer, lowpass, noise, type Patch, unison } from '../synth/patch.ts';

/** A bamboo flute, whose membrane adds a buzz. */
export const DIZI: Patch = {
  root: 81,
  seconds: 3,
  layers: [
    {
      wave: 'triangle',
      attack: 0.025,
      decay: 0.5,
      sustain: 0.75,
      vibrato: { hz: 5.8, cents: 18, seconds: 0.6 },
    },
    {
      wave: 'sawtooth',
      level: 0.22,
      attack: 0.04,
      decay: 0.5,
      sustain: 0.7,
      vibrato: { hz: 5.8, cents: 18, seconds: 0.6 },
      filter: lowpass(4500),
    },
    noise(3000, 2, 0.35, 0.05, { attack: 0.015, sustain: 0.2 }),
  ],
};

/** A breathy flute that scoops up to its note. */
export const SHAKUHACHI: Patch = {
  root: 76,
  seconds: 5.5,
  layers: [
    {
      wave: 'sine',
      attack: 0.1,
      decay: 1.2,
      sustain: 0.65,
      glide: { from: 0.96, seconds: 0.11 },
      fm: { ratio: 1, index: 0.8, decay: 2 },
      vibrato: { hz: 4.6, cents: 24, seconds: 1.5 },
    },
    noise(1320, 5, 1.1, 0.14, { attack: 0.05, sustain: 0.3 }),
    noise(3600, 1, 0.16, 0.1, { attack: 0.04, sustain: 0.2 }),
  ],
};

const REED: Omit<Layer, 'wave'> = {
  attack: 0.06,
  decay: 0.8,
  sustain: 0.8,
  glide: { from: 0.975, seconds: 0.07 },
  vibrato: { hz: 5, cents: 22, seconds: 0.8 },
};

export const DUDUK: Patch = {
  root: 72,
  seconds: 5,
  layers: [
    { ...REED, wave: 'square', filter: lowpass(1100, 1900, 0.5, 3) },
    { ...REED, wave: 'sawtooth', level: 0.5, filter: { type: 'bandpass', from: 1250, q: 2 } },
    noise(2200, 2, 0.12, 0.1, { attack: 0.04, sustain: 0.3 }),
  ],
};

export const MUTED_TRUMPET: Patch = {
  root: 72,
  seconds: 4.8,
  layers: [
    {
      ...REED,
      wave: 'sawtooth',
      attack: 0.025,
      sustain: 0.5,
      filter: { type: 'bandpass', from: 900, to: 1400, seconds: 0.1, q: 1.8 },
    },
    { ...REED, wave: 'sine', level: 0.16, attack: 0.025, sustain: 0.5 },
  ],
};

export const HORNS: Patch = {
  root: 70,
  seconds: 4,
  layers: unison(
    [-7, 0, 8],
    {
      wave: 'sawtooth',
      attack: 0.035,
      decay: 0.5,
      sustain: 0.75,
      glide: { from: 0.98, seconds: 0.04 },
      filter: lowpass(600, 2300, 0.1, 1),
    },
    0.5,
  ),
};

/** A mouth organ, whose reeds swell slowly. */
export const REED_ORGAN: Patch = {
  root: 64,
  seconds: 5,
  layers: [
    ...unison([-4, 4], { wave: 'square', attack: 0.6, decay: 2, sustain: 0.75, filter: lowpass(1800) }),
    ...unison([3, -5], {
      wave: 'sawtooth',
      ratio: 2,
      level: 0.3,
      attack: 1,
      decay: 2,
      sustain: 0.7,
      filter: lowpass(3500),
    }),
  ],
};

/** Voices on "ah". Each layer is one of the vowel's formants. */
export const CHOIR: Patch = {
  root: 63,
  seconds: 5,
  layers: [
    [650, 1],
    [1100, 0.7],
    [2700, 0.35],
  ].flatMap(([hz, level], index) =>
    unison([-9 + 3 * index, 8 - 2 * index], {
      wave: 'sawtooth',
      level,
      attack: 0.3,
      decay: 2,
      sustain: 0.85,
      vibrato: { hz: 4.7 + 0.4 * index, cents: 12, seconds: 0.6 },
      filter: { type: 'bandpass', from: hz, q: 3 },
    }),
  ),
};
