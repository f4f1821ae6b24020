import { type Layer, lowpass, noise, type Patch, partials, unison } from '../synth/patch.ts';

/** A plucked string, whose overtones die sooner than its fundamental. */
function plucked(decay: number, hz: number, more?: Partial<Layer>): Layer[] {
  return [
    { wave: 'sawtooth', level: 0.7, decay: decay * 0.6, filter: lowpass(hz, hz / 5, decay * 0.7), ...more },
    { wave: 'sine', level: 0.6, decay, ...more },
    noise(hz / 2, 1.5, 0.5, 0.005),
  ];
}

/** A guzheng, whose string is bent up to its note. */
export const ZITHER: Patch = {
  root: 71,
  seconds: 2.2,
  layers: plucked(0.55, 7000, { glide: { from: 0.98, seconds: 0.045 } }),
};

export const PIPA: Patch = { root: 76, seconds: 0.5, layers: plucked(0.11, 8000) };

export const HARP: Patch = { root: 69, seconds: 2, layers: plucked(0.5, 3000) };

export const PIZZICATO: Patch = { root: 62, seconds: 0.7, layers: plucked(0.14, 3200) };

/** A koto is plucked near the bridge, which brings out its odd overtones. */
export const KOTO: Patch = {
  root: 72,
  seconds: 1.8,
  layers: [
    {
      wave: 'sine',
      decay: 0.38,
      fm: { ratio: 3, index: 1.1, decay: 0.12 },
      glide: { from: 1.012, seconds: 0.06 },
    },
    ...partials([2, 0.35, 0.25], [3.01, 0.25, 0.18]),
    noise(3200, 2, 0.7, 0.004),
  ],
};

/** An oud's strings come in pairs, slightly out of tune with each other. */
export const OUD: Patch = {
  root: 62,
  seconds: 1.3,
  layers: [
    ...unison([-5, 6], { wave: 'sawtooth', decay: 0.22, filter: lowpass(4200, 700, 0.2, 4) }, 0.3),
    ...partials([1, 0.6, 0.3]),
    noise(1800, 1, 0.9, 0.007),
  ],
};

/** A hammered dulcimer. */
export const SANTUR: Patch = {
  root: 76,
  seconds: 1.6,
  layers: [
    ...unison([-6, 0, 5], { wave: 'sawtooth', decay: 0.28, filter: lowpass(7000, 1800, 0.4) }, 0.5),
    noise(4000, 1, 0.8, 0.004),
  ],
};

export const ERHU: Patch = {
  root: 72,
  seconds: 4,
  layers: [
    {
      wave: 'sawtooth',
      attack: 0.07,
      decay: 0.6,
      sustain: 0.8,
      vibrato: { hz: 6, cents: 26, seconds: 0.5 },
      filter: { type: 'bandpass', from: 1000, q: 1.1 },
    },
    noise(2800, 2, 0.07, 0.2, { attack: 0.04, sustain: 0.4 }),
  ],
};

export const VIOLINS: Patch = {
  root: 72,
  seconds: 4.5,
  layers: [-8, 0, 9].map((cents, index) => ({
    wave: 'sawtooth',
    ratio: 2 ** (cents / 1200),
    pan: 0.6 * (index - 1),
    attack: 0.11 + 0.04 * index,
    decay: 1,
    sustain: 0.8,
    vibrato: { hz: 5.1 + 0.45 * index, cents: 13, seconds: 0.5 },
    filter: lowpass(2000, 3200, 0.5, -2),
  })),
};

function powerChord(decay: number, sustain: number, hz: number): Layer[] {
  return [1, 1.498].flatMap((ratio) =>
    unison([-6, 6], { wave: 'sawtooth', ratio, level: 0.5, decay, sustain, filter: lowpass(hz) }, 1),
  );
}

/** A root and its fifth through an overdriven amplifier, recorded twice for the two sides. */
export const POWER_CHORD: Patch = {
  root: 48,
  seconds: 3.5,
  layers: powerChord(0.9, 0.15, 2400),
  distortion: { drive: 7, hz: 3200 },
};

export const MUTED_GUITAR: Patch = {
  root: 48,
  seconds: 0.4,
  layers: powerChord(0.04, 0, 1000),
  distortion: { drive: 6, hz: 2800 },
};

export const LEAD_GUITAR: Patch = {
  root: 76,
  seconds: 3.5,
  layers: [
    {
      wave: 'sawtooth',
      attack: 0.004,
      decay: 0.6,
      sustain: 0.35,
      glide: { from: 0.97, seconds: 0.04 },
      vibrato: { hz: 5.8, cents: 28, seconds: 0.7 },
      filter: lowpass(1600, 2600, 1, 5),
    },
  ],
  distortion: { drive: 4, hz: 3400 },
};
