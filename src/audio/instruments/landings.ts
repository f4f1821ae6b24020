import { type Layer, lowpass, noise, type Patch, partials } from '../synth/patch.ts';

// The sound of a piece that lands, for each world. Each is a thud that is tuned clearly enough to play a note.

const landing = (...layers: Layer[]): Patch => ({ root: 52, seconds: 0.55, layers });

const thud = (decay: number, from: number, seconds: number): Layer => ({
  wave: 'sine',
  decay,
  glide: { from, seconds },
});

export const METEOR = landing(
  { ...thud(0.1, 1.8, 0.02), fm: { ratio: 2, index: 1.4, decay: 0.06 } },
  { wave: 'noise', level: 0.5, decay: 0.08, filter: lowpass(4000, 400, 0.25) },
);

export const SYNTH_TOM = landing(thud(0.08, 2.2, 0.03), {
  wave: 'sawtooth',
  level: 0.6,
  decay: 0.07,
  filter: lowpass(5000, 500, 0.12, 6),
});

export const PLUNGE = landing(
  thud(0.11, 0.6, 0.025),
  ...partials([2, 0.4, 0.07], [3, 0.25, 0.04]),
  noise(600, 3, 1, 0.03),
);

export const ICE_BLOCK = landing(
  thud(0.08, 1.3, 0.01),
  ...partials([4, 0.35, 0.06], [12, 0.14, 0.09]),
  noise(6000, 1, 0.5, 0.012),
);

export const HAMMER: Patch = {
  ...landing(
    thud(0.07, 2, 0.02),
    ...partials([2, 0.4, 0.05], [7.1, 0.2, 0.03]),
    noise(1100, 0.7, 1.2, 0.018),
  ),
  distortion: { drive: 2.2, hz: 4500 },
};

export const BARREL_DRUM = landing(
  thud(0.09, 1.25, 0.03),
  ...partials([2, 0.4, 0.05], [2.9, 0.25, 0.025]),
  noise(1900, 2, 1.2, 0.008),
);

export const SLAPPED_STRING = landing(
  thud(0.1, 1.04, 0.03),
  { wave: 'sawtooth', level: 0.7, decay: 0.08, filter: lowpass(2200, 500, 0.12) },
  noise(2600, 1, 0.7, 0.006),
);

export const PULSE = landing(thud(0.08, 6, 0.022), {
  wave: 'square',
  ratio: 2,
  level: 0.25,
  decay: 0.05,
  glide: { from: 6, seconds: 0.022 },
  filter: lowpass(3500),
});

/** An hourglass drum, whose pitch rises as its cords are squeezed. */
export const HAND_DRUM = landing(
  thud(0.09, 0.88, 0.03),
  ...partials([3, 0.45, 0.04]),
  noise(1300, 4, 1.6, 0.01),
);

export const STONE = landing(
  thud(0.1, 1.5, 0.015),
  ...partials([2, 0.35, 0.07], [5.2, 0.2, 0.015]),
  noise(3500, 0.6, 0.3, 0.06, { attack: 0.015 }),
);
