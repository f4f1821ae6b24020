import { HAT, KICK, PLUCK } from '../instruments/basic.ts';
import { SAW_BASS } from '../instruments/basses.ts';
import { CRASH, GATED_SNARE, TOM } from '../instruments/drums.ts';
import { SYNTH_TOM } from '../instruments/landings.ts';
import { ELECTRIC_PIANO } from '../instruments/struck.ts';
import { CHIP, SAW_LEAD, SEQUENCER, SYNTH_BRASS, WARM_PAD } from '../instruments/synths.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'C#5:3 F#5 G#5:2 A5:4 G#5:2 F#5 | C#5:6 E5:2 F#5:8';
const FIRST_HALF = `${OPENING} | D5:3 F#5 G#5:2 A5:4 B5:2 A5 | G#5:6 E5:2 B4:8`;
const THEME = `${FIRST_HALF} |
  C#5:3 F#5 G#5:2 A5:4 G#5:2 F#5 | E5:6 A5:2 /C#6:8 | B5:3 A5 F#5:2 D5:4 F#5 | G#5:6 F5:2 C#5:6 .:2`;
const THEME_HIGHER = `${FIRST_HALF} |
  C#5:3 F#5 G#5:2 A5:4 B5:2 C#6 | /E6:6 C#6:2 A5:8 | D6:3 C#6 B5:2 F#5:4 A5 | G#5:4 B5 /C#6:6 .:2`;
const THEME_CHORDS = 'F#m F#m D E F#m A Bm C#7';

const OCTAVES = 'r:1 r o r r r o r r r o r r o f n';
const cruising = { kick: 'x.......x.o.....', snare: '....x.......x...', hat: 'x.o.x.o.x.o.x.oo' };
const racing = { kick: 'x...x...x...x...', snare: '....x.......x...', hat: 'ooxoooxoooxoooxo' };

/** Outrun: synthwave in F sharp minor, with a gated snare and a bass in octaves. */
export const score: Score = {
  bpm: 120,
  beats: [4, 4, 4, 4],
  echo: 3,
  scale: 'F# G# A B C# D E',
  chords: {
    'F#m': 'F#2 A3 C#4 E4 F#4',
    D: 'D2 A3 D4 E4 F#4',
    A: 'A1 A3 B3 C#4 E4',
    E: 'E2 G#3 B3 E4 F#4',
    Bm: 'B1 A3 B3 D4 F#4',
    'C#m': 'C#2 G#3 B3 C#4 E4',
    'C#7': 'C#2 G#3 B3 C#4 F4',
  },
  parts: {
    lead: { patch: SAW_LEAD, gain: 0.095, reverb: 0.5, echo: 0.3, release: 0.06, sweep: [4200, 0.4, 4] },
    counter: { patch: ELECTRIC_PIANO, gain: 0.083, pan: 0.15, reverb: 0.8, echo: 0.45, release: 0.2 },
    pad: { patch: WARM_PAD, gain: 0.031, reverb: 0.7, release: 0.2, sweep: [1900, 0.7, 8], duck: 0.6 },
    chords: { patch: SYNTH_BRASS, gain: 0.034, reverb: 0.6, echo: 0.2, release: 0.05 },
    arp: { patch: PLUCK, gain: 0.117, spread: 0.6, reverb: 0.3, echo: 0.35, sweep: [2800, 1, 8], duck: 0.3 },
    bass: { patch: SAW_BASS, gain: 0.152, release: 0.015, sweep: [1100, 0.6, 4], duck: 0.45 },
    kick: { patch: KICK, gain: 0.202 },
    snare: { patch: GATED_SNARE, gain: 0.119, reverb: 0.5 },
    hat: { patch: HAT, gain: 0.1, pan: 0.3 },
    toms: { patch: TOM, gain: 0.134, spread: 0.5, reverb: 0.6 },
    crash: { patch: CRASH, gain: 0.063, reverb: 0.3 },
  },
  fill: { toms: '.:8 C#4:1 C#4 . A3 A3 . F#3 C#3' },
  sections: {
    intro: {
      chords: 'F#m F#m D E F#m F#m D C#m',
      lines: {
        counter: `${OPENING} | .:8 A5:4 F#5 | E5:16 | ${OPENING} | .:8 A5:4 B5 | G#5:16`,
        pad: 'c:16',
        arp: '1:2 2~ 4 2~ 5 2~ 4 3~',
        bass: 'r:2 r~ r r~ r r~ r n~',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_HIGHER],
        pad: 'c:16',
        arp: ['.:2 4 .:2 5 .:2 4 .:2 6', '1:1 2~ 4 5~ 1 2~ 4 6~ 1 2~ 4 5~ 7 6~ 5 4~'],
        bass: 'r:2 r o r r r o n',
        ...cruising,
      },
    },
    contrast: {
      chords: 'Bm C#m D E Bm C#m D C#7',
      lines: {
        counter: [
          `.:4 F#5:2 F#5 D5 B4:4 D5:2 | E5:6 C#5:2 G#4:8 | .:4 A5:2 A5 F#5 D5:4 F#5:2 | G#5:6 E5:2 B4:8 |
           .:4 B5:2 B5 F#5 D5:4 F#5:2 | G#5:4 E5 B5:8 | A5:4 F#5:2 A5 B5:4 A5 | G#5:16`,
          `B5:6 A5:2 F#5:4 D5 | E5:12 G#5:4 | A5:6 F#5:2 E5:4 D5 | B4:12 .:4 |
           D6:6 C#6:2 B5:4 F#5 | G#5:12 B5:4 | A5:2 B5 A5 F#5 E5:4 F#5 | F5:8 G#5`,
        ],
        chords: 'c:2 .:1 c:2 .:1 c:2 .:8 | c:2 .:1 c:2 .:1 c:6 .:4',
        arp: '.:8 5:1 6~ 7 8~ 7 6~ 5 4~',
        bass: 'r:3 r r:2 .:2 o:1 o f:2 n',
        ...cruising,
        kick: 'x..x..x...o.....',
      },
    },
    surge: {
      chords: 'D E C#m F#m D E A C#7',
      lines: {
        lead: [
          `A5:4 A5:2 B5 -:2 A5 F#5:4 | G#5:4 G#5:2 B5 -:2 G#5 E5:4 | /C#6:6 B5:2 G#5:4 E5 | F#5:8 .:2 C#5 E5 F#5 |
           A5:4 A5:2 B5 -:2 A5 D6:4 | B5:4 B5:2 C#6 -:2 B5 /E6:4 | C#6:6 B5:2 A5:4 E5 | G#5:12 .:4`,
        ],
        pad: 'c:16',
        chords: '.:2 c:1 .:3 c:1 .:3 c:1 .:2 c:2 .:1',
        arp: '1:1 2~ 4 5~ 1 2~ 4 6~ 1 2~ 4 5~ 7 6~ 5 4~',
        bass: OCTAVES,
        ...racing,
      },
    },
    interlude: {
      chords: 'D A Bm F#m D A Bm C#m',
      lines: {
        counter: [
          'F#5:6 E5:2 A4:8 | C#5:6 B4:2 E5:8 | D5:6 F#5:2 B5:8 | A5:16 | F#5:6 E5:2 A5:8 | B5:6 C#6:2 E5:8 | F#5:8 D5 | E5:16',
          '.:4 A4:2 D5 E5:4 F#5 | E5:16 | .:4 B4:2 D5 F#5:4 A5 | C#5:16 | .:4 D5:2 F#5 A5:4 D6 | C#6:16 | B5:8 F#5 | G#5:16',
        ],
        pad: 'c:16',
        bass: 'r:10 o:2 f n',
        kick: 'o.....o.........',
        hat: '....o.......o...',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_HIGHER, THEME],
        pad: 'c:16',
        chords: 'c:2 .:1 c:2 .:1 c:2 .:8 | .:8 c:2 .:1 c:2 .:1 c:2',
        arp: '5:1 6~ 8 6~ 5 6~ 8 7~ 5 6~ 8 6~ 7 6~ 5 4~',
        bass: OCTAVES,
        ...racing,
      },
    },
    ending: {
      chords: 'F#m D E F#m',
      lines: {
        lead: 'C#5:3 F#5 G#5:2 A5:4 G#5:2 F#5 | D5:3 F#5 G#5:2 A5:4 B5:2 A5 | B5:3 G#5 E5:2 G#5:4 E5 | /F#5:16',
        pad: 'c:16',
        chords: '.:16 | .:16 | c:2 .:1 c:2 .:1 c:2 c:3 .:1 c:3 .:1 | c:16',
        bass: `${OCTAVES} | ${OCTAVES} | r:3 r r:2 r:4 r | r:16`,
        kick: 'x...x...x...x... | x...x...x...x... | x..x..x.x...x... | x...............',
        snare: '....x.......x... | ....x.......x... | ........x...x.xx | ................',
      },
    },
  },
  effects: {
    move: { patch: CHIP, gain: 0.21 },
    turn: { patch: SEQUENCER, gain: 0.28 },
    drop: { patch: SYNTH_TOM, gain: 0.4 },
    clear: { patch: PLUCK, gain: 0.36 },
    phrase: [0, 2, 4, 3, 4, 6],
    rhythm: [0, 1, 2, 4, 5, 7],
  },
};
