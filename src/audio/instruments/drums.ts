import { type Layer, lowpass, noise, type Patch, partials } from '../synth/patch.ts';

/** A drum's skin, whose pitch drops as it settles. */
const skin = (decay: number, from: number, seconds: number): Layer => ({
  wave: 'sine',
  decay,
  glide: { from, seconds },
});

const wide = (layer: Layer): Layer[] => [-0.7, 0.7].map((pan) => ({ ...layer, pan }));

export const SOFT_KICK: Patch = {
  root: 33,
  seconds: 0.45,
  layers: [skin(0.1, 2.6, 0.06), noise(700, 1, 0.2, 0.008)],
};

export const TIGHT_KICK: Patch = {
  root: 35,
  seconds: 0.25,
  layers: [skin(0.05, 4, 0.035), noise(3000, 1, 0.5, 0.005)],
  distortion: { drive: 1.6, hz: 6000 },
};

export const TAIKO: Patch = {
  root: 41,
  seconds: 0.9,
  layers: [
    skin(0.17, 1.7, 0.05),
    ...partials([2.3, 0.4, 0.07], [3.6, 0.2, 0.04]),
    noise(450, 0.8, 1.4, 0.03),
  ],
};

/** The deep stroke and the rim stroke of a goblet drum. */
export const DUM: Patch = {
  root: 38,
  seconds: 0.6,
  layers: [skin(0.13, 1.4, 0.03), ...partials([2.7, 0.3, 0.05]), noise(600, 1, 0.6, 0.012)],
};
export const TEK: Patch = {
  root: 74,
  seconds: 0.2,
  layers: [...partials([1, 0.5, 0.025], [1.6, 0.4, 0.02], [2.9, 0.3, 0.015]), noise(3800, 1, 1.2, 0.014)],
};

/** A tom that is tuned clearly enough to play a chord's notes. */
export const TOM: Patch = {
  root: 52,
  seconds: 0.5,
  layers: [
    skin(0.09, 1.5, 0.025),
    ...partials([2, 0.45, 0.06], [4, 0.15, 0.03]),
    noise(1400, 0.8, 0.6, 0.012),
  ],
};

export const GATED_SNARE: Patch = {
  root: 54,
  seconds: 0.26,
  layers: [skin(0.05, 1.5, 0.03), ...wide(noise(2200, 0.5, 1.3, 0.06, { sustain: 0.4 }))],
};

export const TIGHT_SNARE: Patch = {
  root: 57,
  seconds: 0.22,
  layers: [skin(0.03, 1.4, 0.015), noise(3400, 0.5, 1.6, 0.042)],
  distortion: { drive: 1.5, hz: 9000 },
};

export const CLAP: Patch = {
  root: 60,
  seconds: 0.35,
  layers: [noise(1300, 1.4, 1, 0.008), ...wide(noise(1700, 1, 0.8, 0.05, { attack: 0.018 }))],
};

export const RIM: Patch = {
  root: 69,
  seconds: 0.15,
  layers: [...partials([1, 0.7, 0.014], [3.8, 0.5, 0.01]), noise(2400, 1, 1, 0.012)],
};

export const BRUSH: Patch = {
  root: 55,
  seconds: 0.35,
  layers: [{ ...skin(0.03, 1.3, 0.02), level: 0.35 }, noise(2300, 0.6, 1, 0.06, { attack: 0.006 })],
};

export const WOODBLOCK: Patch = {
  root: 83,
  seconds: 0.15,
  layers: [...partials([1, 1, 0.02], [2.6, 0.35, 0.01]), noise(2200, 2, 0.6, 0.005)],
};

export const SHAKER: Patch = {
  root: 60,
  seconds: 0.16,
  layers: [noise(7500, 1.2, 1, 0.025, { attack: 0.012 })],
};

export const JINGLES: Patch = {
  root: 108,
  seconds: 0.45,
  layers: [
    noise(8500, 2, 1, 0.07, { attack: 0.006 }),
    ...partials([1.37, 0.12, 0.08], [1.71, 0.12, 0.07], [2.19, 0.1, 0.06]),
  ],
};

export const RIDE: Patch = {
  root: 96,
  seconds: 1,
  layers: [
    noise(8000, 1, 1, 0.16),
    { wave: 'sine', ratio: 2.4, level: 0.12, decay: 0.22, fm: { ratio: 0.37, index: 3, decay: 1 } },
  ],
};

export const CRASH: Patch = {
  root: 60,
  seconds: 2.5,
  layers: wide({ wave: 'noise', decay: 0.55, filter: { type: 'bandpass', from: 5500, to: 8500, q: 0.7 } }),
};

/** A wave that breaks and draws back. */
export const SURF: Patch = {
  root: 60,
  seconds: 4,
  layers: wide({ wave: 'noise', attack: 0.25, decay: 0.9, filter: lowpass(5000, 500, 3.5) }),
};

/** One bar's worth of rain, which fades in and out so that bars overlap without a seam. */
export const RAIN: Patch = {
  root: 60,
  seconds: 4.4,
  layers: wide(noise(5200, 0.5, 1, 9, { attack: 1.2, sustain: 0.8 })),
};
