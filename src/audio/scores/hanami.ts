import { UPRIGHT_BASS } from '../instruments/basses.ts';
import { RIM, SHAKER, SURF, TAIKO } from '../instruments/drums.ts';
import { HAND_DRUM } from '../instruments/landings.ts';
import { HARP, KOTO, VIOLINS } from '../instruments/strings.ts';
import { CELESTA, MARIMBA, PIANO } from '../instruments/struck.ts';
import { REED_ORGAN, SHAKUHACHI } from '../instruments/winds.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'E5:6 F5:2 A5:4 B5:8 | C6:4 B5:2 A5 F5:4 E5:8';
const FIRST_HALF = `${OPENING} | D5:6 E5:2 F5:4 A5:6 F5:2 | /E5:16 .:4`;
const THEME = `${FIRST_HALF} | E5:6 F5:2 A5:4 B5:8 | C6:4 /E6 B5 A5:8 | F5:6 E5:2 D5:4 B4:6 C5:2 | /B4:16 .:4`;
const THEME_HIGHER = `${FIRST_HALF} | A5:6 B5:2 C6:4 /E6:8 | E6:4 C6:2 B5 A5:4 C6:8 | B5:6 A5:2 F5:4 A5:6 F5:2 | /E5:16 .:4`;
const THEME_CHORDS = 'Am F Dm Esus Am F Dm Esus';

/** Five beats as three and two. */
const OSTINATO = '1:2 3 4 3 5 3 2 4 6 4';
const CASCADE = '1:2 3:1 4 5:2 6:1 5 4:2 3 7:1 6 5 4 3:2 2';
const stepping = { kick: 'x...........o.......', snare: '........x.......x..o', hat: '..o...o...o...o...o.' };
const storming = { kick: 'x..o..x.o...x..o..o.', snare: '....x...x.o.....x.oo', hat: 'x.oox.oox.oox.oox.oo' };

/** Blossom: chamber music in 5/4 on a Japanese scale of A, for bamboo flute, koto and piano. */
export const score: Score = {
  bpm: 114,
  beats: [4, 4, 4, 4, 4],
  echo: 6,
  scale: 'A B C D E F',
  chords: {
    Am: 'A2 A3 C4 E4 B4',
    F: 'F2 A3 C4 E4 A4',
    Dm: 'D2 A3 D4 F4 B4',
    Esus: 'E2 A3 D4 E4 B4',
    C: 'C2 G3 C4 E4 B4',
    G: 'G2 G3 D4 E4 B4',
    Em: 'E2 G3 D4 E4 B4',
    Bb: 'Bb1 A3 D4 F4 A4',
  },
  parts: {
    lead: { patch: SHAKUHACHI, gain: 0.091, reverb: 1, echo: 0.2, release: 0.1 },
    counter: { patch: KOTO, gain: 0.155, pan: 0.15, spread: 0.15, reverb: 0.8, echo: 0.25, release: 0.35 },
    solo: { patch: VIOLINS, gain: 0.08, reverb: 0.9, release: 0.15, sweep: [3000, 0.5, 4] },
    pad: { patch: REED_ORGAN, gain: 0.016, reverb: 1, release: 0.4, sweep: [1700, 0.9, 4] },
    arp: { patch: KOTO, gain: 0.079, spread: 0.55, reverb: 0.6, release: 0.25, sweep: [3600, 0.8, 8] },
    keys: { patch: PIANO, gain: 0.024, pan: -0.2, spread: 0.2, reverb: 0.8, release: 0.25 },
    bass: { patch: UPRIGHT_BASS, gain: 0.098, reverb: 0.15, release: 0.08 },
    kick: { patch: TAIKO, gain: 0.176, reverb: 0.6 },
    snare: { patch: RIM, gain: 0.136, pan: 0.25, reverb: 0.8 },
    hat: { patch: SHAKER, gain: 0.108, pan: -0.4, reverb: 0.3 },
    crash: { patch: SURF, gain: 0.048, reverb: 0.7 },
  },
  fill: { kick: '............x.o.xoxx' },
  sections: {
    intro: {
      chords: 'Am F Am F Dm Esus',
      lines: {
        counter: `${OPENING} | .:8 E6:1 C6 B5 A5 E5:8 | F5:4 A5 E5:12 | D5:6 E5:2 F5:4 A5:8 | /B5:12 E5:8`,
        pad: 'c:20',
        keys: '1~:4 3~ 4~ 2~:8',
        bass: 'r:20',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_HIGHER],
        pad: 'c~:20',
        arp: OSTINATO,
        bass: 'r:8 f:4 o:6 f:2 | r:8 o:4 f n',
        ...stepping,
      },
    },
    contrast: {
      chords: 'F G C Am Dm Em Bb Esus',
      lines: {
        counter: [
          `A5:2 A5 C6 A5 E5:4 F5:2 A5 C6:4 | B5:2 B5 D6 B5 G5:4 E5:8 | G5:2 G5 B5 G5 E5:4 C5:2 E5 G5:4 | /A5:12 B5:2 C6 E6:4 |
           F6:2 E6 D6 B5 A5:4 F5:2 A5 D6:4 | E6:2 D6 B5 G5 E5:4 B5:8 | A5:4 F5 D5 F5:2 A5 D6:4 | /B5:12 E5:8`,
          `C6:6 A5:2 E6:4 C6:8 | B5:6 G5:2 D6:4 B5:8 | G5:1 B5 C6 E6 C6:4 B5 G5:8 | A5:1 B5 C6 B5 A5:4 E5:12 |
           F5:6 A5:2 B5:4 D6:8 | E6:6 B5:2 G5:4 E5:8 | F5:1 A5 D6 F6 D6:4 A5 F5:8 | E5:4 A5 B5:12`,
        ],
        keys: 'c:6 c~ c:4 c~',
        bass: 'r:6 r f:4 n',
        hat: '....o...o.......o.o.',
        snare: '............x.......',
      },
    },
    surge: {
      chords: 'Dm Am F C Dm Am Bb Esus',
      lines: {
        solo: `A5:6 F5 D5:4 F5 | E5:6 A5 B5:4 C6 | A5:12 F5:4 E5 | G5:6 E5 B4:4 C5 |
          D5:6 F5 A5:4 B5 | C6:6 B5 A5:4 E5 | F5:6 A5 D6:8 | B5:16 .:4`,
        lead: '.:20 | .:20 | .:8 C6~:4 /E6~:8 | -:12 .:8 | .:20 | .:20 | .:20 | .:8 B5~:4 /E6~:8',
        keys: 'c:6 c c:4 c~',
        arp: CASCADE,
        bass: 'r:4 r:2 o:4 f:2 r:4 o:2 n',
        ...storming,
      },
    },
    interlude: {
      chords: 'F C Dm Am Bb Esus',
      lines: {
        lead: [
          'A4:8 /C5:4 E5:8 | -:12 .:8 | D5:8 /F5:4 B4:8 | /C5:4 B4 A4:8 .:4 | D5:12 /F5:8 | /E5:16 .:4',
          '.:8 E5:4 /A5:8 | G5:4 /E5:12 .:4 | F5:8 /B5:4 A5:8 | /E5:16 .:4 | A5:12 /F5:8 | /B4:16 .:4',
        ],
        keys: '1:4 2 3 4:8 | 1:4 3 5 6:8',
        pad: 'c~:20',
        bass: 'r:12 f:8',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_HIGHER, THEME],
        solo: 'C5~:12 B4~:8 | A4~:12 C5~:8 | B4~:12 D5~:8 | B4~:12 A4~:8 | C5~:12 E5~:8 | F5~:12 E5~:8 | D5~:12 A4~:8 | A4~:12 B4~:8',
        keys: 'c:6 c c:4 c~',
        arp: CASCADE,
        bass: 'r:4 r:2 o:4 f:2 r:4 o:2 n',
        ...storming,
      },
    },
    ending: {
      chords: 'Am F Esus Am',
      lines: {
        lead: `${OPENING} | D5:6 E5:2 A5:4 B5:8 | /A5:20`,
        counter: '.:20 | .:20 | .:20 | A4:1 B4 C5 E5 F5 A5 B5 C6 E6:12',
        keys: 'c:20',
        pad: 'c~:20',
        bass: 'r:20',
        kick: 'x................... | x................... | x.......o...o.o.oooo | x...................',
      },
    },
  },
  effects: {
    move: { patch: MARIMBA, gain: 0.2 },
    turn: { patch: HARP, gain: 0.16 },
    drop: { patch: HAND_DRUM, gain: 0.4 },
    clear: { patch: CELESTA, gain: 0.16 },
    phrase: [5, 4, 2, 3, 1, 4],
    rhythm: [0, 1, 2, 4, 5, 8],
  },
};
