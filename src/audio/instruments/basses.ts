import { lowpass, noise, type Patch, partials } from '../synth/patch.ts';

// Every bass has overtones, which carry it on a speaker that cannot play its fundamental.

export const ROUND_BASS: Patch = {
  root: 40,
  seconds: 4.5,
  layers: [
    { wave: 'triangle', attack: 0.01, decay: 0.6, sustain: 0.5 },
    {
      wave: 'sine',
      ratio: 2,
      level: 0.5,
      attack: 0.01,
      decay: 0.5,
      sustain: 0.4,
      fm: { ratio: 0.5, index: 1.2, decay: 0.4 },
    },
  ],
};

export const SAW_BASS: Patch = {
  root: 43,
  seconds: 3.5,
  layers: [
    { wave: 'sawtooth', attack: 0.004, decay: 0.25, sustain: 0.5, filter: lowpass(2000, 420, 0.16, 4) },
  ],
};

export const DUB_BASS: Patch = {
  root: 38,
  seconds: 4.5,
  layers: [
    { wave: 'sine', attack: 0.015, decay: 0.7, sustain: 0.6 },
    ...partials([2, 0.4, 0.9], [3, 0.2, 0.5]),
  ],
  distortion: { drive: 1.3, hz: 600 },
};

export const UPRIGHT_BASS: Patch = {
  root: 41,
  seconds: 3.5,
  layers: [
    { wave: 'sine', attack: 0.006, decay: 0.8, glide: { from: 1.025, seconds: 0.05 } },
    { wave: 'sawtooth', level: 0.7, attack: 0.005, decay: 0.45, filter: lowpass(1200, 320, 0.3) },
    noise(500, 1, 0.8, 0.015),
  ],
};

export const FUZZ_BASS: Patch = {
  root: 38,
  seconds: 3.5,
  layers: [{ wave: 'sawtooth', attack: 0.004, decay: 0.3, sustain: 0.4, filter: lowpass(900, 350, 0.2, 3) }],
  distortion: { drive: 2, hz: 1100 },
};

/** Two saws that beat against each other, over a sine that holds the low end still. */
export const REESE_BASS: Patch = {
  root: 38,
  seconds: 4,
  layers: [
    { wave: 'sine', attack: 0.006, decay: 1, sustain: 0.8 },
    ...[1.984, 2.016].map((ratio) => ({
      wave: 'sawtooth' as const,
      ratio,
      level: 0.4,
      attack: 0.01,
      decay: 1,
      sustain: 0.8,
    })),
  ],
  distortion: { drive: 1.2, hz: 2000 },
};
