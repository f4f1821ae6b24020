export interface Key {
  /** A MIDI note near middle C. */
  tonic: number;
  mode: 'major' | 'minor';
}

export const DEFAULT_KEY: Key = { tonic: 57, mode: 'minor' };

/** Effects keep to five notes, which sit well on any chord of the key. */
const PENTATONIC = { major: [0, 2, 4, 7, 9], minor: [0, 3, 5, 7, 10] };
const LOWEST_TONIC = 55;

const modulo = (value: number, by: number) => ((value % by) + by) % by;

/** The tonic stays within one octave, so that effects keep their character in every key. */
export function transposed({ tonic, mode }: Key, semitones: number): Key {
  return { tonic: LOWEST_TONIC + modulo(tonic + semitones - LOWEST_TONIC, 12), mode };
}

/** The MIDI note of a step of the key's five-note scale: 0 is the tonic, 3 the fifth and 5 the octave. */
export function pitchOf({ tonic, mode }: Key, step: number): number {
  return tonic + 12 * Math.floor(step / 5) + PENTATONIC[mode][modulo(step, 5)];
}
