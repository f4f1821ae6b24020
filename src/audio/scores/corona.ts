import { DUB_BASS } from '../instruments/basses.ts';
import { DUM, JINGLES, TAIKO, TEK } from '../instruments/drums.ts';
import { STONE } from '../instruments/landings.ts';
import { OUD, SANTUR, VIOLINS } from '../instruments/strings.ts';
import { FINGER_CYMBAL, GONG } from '../instruments/struck.ts';
import { CHOIR, DUDUK } from '../instruments/winds.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'D5:4 A5:6 G5:2 F#5 G5 Eb5 | F#5:2 Eb5 /D5:12 .:2';
const FIRST_HALF = `${OPENING} | C5:4 G5:6 F#5:2 Eb5 D5 C5 | Eb5:4 Bb4 /G5 F#5:2 Eb5 C5`;
const THEME = `${FIRST_HALF} | D5:4 A5:6 Bb5:2 C6 Bb5 A5 | /Bb5:8 A5:2 G5 D5:6 | Eb5:4 G5 A5:2 G5 F#5 Eb5 C5 | /D5:14 .:4`;
const THEME_HIGHER = `${FIRST_HALF} | A5:4 /D6:6 C6:2 Bb5 C6 A5 | Bb5:2 A5 G5:8 A5:2 Bb5 D6 | C6:4 G5 Eb5:2 F#5 G5 F#5 Eb5 | /D5:14 .:4`;
const THEME_CHORDS = 'D D Cm Eb D Gm Cm D';

const STRUM = '1:2 1~:1 1~ 3:2 2 1 1~:1 1~ 4:2 3 2';
const SHIMMER = '5:1 5~ 6 6~ 7 7~ 6 6~ 8 8~ 7 7~ 6 7~ 6 5~ 4 5~';
const DANCING_BASS = 'r:3 r:1 o:2 f r:4 o:2 f n';
const walking = { kick: 'x.......x.........', snare: '....x..o....x.x.o.', hat: 'x...o...x...o.o.o.' };
const whirling = {
  kick: 'x..o....x.o.......',
  snare: '..oox.oo...ox.xoxo',
  hat: 'x.o.x.o.x.o.x.o.o.',
  toms: 'x...........o.o...',
};

/** Eclipse: a desert procession in 9/8 and the Hijaz mode of D, for reed pipe, oud, dulcimer and choir. */
export const score: Score = {
  bpm: 126,
  beats: [4, 4, 4, 6],
  echo: 6,
  scale: 'D Eb F# G A Bb C',
  chords: {
    D: 'D2 A3 D4 F#4 A4',
    Eb: 'Eb2 Bb3 Eb4 G4 Bb4',
    Cm: 'C2 C4 Eb4 G4 A4',
    Gm: 'G2 Bb3 D4 G4 A4',
    Bb: 'Bb1 Bb3 D4 F4 A4',
    F: 'F2 A3 C4 F4 G4',
    D7: 'D2 A3 C4 F#4 A4',
  },
  parts: {
    lead: { patch: DUDUK, gain: 0.071, reverb: 0.9, echo: 0.22, release: 0.08 },
    solo: { patch: VIOLINS, gain: 0.077, reverb: 0.8, release: 0.08, sweep: [3200, 0.4, 4] },
    counter: { patch: OUD, gain: 0.094, pan: -0.15, reverb: 0.7, echo: 0.25, release: 0.25 },
    pad: { patch: CHOIR, gain: 0.028, reverb: 1, release: 0.35, sweep: [1700, 0.9, 8] },
    arp: {
      patch: OUD,
      gain: 0.047,
      pan: -0.4,
      spread: 0.15,
      reverb: 0.4,
      release: 0.12,
      sweep: [3000, 0.6, 4],
    },
    chords: {
      patch: SANTUR,
      gain: 0.047,
      pan: 0.4,
      spread: 0.2,
      reverb: 0.7,
      release: 0.2,
      sweep: [3600, 0.8, 6],
    },
    bass: { patch: DUB_BASS, gain: 0.075, release: 0.05 },
    kick: { patch: DUM, gain: 0.146, reverb: 0.3 },
    snare: { patch: TEK, gain: 0.165, spread: 0.25, reverb: 0.5 },
    hat: { patch: JINGLES, gain: 0.045, pan: 0.45, reverb: 0.3 },
    toms: { patch: TAIKO, gain: 0.13, reverb: 0.8 },
    crash: { patch: GONG, gain: 0.036, reverb: 0.8 },
  },
  fill: { snare: '........xoooxoxoxx' },
  sections: {
    intro: {
      chords: 'D D Eb D D D Cm D',
      lines: {
        counter: `${OPENING} | .:4 G4:1 G4~ G4 G4~ Bb4:4 G4:2 F#4 Eb4 | D4:18 |
          .:4 A4:1 A4~ A4 A4~ D5:4 C5:2 Bb4 C5 | A4:18 | G4:4 C5 Eb5 D5:2 C5 Bb4 | A4:18`,
        pad: 'c:18',
        bass: 'r:18',
        kick: 'o................. | o...........o.....',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: { lead: [THEME, THEME_HIGHER], pad: 'c~:18', arp: STRUM, bass: 'r:6 .:2 r:4 f n:2', ...walking },
    },
    contrast: {
      chords: 'Gm F Bb Gm Cm Gm Eb D7',
      lines: {
        counter: [
          `G4:2 A4 Bb4 D5 D5:1 D5~ D5 D5~ C5:2 Bb4 A4 | C5:4 A4:2 G4 F4:4 G4:2 A4 C5 | D5:2 F5 D5 C5 Bb4:4 A4:2 Bb4 C5 | D5:1 D5~ D5 D5~ G4:14 |
           C5:2 D5 Eb5 G5 G5:1 G5~ G5 G5~ F5:2 Eb5 C5 | D5:4 Bb4:2 A4 G4:4 A4:2 Bb4 D5 | Eb5:4 Bb4 G4 A4:2 G4 Eb4 | F#4:4 A4 D4:10`,
          `D5:6 Bb4:2 G5:4 D5:2 C5 Bb4 | A4:6 F4:2 C5:4 A4:2 G4 F4 | Bb4:2 D5 F5 A5 F5:4 D5:2 C5 Bb4 | A4:1 Bb4 A4:2 G4:14 |
           Eb5:6 C5:2 G5:4 Eb5:2 D5 C5 | Bb4:6 G4:2 D5:4 Bb4:2 A4 G4 | G4:2 Bb4 Eb5 G5 Eb5:4 D5:2 C5 Bb4 | A4:1 Bb4 A4:2 F#4:4 D5:10`,
        ],
        pad: 'c:18',
        chords: '.:12 7:2 6 5 | .:12 6:2 7 8',
        bass: 'r:4 .:2 f o:4 f n:2',
        ...walking,
        snare: '....x.......x...o.',
      },
    },
    surge: {
      chords: 'Gm Eb Cm D Gm Bb Eb D7',
      lines: {
        solo: `G5:2 G5 Bb5 G5 D6:4 C6:2 Bb5 A5 | G5:2 G5 Bb5 G5 Eb6:4 D6:2 C6 Bb5 | C6:4 G5:2 A5 C6:4 Bb5:2 A5 G5 | A5:2 G5 F#5 Eb5 /D5:8 .:2 |
          G5:2 G5 Bb5 G5 D6:4 C6:2 Bb5 A5 | Bb5:2 A5 F5 A5 /D6:4 C6:2 Bb5 A5 | G5:4 Bb5 Eb6 D6:2 C6 Bb5 | A5:2 C6 A5 G5 F#5:8 .:2`,
        pad: 'c:18',
        arp: STRUM,
        chords: SHIMMER,
        bass: DANCING_BASS,
        ...whirling,
      },
    },
    interlude: {
      chords: 'Gm Gm Eb Eb Cm Cm D D',
      lines: {
        lead: [
          'D5:12 /Bb4:6 | A4:2 Bb4 /G4:10 .:4 | Eb5:12 /G5:6 | F#5:2 G5 /Eb5:10 .:4 | C5:8 D5:4 Eb5:6 | /G4:14 .:4 | A4:8 Bb4:2 C5 Bb4 A4 G4 | /A4:14 .:4',
          'G4:8 /D5:10 | C5:2 D5 /Bb4:10 .:4 | Bb4:8 /G5:10 | F#5:2 Eb5 /Bb4:10 .:4 | Eb5:12 /A5:6 | G5:14 .:4 | F#5:8 G5:2 F#5 Eb5:2 F#5 Eb5 | /D5:14 .:4',
        ],
        pad: 'c:18',
        chords: '.:18 | .:8 5~:1 6~ 7~ 8~ 7~:6',
        bass: 'r:18 | r:12 f:6',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_HIGHER, THEME],
        solo: 'A4~:12 D5~:6 | A4~:18 | G4~:12 A4~:6 | Bb4~:12 G4~:6 | F#4~:12 A4~:6 | D5~:12 Bb4~:6 | C5~:12 G4~:6 | F#4~:18',
        pad: 'c:18',
        arp: STRUM,
        chords: SHIMMER,
        bass: DANCING_BASS,
        ...whirling,
      },
    },
    ending: {
      chords: 'D Cm Eb D',
      lines: {
        lead: 'D5:4 A5:6 G5:2 F#5 G5 Eb5 | C5:4 G5:6 A5:2 Bb5 C6 A5 | Bb5:4 G5 /Eb6 C6:2 Bb5 Eb6 | /D6:18',
        solo: 'F#4~:18 | G4~:18 | Bb4:12 Eb5:6 | D5:18',
        pad: 'c:18',
        chords: `${SHIMMER} | ${SHIMMER} | ${SHIMMER} | c:18`,
        bass: 'r:18',
        toms: 'x................. | x.......x......... | x...x...x...xoxoxx | x.................',
      },
    },
  },
  effects: {
    move: { patch: FINGER_CYMBAL, gain: 0.17 },
    turn: { patch: OUD, gain: 0.19 },
    drop: { patch: STONE, gain: 0.4 },
    clear: { patch: SANTUR, gain: 0.27 },
    phrase: [0, 2, 1, 3, 2, 4],
    rhythm: [0, 2, 3, 4, 6, 8],
  },
};
