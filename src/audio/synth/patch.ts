/** One oscillator or noise source, through a filter and an envelope. Times are in seconds. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
  /** The level relative to the patch's other layers. */
  level?: number;
  /** A multiple of the patch's root frequency. */
  ratio?: number;
  attack?: number;
  /** The time constant of the fall from the peak to `sustain`. */
  decay: number;
  sustain?: number;
  /** The pitch starts at `from` times its own, and arrives after `seconds`. */
  glide?: { from: number; seconds: number };
  /** A sine at `ratio` times the layer's frequency modulates it, by an index that falls with `decay`. */
  fm?: { ratio: number; index: number; decay: number };
  /** The vibrato grows to its full depth over `seconds`, as a singer's does. */
  vibrato?: { hz: number; cents: number; seconds: number };
  /** From -1 (left) to 1 (right). A patch with a panned layer is rendered in stereo. */
  pan?: number;
  /** The cutoff moves from `from` Hz to `to` Hz over `seconds`, or over the whole patch. */
  filter?: {
    type: 'lowpass' | 'highpass' | 'bandpass';
    from: number;
    to?: number;
    seconds?: number;
    q?: number;
  };
}

/** An instrument. It is rendered once, at its root and to a peak of 1, and played at any pitch. */
export interface Patch {
  /** A MIDI note. */
  root: number;
  seconds: number;
  layers: readonly Layer[];
  /** The layers together are amplified by `drive`, clipped softly, and low-passed at `hz`. */
  distortion?: { drive: number; hz: number };
}

/** A struck or plucked body's overtones. Each is a ratio to the root, a level and a decay. */
export function partials(...overtones: (readonly [number, number, number])[]): Layer[] {
  return overtones.map(([ratio, level, decay]) => ({ wave: 'sine', ratio, level, decay }));
}

/** Copies of a layer, detuned by these numbers of cents and spread from left to right. */
export function unison(cents: readonly number[], layer: Layer, width = 0.8): Layer[] {
  return cents.map((detune, index) => ({
    ...layer,
    ratio: (layer.ratio ?? 1) * 2 ** (detune / 1200),
    pan: width * ((2 * index) / (cents.length - 1) - 1),
    // Unequal levels keep the copies from cancelling each other as they drift.
    level: (layer.level ?? 1) * (detune === 0 ? 1.6 : 1 - 0.12 * index),
  }));
}

type Filter = NonNullable<Layer['filter']>;

export function lowpass(from: number, to = from, seconds?: number, q?: number): Filter {
  return { type: 'lowpass', from, to, seconds, q };
}

/** A burst of noise around `hz`: a breath, a plectrum or the skin of a drum. */
export function noise(hz: number, q: number, level: number, decay: number, more?: Partial<Layer>): Layer {
  return { wave: 'noise', level, attack: 0.001, decay, filter: { type: 'bandpass', from: hz, q }, ...more };
}
