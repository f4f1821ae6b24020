import type { EffectInstruments, Instrument } from '../effects/world.ts';

/**
 * A line of music as text, with `|` between its bars. A line that is shorter than its section repeats.
 *
 * A drum's line has a character for each sixteenth: `x` is a hit, `o` a soft hit and `.` a rest.
 *
 * Any other line is notes, such as `E5:6 F#5:2 A5`. The number after the colon is the length in sixteenths,
 * and holds until the next one. `/` before a note slides into it, and `~` after it makes it soft.
 *
 * | Note | Sounds |
 * |---|---|
 * | `F#5`, `Bb2` | That pitch. `C4` is middle C |
 * | `1` to `4`, `5` to `8` | One of the chord's four voices, and the same an octave up |
 * | `c` | All four voices |
 * | `r`, `t`, `f`, `o` | The chord's bass note, and the chord's notes a third, a fifth and an octave above it |
 * | `n` | A note of the scale that leads to the next bar's bass note |
 * | `.`, `-` | A rest, and more of the note before |
 */
export type Line = string;

/** The line of each part that plays. A part with several lines takes the next one each time round. */
export type Lines = Readonly<Record<string, Line | readonly Line[]>>;

export interface Section {
  /** The name of a chord for each bar. */
  chords: string;
  lines: Lines;
}

/** `intro` and `interlude` are calm, `theme` and `contrast` flow, and `surge` and `climax` surge. */
export type SectionName = 'intro' | 'theme' | 'contrast' | 'surge' | 'interlude' | 'climax' | 'ending';

/** An instrument with its place in the mix. */
export interface Part extends Instrument {
  pan?: number;
  /** Successive notes alternate between the two sides of `pan`, this far from it. */
  spread?: number;
  /** How much goes to the reverb, and to the echo. */
  reverb?: number;
  echo?: number;
  /** The time constant of a note's end, in seconds. */
  release?: number;
  /** A low-pass filter that swings around `hz` by `octaves` once in `bars` bars. */
  sweep?: readonly [hz: number, octaves: number, bars: number];
  /** The part dips by this share at each hit of the `kick`. */
  duck?: number;
}

export interface Score {
  /** Quarter notes a minute. */
  bpm: number;
  /** The length of each beat of a bar, in sixteenths: `[4, 4, 6]` is 7/8. */
  beats: readonly number[];
  /** How late every second sixteenth is, as a share of one. */
  swing?: number;
  /** The echo's delay in sixteenths. */
  echo: number;
  /** The names of the scale's notes, without octaves. */
  scale: string;
  /** Each chord is its bass note and four voices. The first one is the piece's home. */
  chords: Readonly<Record<string, string>>;
  /** The `crash` has no line. It marks the start of a surge, and both ends of the ending. */
  parts: Readonly<Record<string, Part>> & { crash: Part };
  /** A bar that is added before a change of section, unless the next section is calm. */
  fill: Lines;
  sections: Readonly<Record<SectionName, Section>>;
  effects: EffectInstruments;
}
