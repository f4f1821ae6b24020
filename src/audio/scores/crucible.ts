import { FUZZ_BASS } from '../instruments/basses.ts';
import { CRASH, RIDE, TAIKO, TIGHT_KICK, TIGHT_SNARE } from '../instruments/drums.ts';
import { HAMMER } from '../instruments/landings.ts';
import { LEAD_GUITAR, MUTED_GUITAR, OUD, POWER_CHORD } from '../instruments/strings.ts';
import { ANVIL, CHURCH_BELL } from '../instruments/struck.ts';
import { CHOIR, HORNS } from '../instruments/winds.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'G4:4 C5 Eb5:2 Db5 C5 | G4:8 .:2 G4 Bb4 | Ab4:4 Db5 F5:2 Eb5 Db5 | C5:12 .:2';
const THEME = `${OPENING} | G4:4 C5 Eb5:2 F5 G5 | G5:8 F5:2 Eb5 C5 | F5:4 Db5 Bb4:2 C5 Db5 | Ab4:8 Db5:6 |
  ${OPENING} | C5:4 Eb5 Ab5:2 G5 Eb5 | G5:8 F5:2 Eb5 Bb4 | Db5:4 F5 Ab5:2 F5 Db5 | D5:8 B4:6`;
const THEME_CHORDS = 'Cm Cm Db Cm Cm Cm Bbm Db Cm Cm Db Cm Ab Eb Db G';

const CHUG = 'o:1 o o:2 o:1 o o:2 o o:1 o o:2';
const RIFF_BASS = 'r:2 r r r o f r | r:2 r r r f o n';
const marching = { kick: 'x..o....x.o...', snare: '....x.......x.', hat: 'x...x...x.o.o.' };
const hammering = { kick: 'x.oox.oox.oooo', snare: '....x.....x...', hat: 'x.o.x.o.x.o.o.' };

/** Ember: heavy rock in 7/8 and C Phrygian, with horns, guitars and an anvil. */
export const score: Score = {
  bpm: 144,
  beats: [4, 4, 6],
  echo: 4,
  scale: 'C Db Eb F G Ab Bb',
  chords: {
    Cm: 'C2 G3 Bb3 C4 Eb4',
    Db: 'Db2 F3 Ab3 C4 F4',
    Bbm: 'Bb1 Ab3 Bb3 Db4 F4',
    Ab: 'Ab1 Ab3 C4 Eb4 G4',
    Fm: 'F2 Ab3 C4 Eb4 F4',
    Eb: 'Eb2 G3 Bb3 Eb4 F4',
    G: 'G1 G3 B3 D4 F4',
  },
  parts: {
    lead: { patch: HORNS, gain: 0.081, reverb: 0.7, release: 0.07, sweep: [2600, 0.4, 8] },
    solo: { patch: LEAD_GUITAR, gain: 0.064, pan: 0.1, reverb: 0.5, echo: 0.35, release: 0.05 },
    counter: { patch: CHURCH_BELL, gain: 0.116, spread: 0.3, reverb: 1, echo: 0.2, release: 0.4 },
    pad: { patch: CHOIR, gain: 0.023, reverb: 0.9, release: 0.25, sweep: [1800, 0.7, 16] },
    chords: { patch: POWER_CHORD, gain: 0.04, reverb: 0.2, release: 0.04, sweep: [2600, 0.5, 8] },
    arp: { patch: MUTED_GUITAR, gain: 0.067, reverb: 0.1, release: 0.03, sweep: [2400, 0.7, 4] },
    bass: { patch: FUZZ_BASS, gain: 0.108, release: 0.02, duck: 0.3 },
    kick: { patch: TIGHT_KICK, gain: 0.156 },
    snare: { patch: TIGHT_SNARE, gain: 0.131, reverb: 0.6 },
    hat: { patch: RIDE, gain: 0.049, pan: 0.35 },
    percussion: { patch: ANVIL, gain: 0.101, pan: -0.45, reverb: 0.8, echo: 0.3 },
    toms: { patch: TAIKO, gain: 0.155, spread: 0.3, reverb: 0.7 },
    crash: { patch: CRASH, gain: 0.056, reverb: 0.3 },
  },
  fill: { toms: '......xox.xoxx', snare: '..........o.xx' },
  sections: {
    intro: {
      chords: 'Cm Cm Db Cm Cm Cm Bbm Db Cm Cm Db Db',
      lines: {
        counter: `${OPENING} | .:14 | G5:8 Eb5:6 | F5:14 | Db5:14 | G4:4 C5 Eb5:6 | .:14 | Ab4:4 Db5 F5:6 | .:14`,
        pad: 'c:14',
        bass: 'r:8 r~:6 | r:12 n~:2',
        toms: 'x.......o...o.',
        percussion: '.............. | ........x.....',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: THEME,
        pad: ['.:14', 'c:14'],
        arp: CHUG,
        bass: RIFF_BASS,
        percussion: '........x..... | ........x...o.',
        ...marching,
      },
    },
    contrast: {
      chords: 'Fm Fm Cm Cm Db Bbm Cm Cm Fm Fm Ab Ab Bbm Db G G',
      lines: {
        solo: [
          `C5:8 /F5:6 | Ab5:4 G5 F5:2 Eb5 F5 | /G5:14 | -:4 .:4 Eb5:2 F5 G5 | Ab5:8 F5:6 | Db5:4 F5 Bb5:6 | /G5:14 | -:8 .:6 |
           C5:8 /F5:6 | Ab5:4 G5 F5:2 G5 Ab5 | /C6:14 | -:4 Bb5 Ab5:2 G5 Eb5 | F5:8 Bb5:6 | Ab5:8 F5:6 | /G5:14 | D5:4 F5 B5:6`,
          `F5:2 F5 Ab5 F5 C6:6 | Bb5:2 Ab5 G5 Ab5 F5:6 | Eb5:2 Eb5 G5 Eb5 Bb5:6 | /G5:8 .:6 |
           F5:2 F5 Ab5 F5 Db6:6 | C6:2 Bb5 Ab5 Bb5 F5:6 | G5:4 Eb5 /C5:6 | -:8 .:6 |
           F5:2 F5 Ab5 F5 C6:6 | Bb5:2 Ab5 G5 Ab5 C6:6 | /Eb6:14 | C6:4 Ab5 G5:6 | Bb5:8 Db6:6 | Ab5:8 F5:6 | /D5:14 | B4:8 .:6`,
        ],
        chords: 'o:14 | o:8 o:6',
        pad: 'c:14',
        bass: 'r:8 f:4 o:2 | r:6 r:2 o f n',
        kick: 'x.....o.......',
        snare: '........x.....',
        hat: 'x...o...o...o.',
      },
    },
    surge: {
      chords: 'Ab Bbm Cm Cm Ab Bbm Db Db Ab Bbm Cm Eb Fm Db G G',
      lines: {
        solo: `Eb5:2 Ab5 C6:4 Bb5:2 Ab5 G5 | F5:2 Bb5 Db6:4 C6:2 Bb5 Ab5 | /G5:8 Eb5:2 G5 Bb5 | /C6:12 .:2 |
          Eb5:2 Ab5 C6:4 Bb5:2 Ab5 G5 | F5:2 Bb5 Db6:4 C6:2 Db6 Eb6 | /Db6:8 Ab5:6 | F5:12 .:2 |
          Eb5:2 Ab5 C6:4 Bb5:2 Ab5 G5 | F5:2 Bb5 Db6:4 C6:2 Bb5 Ab5 | G5:4 C6 /Eb6:6 | Bb5:8 G5:6 |
          Ab5:4 C6 F5:6 | Ab5:4 F5 Db5:6 | D5:2 F5 G5 B5 /D6:6 | B5:12 .:2`,
        pad: 'c:14',
        chords: 'o:4 o o:2 o o',
        bass: RIFF_BASS,
        percussion: 'x.......x.....',
        ...hammering,
      },
    },
    interlude: {
      chords: 'Fm Fm Cm Cm Bbm Bbm Ab Ab Db Db Cm Cm',
      lines: {
        lead: [
          'C5~:14 | Ab4~:8 F4~:6 | G4~:14 | -:8 .:6 | Db5~:14 | Bb4~:8 F4~:6 | Eb4~:14 | -:8 .:6 | F4~:14 | Ab4~:8 Db5~:6 | C5~:14 | -:8 .:6',
          'F4~:14 | Ab4~:8 C5~:6 | Eb5~:14 | -:8 .:6 | F5~:14 | Db5~:8 Bb4~:6 | C5~:14 | -:8 .:6 | Db5~:14 | Ab4~:8 F4~:6 | G4~:14 | -:8 .:6',
        ],
        counter: '5:14 | .:8 7~:6',
        pad: 'c:14',
        bass: 'r:14 | r:8 f:6',
        toms: 'o............. | o.......o.o...',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: THEME,
        counter: '8:14 | .:14',
        pad: 'c:14',
        chords: 'o:8 o:6',
        arp: CHUG,
        bass: RIFF_BASS,
        percussion: '....x...x...o.',
        ...hammering,
      },
    },
    ending: {
      chords: 'Cm Db Bbm Db Cm',
      lines: {
        lead: 'G4:4 C5 Eb5:2 Db5 C5 | Ab4:4 Db5 F5:2 Eb5 Db5 | F5:4 Db5 Bb4:6 | Db5:4 Db5 Db5:2 Db5 Db5 | C5:14',
        counter: '.:14 | .:14 | .:14 | .:14 | C5:14',
        pad: 'c:14',
        chords: 'o:14 | o:14 | o:4 o o:6 | o:3 .:1 o:3 .:1 o:2 o o | o:14',
        bass: 'r:14 | r:14 | r:4 r r:6 | r:3 .:1 r:3 .:1 r:2 r r | r:14',
        kick: 'x.......x..... | x.......x..... | x...x...x..... | x...x...x.x.x. | x.............',
        toms: '.............. | .............. | ........x.o.o. | x...x...xoxoxx | x.............',
      },
    },
  },
  effects: {
    move: { patch: ANVIL, gain: 0.27 },
    turn: { patch: OUD, gain: 0.19 },
    drop: { patch: HAMMER, gain: 0.28 },
    clear: { patch: CHURCH_BELL, gain: 0.23 },
    phrase: [0, 2, 4, 3, 2, 4],
    rhythm: [0, 2, 4, 6, 7, 8],
  },
};
