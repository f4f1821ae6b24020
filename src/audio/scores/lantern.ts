import { ROUND_BASS } from '../instruments/basses.ts';
import { JINGLES, TAIKO, WOODBLOCK } from '../instruments/drums.ts';
import { BARREL_DRUM } from '../instruments/landings.ts';
import { ERHU, PIPA, ZITHER } from '../instruments/strings.ts';
import { GONG, MARIMBA } from '../instruments/struck.ts';
import { DIZI, REED_ORGAN } from '../instruments/winds.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'D5:3 E5:1 G5:2 A5 | B5:4 A5:1 B5 G5:2 | E5:2 G5 A5:1 G5 E5:2 | D5:8';
const FIRST_HALF = `${OPENING} | D5:3 E5:1 G5:2 A5 | B5:2 D6 B5:1 A5 G5:2 | A5:3 B5:1 E5:2 G5 | A5:6 .:2`;
const THEME = `${FIRST_HALF} | B5:3 D6:1 /E6:2 D6 | B5:4 A5:1 B5 G5:2 | E5:2 A5 G5:1 E5 D5:2 | E5:8 |
  D5:3 E5:1 G5:2 B5 | A5:2 G5:1 A5 E5:2 D5 | E5:2 A5 B5:1 A5 E5:2 | /G5:6 .:2`;
const THEME_ORNAMENTED = `${FIRST_HALF} | B5:1 D6 E6 D6 E6:2 G6 | D6:1 E6 D6 B5 A5 B5 G5:2 |
  A5:1 B5 A5 G5 E5 G5 D5:2 | /E5:8 | D5:1 E5 G5 A5 B5:2 D6 | E6:2 D6:1 B5 A5:2 G5 | A5:3 B5:1 A5 G5 E5:2 | /G5:6 .:2`;
const THEME_CHORDS = 'G Em C D G Bm Am D Em G Am Em G C D G';

const PLUCKING = '1:2 3:1 5 4:2 3 | 2:2 4:1 6 5 4 3 2';
const TREMOLO = '7:1 7~ 7 7~ 6 6~ 5 5~ | 6:1 6~ 6 6~ 8 8~ 7 7~';
const strolling = { kick: 'x....... | x.....o.', snare: '..o.x..o | ..o.x.oo' };
const dancing = { kick: 'x..ox... | x.oox.o.', snare: 'o.xoo.xo', hat: '..x...x.' };

/** Lantern: a festival tune in 2/4 on the five-note scale of G, for flute, zither and two-stringed fiddle. */
export const score: Score = {
  bpm: 102,
  beats: [4, 4],
  echo: 4,
  scale: 'G A B D E',
  chords: {
    G: 'G2 B3 D4 E4 G4',
    Em: 'E2 B3 D4 E4 G4',
    C: 'C2 A3 D4 E4 G4',
    D: 'D2 A3 B3 D4 E4',
    Am: 'A2 A3 D4 E4 G4',
    Bm: 'B1 A3 B3 D4 E4',
  },
  parts: {
    lead: { patch: DIZI, gain: 0.087, pan: -0.12, reverb: 0.8, echo: 0.18, release: 0.05 },
    solo: { patch: ERHU, gain: 0.119, pan: 0.2, reverb: 0.8, release: 0.08 },
    counter: { patch: ZITHER, gain: 0.086, spread: 0.25, reverb: 0.8, echo: 0.2, release: 0.35 },
    pad: { patch: REED_ORGAN, gain: 0.016, reverb: 0.8, release: 0.35, sweep: [1900, 0.8, 16] },
    arp: {
      patch: ZITHER,
      gain: 0.044,
      pan: -0.2,
      spread: 0.45,
      reverb: 0.6,
      release: 0.22,
      sweep: [3800, 0.7, 8],
    },
    chords: { patch: PIPA, gain: 0.049, pan: 0.55, reverb: 0.6 },
    bass: { patch: ROUND_BASS, gain: 0.095, release: 0.05 },
    kick: { patch: TAIKO, gain: 0.154, reverb: 0.4 },
    snare: { patch: WOODBLOCK, gain: 0.143, spread: 0.35, reverb: 0.5 },
    hat: { patch: JINGLES, gain: 0.058, pan: -0.4, reverb: 0.4 },
    crash: { patch: GONG, gain: 0.038, reverb: 0.7 },
  },
  fill: { kick: '....xoxx', snare: '....oooo' },
  sections: {
    intro: {
      chords: 'G Em C D G G Em Em C C D D',
      lines: {
        counter: `${OPENING} | G4:1 A4 B4 D5 E5 G5 A5 B5 | D6:8 | .:4 B5:2 G5 | E5:8 | .:2 E5 G5 A5 | G5:4 E5 | A5:8 | D5:8`,
        pad: 'c:8',
        arp: '1~:4 3~',
        bass: 'r:8',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_ORNAMENTED],
        pad: 'c~:8',
        arp: PLUCKING,
        bass: 'r:4 f:2 o | r:3 r:1 f:2 n',
        ...strolling,
      },
    },
    contrast: {
      chords: 'Em Em Am Am C D Em Em Em G Am Bm C Am D D',
      lines: {
        solo: [
          `B4:4 /E5 | -:2 D5 B4:1 A4 B4:2 | /A4:6 G4:2 | A4:2 B4 D5 E5 | /G5:6 E5:2 | D5:3 E5:1 B4:2 A4 | /B4:8 | -:6 .:2 |
           B4:4 /E5 | G5:3 A5:1 /B5:4 | A5:4 G5:1 A5 E5:2 | /D5:6 B4:2 | E5:2 G5 E5 D5 | E5:3 D5:1 B4:2 A4 | /D5:8 | -:6 .:2`,
          `G5:6 E5:2 | /B5:4 A5:2 G5 | E5:8 | -:2 D5 E5 G5 | /A5:6 G5:2 | E5:2 D5 B4 D5 | /E5:8 | -:6 .:2 |
           G5:6 E5:2 | /D5:4 B4:2 D5 | E5:3 G5:1 /A5:4 | B5:6 A5:2 | G5:4 E5 | A5:2 G5 E5 G5 | /A5:8 | -:6 .:2`,
        ],
        lead: '.:8 | .:8 | .:8 | .:8 | .:8 | .:8 | .:4 E6~:1 D6~ B5~ A5~ | B5~:8',
        pad: 'c:8',
        arp: '1:2 3 5 6 | 7:2 5 4 3',
        bass: 'r:6 f:2 | o:4 f:2 n',
        snare: '....x... | ....x..o',
      },
    },
    surge: {
      chords: 'G G C D Em Em Am D G Bm C Am Em C D D',
      lines: {
        lead: `D6:2 D6:1 B5 D6:2 E6 | D6:1 B5 A5 B5 G5:4 | E5:2 G5:1 A5 G5:2 E6 | D6:6 .:2 |
          B5:2 B5:1 A5 B5:2 D6 | B5:1 A5 G5 A5 E5:4 | A5:2 G5:1 E5 D5:2 E5 | A5:6 .:2 |
          D6:2 D6:1 B5 D6:2 E6 | D6:1 B5 A5 B5 D6:4 | E6:2 G6 E6:1 D6 B5:2 | A5:6 B5:2 |
          E6:2 D6 B5:1 D6 B5 A5 | G5:2 A5 E5 G5 | A5:1 B5 D6 B5 A5 B5 D6 E6 | /D6:6 .:2`,
        pad: 'c:8',
        arp: PLUCKING,
        chords: TREMOLO,
        bass: 'r:2 o:1 r f:2 o | r:2 o:1 r f:2 n',
        ...dancing,
      },
    },
    interlude: {
      chords: 'C C G G Am Am Em Em C Am D D',
      lines: {
        counter: [
          'E5:4 G5:2 /A5 | G5:8 | D5:4 E5:2 /G5 | B4:8 | A4:2 B4 D5 /E5 | A5:8 | G5:2 E5 D5 B4 | /E5:8 | G5:4 E5 | A5:4 E5 | D5:8 | .:2 A4:1 B4 D5 E5 G5 A5',
          'A5:1 G5 E5 D5 E5:4 | /G5:8 | B5:1 A5 G5 E5 G5:4 | D5:8 | E5:4 /A5 | G5:2 E5 D5:4 | B4:4 /E5 | .:8 | D6:4 A5 | G5:4 E5 | /A5:8 | .:8',
        ],
        pad: 'c:8',
        arp: '1~:4 2~ | 3~:8',
        bass: 'r:8 | f:8',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_ORNAMENTED, THEME],
        solo: `B4~:8 | /E5~:8 | D5~:4 A4~ | B4~:4 A4~ | G4~:8 | /B4~:8 | D5~:8 | E5~:4 D5~ |
          /G5~:8 | D5~:8 | A4~:8 | B4~:4 G4~ | B4~:8 | /E5~:8 | D5~:4 A4~ | /B4~:8`,
        pad: 'c:8',
        arp: PLUCKING,
        chords: TREMOLO,
        bass: 'r:2 o:1 r f:2 o | r:2 o:1 r f:2 n',
        ...dancing,
      },
    },
    ending: {
      chords: 'G Em C D D G',
      lines: {
        lead: 'D5:3 E5:1 G5:2 A5 | B5:4 A5:1 B5 G5:2 | E5:2 G5 A5 B5 | /D6:8 | E6:4 D6:2 A5 | /G5:8',
        counter: '.:8 | .:8 | .:8 | D4:1 E4 G4 A4 B4 D5 E5 G5 | A5:1 B5 D6 B5 A5 G5 E5 D5 | G5:8',
        pad: 'c:8',
        bass: 'r:8',
        kick: 'x....... | x....... | x...x... | x...x.o. | o.o.ooxx | x.......',
      },
    },
  },
  effects: {
    move: { patch: PIPA, gain: 0.22 },
    turn: { patch: MARIMBA, gain: 0.31 },
    drop: { patch: BARREL_DRUM, gain: 0.4 },
    clear: { patch: ZITHER, gain: 0.24 },
    phrase: [0, 1, 3, 4, 5, 7],
    rhythm: [0, 1, 2, 3, 4, 6],
  },
};
