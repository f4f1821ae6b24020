import { run } from '../audio/effects/effect.ts';
import type { Effect, Patch } from '../audio/index.ts';
import {
  BELL,
  BLIP,
  BOOM,
  CYMBAL,
  KICK,
  KNOCK,
  PLUCK,
  SNARE,
  TICK,
  WHOOSH,
} from '../audio/instruments/basic.ts';
import type { JumpEvent } from './sim/world.ts';

const HOP: Patch = {
  root: 67,
  seconds: 0.3,
  layers: [
    { wave: 'sine', decay: 0.07, glide: { from: 0.55, seconds: 0.045 } },
    { wave: 'triangle', ratio: 2, level: 0.25, decay: 0.04, glide: { from: 0.55, seconds: 0.045 } },
  ],
};

/** Two waves a little apart beat against each other, as a coil does. */
const COIL: Patch = {
  root: 72,
  seconds: 0.7,
  layers: [1, 1.035].map((ratio) => ({
    wave: 'triangle',
    ratio,
    decay: 0.18,
    glide: { from: 0.3, seconds: 0.2 },
  })),
};

const ZAP: Patch = {
  root: 72,
  seconds: 0.18,
  layers: [
    {
      wave: 'square',
      decay: 0.04,
      glide: { from: 3.5, seconds: 0.1 },
      filter: { type: 'lowpass', from: 4500 },
    },
  ],
};

/** A wave too low to have a pitch is heard as the beat of a blade. */
const ROTOR: Patch = {
  root: 48,
  seconds: 2.9,
  layers: [
    {
      wave: 'sawtooth',
      ratio: 0.25,
      attack: 0.1,
      decay: 2,
      sustain: 0.4,
      glide: { from: 0.4, seconds: 0.6 },
      filter: { type: 'bandpass', from: 500, to: 1100, q: 2 },
    },
    { wave: 'triangle', ratio: 2, level: 0.08, attack: 0.3, decay: 1.5, glide: { from: 0.5, seconds: 0.6 } },
  ],
};

const ROAR: Patch = {
  root: 48,
  seconds: 3.2,
  layers: [
    { wave: 'noise', attack: 0.15, decay: 2, filter: { type: 'lowpass', from: 350, to: 2600, q: 2 } },
    {
      wave: 'sawtooth',
      level: 0.15,
      attack: 0.3,
      decay: 1.6,
      glide: { from: 0.3, seconds: 2 },
      filter: { type: 'lowpass', from: 700 },
    },
  ],
};

const PLUNGE: Patch = {
  root: 55,
  seconds: 1,
  layers: [{ wave: 'triangle', attack: 0.02, decay: 0.4, glide: { from: 6, seconds: 0.9 } }],
};

const GROWL: Patch = {
  root: 43,
  seconds: 0.6,
  layers: [1, 1.12].map((ratio) => ({
    wave: 'sawtooth',
    ratio,
    attack: 0.06,
    decay: 0.2,
    glide: { from: 0.75, seconds: 0.25 },
    filter: { type: 'lowpass', from: 1300, to: 400, q: 4 },
  })),
};

const hop = { patch: HOP, gain: 0.28, step: 0 };

/** A landing is named after its kind of platform, and a boost or a monster after itself. */
export const JUMP_SOUNDS = {
  still: { notes: [hop], reverb: 0.2 },
  sliding: { notes: [hop, { patch: WHOOSH, gain: 0.1, semitones: 9 }], reverb: 0.25 },
  lifting: { notes: [hop, ...run(BLIP, 0.1, [3, 5], 0.06, 0.06)], reverb: 0.3 },
  vanishing: { notes: [hop, ...run(BELL, 0.08, [8, 6, 4], 0.05)], reverb: 0.8 },
  exploding: { notes: [hop, ...[0.1, 0.4, 0.7, 0.9, 1.1].map((at) => ({ patch: TICK, gain: 0.14, at }))] },
  breaking: { notes: [{ patch: SNARE, gain: 0.2, semitones: -7 }, ...run(KNOCK, 0.2, [2, -1, -4], 0.05)] },
  blast: {
    notes: [
      { patch: BOOM, gain: 0.36, semitones: 3 },
      { patch: SNARE, gain: 0.16, semitones: -12 },
    ],
    reverb: 0.4,
  },
  spring: { notes: [{ patch: COIL, gain: 0.26, step: 0 }], pitch: 76, reverb: 0.35 },
  trampoline: {
    notes: [{ patch: KICK, gain: 0.3, semitones: 7 }, ...run(COIL, 0.2, [0, 5], 0.12)],
    reverb: 0.5,
  },
  propeller: { notes: [{ patch: ROTOR, gain: 0.3 }, ...run(BLIP, 0.14, [4, 5, 6, 8], 0.06)], reverb: 0.3 },
  rocket: {
    notes: [
      { patch: BOOM, gain: 0.32 },
      { patch: ROAR, gain: 0.3 },
      ...run(PLUCK, 0.16, [0, 2, 4, 6, 8], 0.1),
    ],
    reverb: 0.5,
  },
  burnOut: { notes: [{ patch: WHOOSH, gain: 0.12, semitones: -5 }] },
  shoot: { notes: [{ patch: ZAP, gain: 0.2, step: 0 }], pitch: 69, reverb: 0.15 },
  lurker: { notes: run(GROWL, 0.2, [0, -1], 0.28), pitch: 41, reverb: 0.4 },
  flapper: { notes: run(GROWL, 0.14, [3, 4, 3], 0.13), reverb: 0.4 },
  defeat: { notes: [{ patch: SNARE, gain: 0.18 }, ...run(PLUCK, 0.2, [4, 6, 8], 0.05)], reverb: 0.5 },
  stomp: { notes: [{ patch: KICK, gain: 0.34 }, ...run(HOP, 0.22, [2, 4, 6], 0.06)], reverb: 0.4 },
  fell: {
    notes: [
      { patch: PLUNGE, gain: 0.26, step: -2 },
      { patch: BOOM, gain: 0.26, at: 0.7 },
    ],
    reverb: 0.6,
  },
  caught: {
    notes: [
      { patch: BOOM, gain: 0.34 },
      { patch: CYMBAL, gain: 0.1, semitones: -9 },
      ...run(GROWL, 0.2, [0, -2, -4], 0.16),
    ],
    reverb: 0.6,
  },
} satisfies Record<string, Effect>;

export type JumpSound = keyof typeof JUMP_SOUNDS;

export function soundOf(event: JumpEvent): JumpSound | null {
  switch (event.type) {
    case 'bounce':
      return event.platform.kind;
    case 'gone':
      return event.platform.kind === 'exploding'
        ? 'blast'
        : event.platform.kind === 'breaking'
          ? 'breaking'
          : null;
    case 'boost':
      return event.boost;
    case 'defeat':
      return event.by === 'stomp' ? 'stomp' : 'defeat';
    case 'sighted':
      return event.monster.kind;
    case 'end':
      return event.end;
    default:
      return event.type;
  }
}
