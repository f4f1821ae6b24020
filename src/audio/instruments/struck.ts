import { lowpass, noise, type Patch, partials, unison } from '../synth/patch.ts';

// Keyboards, bars and bells.

export const ELECTRIC_PIANO: Patch = {
  root: 68,
  seconds: 4,
  layers: [
    // The two sides drift in and out of phase, which gives the instrument its slow tremolo.
    ...unison(
      [-4, 5],
      { wave: 'sine', attack: 0.003, decay: 1.3, fm: { ratio: 1, index: 1.7, decay: 0.7 } },
      0.6,
    ),
    ...partials([7, 0.14, 0.06], [4, 0.1, 0.3]),
  ],
};

export const PIANO: Patch = {
  root: 71,
  seconds: 3.5,
  layers: [
    ...unison(
      [-2, 3],
      { wave: 'sawtooth', level: 0.4, attack: 0.003, decay: 0.7, filter: lowpass(3000, 700, 1.2, -2) },
      0.4,
    ),
    ...partials([1, 0.8, 1.1], [2.003, 0.3, 0.6], [3.01, 0.12, 0.3]),
    noise(900, 1, 0.3, 0.012),
  ],
};

export const VIBRAPHONE: Patch = {
  root: 76,
  seconds: 3,
  layers: partials([1, 1, 0.8], [1.008, 0.3, 1], [4, 0.28, 0.22], [10, 0.05, 0.04]),
};

export const MARIMBA: Patch = {
  root: 69,
  seconds: 0.8,
  layers: [...partials([1, 1, 0.16], [4, 0.35, 0.04], [9.9, 0.08, 0.012]), noise(1500, 1, 0.25, 0.005)],
};

export const CELESTA: Patch = {
  root: 81,
  seconds: 2.6,
  layers: [...partials([1, 1, 0.65], [2, 0.3, 0.35], [4.01, 0.16, 0.12]), noise(3500, 2, 0.2, 0.006)],
};

export const GLASS_BELL: Patch = {
  root: 79,
  seconds: 2.2,
  layers: unison([-4, 4], { wave: 'sine', decay: 0.45, fm: { ratio: 4, index: 0.8, decay: 0.2 } }, 0.6),
};

/** A tine of a music box, cut short. */
export const ICICLE: Patch = {
  root: 81,
  seconds: 0.4,
  layers: partials([1, 1, 0.07], [3, 0.3, 0.03], [6.3, 0.2, 0.012]),
};

export const STAR: Patch = {
  root: 79,
  seconds: 0.4,
  layers: [{ wave: 'sine', decay: 0.07, fm: { ratio: 2, index: 1.1, decay: 0.035 } }],
};

export const RAINDROP: Patch = {
  root: 79,
  seconds: 0.25,
  layers: [
    { wave: 'triangle', decay: 0.045, glide: { from: 0.85, seconds: 0.008 } },
    ...partials([4, 0.2, 0.015]),
    noise(4500, 2, 0.3, 0.003),
  ],
};

export const ANVIL: Patch = {
  root: 79,
  seconds: 0.5,
  layers: [
    ...partials([1, 1, 0.08], [2, 0.45, 0.06], [2.76, 0.4, 0.025], [5.4, 0.25, 0.015]),
    noise(4000, 1, 0.6, 0.004),
  ],
};

/** It is damped at once, so that a run of them stays clear. */
export const FINGER_CYMBAL: Patch = {
  root: 81,
  seconds: 0.5,
  layers: [
    ...partials([1, 1, 0.07], [1.01, 0.3, 0.09], [4.9, 0.22, 0.05], [8.3, 0.1, 0.04]),
    noise(7000, 1, 0.3, 0.004),
  ],
};

export const CHURCH_BELL: Patch = {
  root: 72,
  seconds: 3,
  layers: [
    ...partials([1, 1, 0.6], [0.5, 0.3, 0.9], [2, 0.55, 0.4], [3, 0.3, 0.25], [4.2, 0.2, 0.1]),
    noise(2500, 1, 0.5, 0.008),
  ],
};

export const GONG: Patch = {
  root: 50,
  seconds: 4,
  layers: [
    { wave: 'sine', attack: 0.01, decay: 1, fm: { ratio: 1.41, index: 2.5, decay: 1.6 }, pan: -0.3 },
    {
      wave: 'sine',
      ratio: 3.3,
      level: 0.4,
      attack: 0.2,
      decay: 0.8,
      fm: { ratio: 1.73, index: 2, decay: 2 },
      pan: 0.4,
    },
    noise(3200, 0.8, 0.6, 0.7, { attack: 0.25, pan: 0 }),
  ],
};
