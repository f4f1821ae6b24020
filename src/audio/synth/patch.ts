/** One oscillator or noise source, through a filter and an envelope. Times are in seconds. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
  /** Against the patch's other layers. */
  level?: number;
  /** A multiple of the patch's root frequency. */
  ratio?: number;
  attack?: number;
  /** The time constant of the fall from the peak to `sustain`. */
  decay: number;
  sustain?: number;
  /** The pitch starts at `from` times its own, and arrives after `seconds`. */
  glide?: { from: number; seconds: number };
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
}
