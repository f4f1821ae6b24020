import { HAT } from '../instruments/basic.ts';
import { ROUND_BASS } from '../instruments/basses.ts';
import { CLAP, CRASH, SOFT_KICK } from '../instruments/drums.ts';
import { METEOR } from '../instruments/landings.ts';
import { GLASS_BELL, STAR } from '../instruments/struck.ts';
import { FM_PLUCK, SEQUENCER, SINE_LEAD, WARM_PAD } from '../instruments/synths.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'A4:4 E5:6 F#5:2 A5:4 | G#5:6 E5:2 B4:8';
const THEME = `${OPENING} | .:2 D5 F#5 A5 B5:6 A5:2 | F#5:12 .:4 |
  A4:4 E5:6 F#5:2 A5:4 | G#5:6 /B5:2 E5:8 | D5:4 F#5 B4:6 D5:2 | E5:12 .:4`;
const THEME_HIGHER = `${OPENING} | .:2 D5 F#5 A5 B5:4 C#6:2 D6 | B5:6 A5:2 F#5:8 |
  A4:4 E5:6 F#5:2 A5:4 | B5:6 G#5:2 /E6:8 | D6:4 B5:2 A5 F#5:4 A5 | E5:12 .:4`;
const THEME_CHORDS = 'D E Bm G D E G Asus';

/** A pattern of three sixteenths, which drifts against the four of the beat. */
const SEQUENCE = '1:1 3~ 5 2~ 4 6~ 1 3~ 7 2~ 4 5~ 1 3~ 6 4~';
const drifting = { kick: 'x......o..x.....', snare: '........x.......', hat: '..x...x...x..ox.' };
const driving = { kick: 'x...x...x...x...', snare: '....x.......x...', hat: 'o.xoo.xoo.xoo.xo' };

/** Nebula: space music over an analogue sequencer, in D with a raised fourth. */
export const score: Score = {
  bpm: 96,
  beats: [4, 4, 4, 4],
  echo: 3,
  scale: 'D E F# G A B C#',
  chords: {
    D: 'D2 A3 C#4 E4 F#4',
    E: 'D2 G#3 B3 E4 F#4',
    Bm: 'B1 A3 B3 D4 F#4',
    G: 'G2 A3 B3 D4 F#4',
    Em: 'E2 G3 B3 D4 F#4',
    'F#m': 'F#2 A3 C#4 E4 F#4',
    Asus: 'A1 A3 B3 D4 E4',
    A: 'A2 A3 B3 C#4 E4',
    Bb: 'Bb1 A3 C4 D4 F4',
    C: 'C2 G3 C4 D4 E4',
  },
  parts: {
    lead: { patch: SINE_LEAD, gain: 0.081, reverb: 0.7, echo: 0.35, release: 0.12 },
    counter: { patch: GLASS_BELL, gain: 0.069, spread: 0.4, reverb: 0.9, echo: 0.45, release: 0.4 },
    pad: { patch: WARM_PAD, gain: 0.028, reverb: 0.9, release: 0.3, sweep: [1500, 0.8, 8], duck: 0.3 },
    arp: { patch: SEQUENCER, gain: 0.088, spread: 0.55, reverb: 0.4, echo: 0.5, sweep: [2200, 1.1, 6] },
    bass: { patch: ROUND_BASS, gain: 0.122, release: 0.04 },
    kick: { patch: SOFT_KICK, gain: 0.188 },
    snare: { patch: CLAP, gain: 0.072, reverb: 0.9, echo: 0.15 },
    hat: { patch: HAT, gain: 0.111, spread: 0.3, reverb: 0.2 },
    crash: { patch: CRASH, gain: 0.057, reverb: 0.5 },
  },
  fill: { snare: '..........o..o.x' },
  sections: {
    intro: {
      chords: 'D E D E Bm G Em Asus',
      lines: {
        counter: `${OPENING} | .:8 C#6:4 A5 | B5:16 | .:2 D5 F#5 A5 B5:8 | F#5:16 | .:4 G5 F#5 D5 | E5:16`,
        pad: 'c:16',
        arp: '1:2 3~ 5 2~ 4 6~ 3 5~',
        bass: 'r:16',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_HIGHER],
        pad: 'c:16',
        arp: SEQUENCE,
        bass: 'r:6 r:1 .:3 f:2 o f | r:6 r:1 .:3 o:2 f n',
        ...drifting,
      },
    },
    contrast: {
      chords: 'Em F#m G A Em F#m Bb C',
      lines: {
        counter: [
          `.:2 B5:4 A5:2 G5:4 F#5 | E5:6 C#5:2 E5:8 | .:2 D6:4 B5:2 A5:4 F#5 | E5:16 |
           .:2 B5:4 A5:2 G5:4 F#5 | A5:6 F#5:2 C#6:8 | D6:6 C6:2 A5:4 F5 | G5:6 E5:2 D5:4 E5`,
          `G5:2 B5 D6 B5 F#6:8 | E6:4 C#6 A5:8 | B5:2 D6 F#6 D6 A5:8 | B5:4 C#6 E5:8 |
           G5:2 B5 D6 B5 F#6:8 | E6:4 C#6 A5:6 C#6:2 | D6:8 A5:4 C6 | G5:8 E5`,
        ],
        lead: '.:16 | .:16 | .:16 | .:8 A4:4 C#5 | B4:16 | C#5:16 | /D5:16 | /E5:16',
        pad: 'c:16',
        arp: '5:1 . 3 . 6 4~ . 2 . 4 . 7 5~ . 3 .',
        bass: 'r:3 r o:2 .:2 f:4 n:2',
        ...drifting,
        kick: 'x..x......x.....',
      },
    },
    surge: {
      chords: 'G A Bm F#m G A Em Asus',
      lines: {
        lead: `B5:3 A5 F#5:2 D6:6 B5:2 | C#6:3 B5 A5:2 E5:8 | F#5:3 A5 B5:2 D6:6 /F#6:2 | E6:6 C#6:2 A5:8 |
          B5:3 A5 F#5:2 D6:6 B5:2 | C#6:3 B5 A5:2 /E6:8 | D6:3 B5 A5:2 F#5:4 G5 | A5:12 .:4`,
        pad: 'c:16',
        arp: SEQUENCE,
        bass: 'r:2 r:1 o .:1 r o:2 r r:1 f o:2 n',
        ...driving,
      },
    },
    interlude: {
      chords: 'Bm G D A Bm G Bb C',
      lines: {
        lead: [
          'F#5:12 /D5:4 | B4:12 .:4 | A4:4 /E5:8 F#5:4 | C#5:12 .:4 | F#5:12 /B5:4 | A5:12 .:4 | F5:8 /D5 | E5:12 .:4',
          '.:8 B4:4 D5 | /F#5:12 .:4 | E5:8 /A5 | E5:12 .:4 | .:8 D5:4 F#5 | /B5:12 .:4 | A5:8 F5 | G5:12 .:4',
        ],
        counter: '.:10 7~:2 6~ 8~ | .:16',
        pad: 'c:16',
        bass: 'r:12 f:4',
        hat: '..o...o...o...o.',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_HIGHER, THEME],
        counter: '.:8 8:2 7 6 5 | .:6 5:2 6 7 8:4',
        pad: 'c:16',
        arp: SEQUENCE,
        bass: 'r:2 r:1 o .:1 r o:2 r r:1 f o:2 n',
        ...driving,
      },
    },
    ending: {
      chords: 'D E C D',
      lines: {
        lead: `${OPENING} | C5:4 D5 E5 G5 | /F#5:16`,
        counter: '.:16 | .:16 | .:16 | D5:2 A5 C#6 E6 F#6:8',
        pad: 'c:16',
        arp: `${SEQUENCE} | ${SEQUENCE} | 1:2 2 3 4 5 6 7 8 | .:16`,
        bass: 'r:16',
        kick: 'x...............',
      },
    },
  },
  effects: {
    move: { patch: STAR, gain: 0.27 },
    turn: { patch: FM_PLUCK, gain: 0.14 },
    drop: { patch: METEOR, gain: 0.4 },
    clear: { patch: GLASS_BELL, gain: 0.17 },
    phrase: [0, 2, 3, 4, 3, 6],
    rhythm: [0, 2, 3, 4, 6, 8],
  },
};
