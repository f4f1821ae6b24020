import { UPRIGHT_BASS } from '../instruments/basses.ts';
import { BRUSH, CRASH, JINGLES, TAIKO } from '../instruments/drums.ts';
import { ICE_BLOCK } from '../instruments/landings.ts';
import { HARP, PIZZICATO, VIOLINS } from '../instruments/strings.ts';
import { CELESTA, GLASS_BELL, ICICLE } from '../instruments/struck.ts';
import { CHOIR } from '../instruments/winds.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'B5:6 G5:2 E5:4 | F#5:4 G5 B5 | E6:6 B5:2 G5:4 | E5:12';
const FIRST_HALF = `${OPENING} | D6:6 B5:2 G5:4 | A5:4 F#5 D5 | E5:4 G5:2 A5 B5:4 | F#5:12`;
const THEME = `${FIRST_HALF} | B5:6 G5:2 E5:4 | F#5:4 G5 B5 | E6:6 C6:2 A5:4 | F#6:8 E6:4 |
  D6:6 B5:2 G5:4 | C6:4 B5 G5 | A5:4 F#5 E5 | D#5:8 .:4`;
const THEME_ORNAMENTED = `${FIRST_HALF} | B5:4 A5:2 G5 F#5 E5 | F#5:2 G5 A5 B5 D6 B5 | E6:4 D6:2 C6 B5 A5 |
  F#6:4 D6 A5 | B5:2 D6 B5 A5 G5:4 | E6:2 C6 B5 G5 E5:4 | F#5:2 A5 C6 A5 F#5:4 | B5:8 .:4`;
const THEME_CHORDS = 'Em Em C C G D/F# Em B7 Em Em Am D G C F#dim B7';

const WALTZ = '.:4 c:2 .:2 c~:2 .:2';
const WALTZ_BASS = 'r:8 .:4 | r:4 f~ n';
const SWEEP = '1:2 2 3 4 5 6 | 7:2 6 5 4 3 2';
const gliding = { snare: '....o...o...', hat: 'x...o.o.o...' };
const whirling = { kick: 'x........... | x.......o.o.', snare: '....x...x..o', hat: 'x.o.x.o.x.o.' };

/** Aurora: a winter waltz in E minor for celesta, strings and choir, which ends in the major. */
export const score: Score = {
  bpm: 138,
  beats: [4, 4, 4],
  echo: 4,
  scale: 'E F# G A B C D',
  chords: {
    Em: 'E2 G3 B3 E4 F#4',
    C: 'C2 G3 B3 E4 G4',
    G: 'G2 G3 B3 D4 A4',
    D: 'D2 F#3 A3 D4 E4',
    'D/F#': 'F#2 A3 D4 E4 F#4',
    Am: 'A2 A3 C4 E4 G4',
    A: 'A2 A3 C#4 E4 F#4',
    Bm: 'B1 A3 B3 D4 F#4',
    'F#dim': 'F#2 A3 C4 E4 F#4',
    B7: 'B1 A3 B3 D#4 F#4',
    E: 'E2 G#3 B3 E4 F#4',
  },
  parts: {
    lead: { patch: CELESTA, gain: 0.081, pan: -0.1, reverb: 0.9, echo: 0.2, release: 0.3 },
    counter: { patch: VIOLINS, gain: 0.065, pan: 0.1, reverb: 0.9, release: 0.14, sweep: [3400, 0.5, 8] },
    pad: { patch: CHOIR, gain: 0.03, reverb: 1, release: 0.3, sweep: [2600, 0.8, 16] },
    chords: { patch: PIZZICATO, gain: 0.059, spread: 0.45, reverb: 0.6, release: 0.1 },
    arp: { patch: HARP, gain: 0.037, pan: -0.3, spread: 0.3, reverb: 0.8, release: 0.3 },
    bass: { patch: UPRIGHT_BASS, gain: 0.106, reverb: 0.2, release: 0.08 },
    kick: { patch: TAIKO, gain: 0.111, reverb: 0.6 },
    snare: { patch: BRUSH, gain: 0.111, pan: -0.2, reverb: 0.5 },
    hat: { patch: JINGLES, gain: 0.049, pan: 0.4, reverb: 0.5 },
    crash: { patch: CRASH, gain: 0.054, reverb: 0.8 },
  },
  fill: { arp: '.:4 1:1 2 3 4 5 6 7 8' },
  sections: {
    intro: {
      chords: 'Em Em C C Em Em A A C C Am B7',
      lines: {
        lead: `${OPENING} | B5:6 G5:2 E5:4 | F#5:4 G5 B5 | C#6:12 | .:4 F#6~ E6~ | B5:12 | .:4 G5 E5 | A5:12 | F#5:12`,
        pad: 'c:12',
        arp: '1:4 3 5 | 6:8 4:4',
        bass: 'r:12',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: { lead: [THEME, THEME_ORNAMENTED], pad: 'c~:12', chords: WALTZ, bass: WALTZ_BASS, ...gliding },
    },
    contrast: {
      chords: 'G G Bm Bm C G Am D G G A A C Am F#dim B7',
      lines: {
        counter: [
          `D5:12 | -:4 B4 D5 | F#5:12 | -:4 E5 D5 | E5:8 G5:4 | D5:8 B4:4 | C5:4 E5 G5 | F#5:8 .:4 |
           D5:12 | -:4 G5 B5 | A5:12 | -:4 F#5 E5 | G5:8 E5:4 | C5:8 E5:4 | F#5:8 A4:4 | B4:8 .:4`,
          `B4:8 D5:4 | G5:8 A5:4 | B5:12 | -:4 A5 F#5 | G5:6 E5:2 C5:4 | B4:8 D5:4 | E5:6 C5:2 A4:4 | D5:8 .:4 |
           B4:8 D5:4 | G5:8 B5:4 | C#6:12 | -:4 A5 E5 | E5:4 G5 B5 | A5:8 E5:4 | C5:8 E5:4 | D#5:8 .:4`,
        ],
        lead: '.:12 | .:12 | .:12 | .:4 8~:2 7~ 8~:4',
        arp: SWEEP,
        pad: 'c~:12',
        bass: 'r:12 | r:4 f n',
        hat: 'x.......o...',
      },
    },
    surge: {
      chords: 'C D Bm Em Am D G G C D Bm Em Am F#dim B7 B7',
      lines: {
        counter: `G5:8 E5:4 | A5:8 F#5:4 | B5:6 A5:2 F#5:4 | G5:4 F#5 E5 | E5:4 A5 C6 | A5:6 F#5:2 D5:4 | B5:12 | -:4 A5 G5 |
          G5:8 E5:4 | A5:8 F#5:4 | D6:6 B5:2 F#5:4 | G5:4 B5 E6 | C6:8 A5:4 | A5:4 F#5 E5 | F#5:12 | B5:8 .:4`,
        lead: '8:2 7 6 7 8:4 | .:4 6:2 7 8:4',
        pad: 'c:12',
        chords: WALTZ,
        arp: SWEEP,
        bass: 'r:4 f o | r:4 o n',
        ...whirling,
      },
    },
    interlude: {
      chords: 'Am Am Em Em C C G G Am C Bm Bm',
      lines: {
        counter: [
          'E5~:12 | C5~:8 B4~:4 | B4~:12 | -:8 .:4 | E5~:12 | G5~:8 E5~:4 | D5~:12 | -:8 .:4 | C5~:12 | E5~:12 | F#5~:12 | -:8 .:4',
          'A4~:12 | C5~:8 E5~:4 | G5~:12 | F#5~:8 .:4 | G5~:12 | B5~:8 G5~:4 | A5~:12 | -:8 .:4 | G5~:12 | E5~:12 | D5~:12 | -:8 .:4',
        ],
        lead: '.:12 | .:12 | .:4 8:2 7 6:4 | 7:12',
        pad: 'c:12',
        arp: '1:2 3 5:8 | 2:2 4 6:8',
        bass: 'r:12',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_ORNAMENTED],
        counter: `G4:12 | B4:12 | C5:8 B4:4 | G4:4 B4 C5 | B4:12 | A4:12 | G4:8 E5:4 | D#5:4 B4 A4 |
          G4:12 | B4:8 E5:4 | C5:8 E5:4 | D5:4 F#5 A5 | G5:8 D5:4 | E5:12 | C5:12 | B4:8 .:4`,
        pad: 'c:12',
        chords: WALTZ,
        arp: SWEEP,
        bass: 'r:4 f o | r:4 o n',
        ...whirling,
      },
    },
    ending: {
      chords: 'Em Em C Am B7 E',
      lines: {
        lead: 'B5:6 G5:2 E5:4 | F#5:4 G5 B5 | E6:6 B5:2 G5:4 | A5:4 C6 E6 | D#6:8 F#6:4 | E6:12',
        counter: 'G4:12 | B4:12 | C5:12 | E5:12 | F#5:12 | G#5:12',
        pad: 'c:12',
        arp: '1:2 2 3 4 5 6',
        bass: 'r:12',
        kick: 'x........... | ............ | ............ | ............ | ......o.o.oo | x...........',
      },
    },
  },
  effects: {
    move: { patch: ICICLE, gain: 0.27 },
    turn: { patch: HARP, gain: 0.22 },
    drop: { patch: ICE_BLOCK, gain: 0.4 },
    clear: { patch: GLASS_BELL, gain: 0.23 },
    phrase: [4, 2, 0, 2, 4, 7],
    rhythm: [0, 1, 2, 4, 6, 8],
  },
};
