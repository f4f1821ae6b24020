import { HAT } from '../instruments/basic.ts';
import { REESE_BASS } from '../instruments/basses.ts';
import { CRASH, RIDE, TIGHT_KICK, TIGHT_SNARE } from '../instruments/drums.ts';
import { PULSE } from '../instruments/landings.ts';
import { PIANO } from '../instruments/struck.ts';
import { CHIP, FM_LEAD, FM_PLUCK, GLASS_PAD, LASER, SEQUENCER } from '../instruments/synths.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'D5:6 A5 Bb5:4 | A5:6 F5 D5:4 | G5:16 | -:8 .:4 F5:2 G5';
const FIRST_HALF = `${OPENING} | Eb5:6 Bb5 C6:4 | Bb5:6 G5 Eb5:4 | F5:12 /A5:4 | -:8 .:8`;
const THEME = `${FIRST_HALF} | ${OPENING} | /D6:6 C6 Bb5:4 | G5:6 Bb5 Eb5:4 | D5:6 F#5 A5:4 | -:8 .:8`;
const THEME_HIGHER = `${FIRST_HALF} | D5:6 A5 Bb5:4 | D6:6 /F6 D6:4 | Bb5:16 | -:8 .:4 G5:2 Bb5 |
  C6:6 D6 Eb6:4 | D6:6 Bb5 G5:4 | A5:6 C6 /D6:4 | -:8 .:8`;
const THEME_CHORDS = 'Gm Gm Eb Eb Cm Cm Dm Dm Gm Gm Eb Eb Cm Cm D7 D7';

const SPARKS = '1:1 . 3 5~ . 4 . 6~ 7 . 5 3~ . 6 4~ .';
const TORRENT = '1:1 2~ 4 5~ 6 8~ 6 5~ 2 3~ 5 6~ 7 8~ 7 5~';
const ROLLING_BASS = 'r:6 r:4 /o:2 /r:4 | r:6 f:4 /o:3 .:1 n:2';
const twoStep = {
  kick: 'x.........x.....',
  snare: '....x.......x... | ....x..o.o..x...',
  hat: 'x.o.x.o.x.o.x.oo',
};
const breaking = {
  kick: 'x.o.......x..... | x.........xo....',
  snare: '....x..o.o..x..o | .o..x..o.o....x.',
  hat: 'xoxoxoxoxoxoxoxo',
  percussion: 'x...o...x...o...',
};

/** Warp: drum and bass in G minor. The beat is counted in half notes, as its dancers count it. */
export const score: Score = {
  bpm: 172,
  beats: [8, 8],
  echo: 6,
  scale: 'G A Bb C D Eb F',
  chords: {
    Gm: 'G1 Bb3 D4 F4 A4',
    Eb: 'Eb2 Bb3 D4 F4 G4',
    Cm: 'C2 Bb3 D4 Eb4 G4',
    Dm: 'D2 A3 C4 F4 G4',
    F: 'F2 A3 C4 F4 G4',
    Bb: 'Bb1 Bb3 D4 F4 A4',
    Ab: 'Ab1 Bb3 C4 Eb4 G4',
    D7: 'D2 A3 C4 D4 F#4',
  },
  parts: {
    lead: { patch: FM_LEAD, gain: 0.068, reverb: 0.6, echo: 0.35, release: 0.07, sweep: [4000, 0.5, 8] },
    counter: { patch: PIANO, gain: 0.068, pan: -0.1, reverb: 0.9, echo: 0.5, release: 0.3 },
    pad: { patch: GLASS_PAD, gain: 0.025, reverb: 1, release: 0.4, sweep: [2600, 0.9, 16], duck: 0.35 },
    chords: { patch: SEQUENCER, gain: 0.073, spread: 0.4, reverb: 0.5, echo: 0.5, sweep: [2200, 1, 8] },
    arp: { patch: CHIP, gain: 0.066, spread: 0.7, reverb: 0.3, echo: 0.4, sweep: [2600, 1.1, 12] },
    bass: { patch: REESE_BASS, gain: 0.1, release: 0.025, sweep: [520, 0.9, 4], duck: 0.4 },
    kick: { patch: TIGHT_KICK, gain: 0.17 },
    snare: { patch: TIGHT_SNARE, gain: 0.158, reverb: 0.3 },
    hat: { patch: HAT, gain: 0.107, spread: 0.3 },
    percussion: { patch: RIDE, gain: 0.048, pan: -0.35 },
    crash: { patch: CRASH, gain: 0.06, reverb: 0.4 },
  },
  fill: { snare: '......o.x.xoxoxx' },
  sections: {
    intro: {
      chords: 'Gm Gm Eb Eb Gm Gm Eb Eb Cm Cm Dm Dm',
      lines: {
        counter: `${OPENING} | D5:6 A5 Bb5:4 | D6:16 | Bb5:16 | .:16 | Eb5:6 Bb5 C6:4 | G5:16 | A5:16 | .:16`,
        pad: 'c:16',
        arp: '1~:2 . 3~ . 5~ . 6~ 4~',
        bass: 'r~:16',
        hat: '....o.......o...',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_HIGHER],
        pad: 'c:16',
        arp: SPARKS,
        bass: 'r:10 r:6 | r:10 /o:4 n:2',
        ...twoStep,
      },
    },
    contrast: {
      chords: 'Eb Eb F F Bb Bb Gm Gm Cm Cm Ab Ab Eb Eb D7 D7',
      lines: {
        counter: [
          `G5:3 G5 Bb5:4 G5:2 D6:4 | -:4 Bb5 G5:8 | A5:3 A5 C6:4 A5:2 F5:4 | -:4 G5 C5:8 |
           F5:3 F5 A5:4 F5:2 D6:4 | -:4 C6 A5:8 | Bb5:6 A5 F5:4 | D5:16 |
           Eb5:3 Eb5 G5:4 Eb5:2 D6:4 | -:4 Bb5 G5:8 | C6:3 C6 Eb6:4 C6:2 G5:4 | -:4 Bb5 Eb5:8 |
           G5:6 Bb5 D6:4 | F6:8 D6 | C6:6 A5 F#5:4 | D5:16`,
          `Bb5:16 | G5:6 F5 D5:4 | C5:16 | F5:6 G5 A5:4 | D6:16 | A5:6 F5 D5:4 | F5:16 | .:8 G5:4 A5 |
           Bb5:16 | G5:6 Eb5 D5:4 | Eb5:16 | G5:6 Bb5 C6:4 | D6:16 | Bb5:6 G5 F5:4 | F#5:16 | A5:16`,
        ],
        pad: 'c:16',
        chords: '.:6 c:1 .:9 | c:1 .:5 c~:1 .:9',
        bass: 'r:3 .:3 r:8 .:2 | r:3 .:3 f:4 /o n:2',
        ...twoStep,
        kick: 'x.....x......... | x.........x.....',
      },
    },
    surge: {
      chords: 'Gm Gm Bb F Cm Cm Eb D7 Gm Gm Bb F Ab Ab Eb D7',
      lines: {
        lead: `G5:2 . G5 Bb5 . G5 D6:4 | C6:2 Bb5:4 G5 F5:2 G5:4 | F5:2 . F5 A5 . F5 D6:4 | C6:6 A5 F5:4 |
          G5:2 . G5 Bb5 . G5 Eb6:4 | D6:2 C6:4 Bb5 G5:2 Bb5:4 | G5:6 Bb5 /D6:4 | C6:6 A5 F#5:4 |
          G5:2 . G5 Bb5 . G5 D6:4 | C6:2 Bb5:4 G5 F5:2 G5:4 | F5:2 . F5 A5 . D6 /F6:4 | C6:6 A5 C6:4 |
          Eb6:6 C6 G5:4 | Bb5:6 C6 Eb6:4 | D6:16 | A5:6 C6 /D6:4`,
        pad: 'c:16',
        arp: TORRENT,
        bass: ROLLING_BASS,
        ...breaking,
      },
    },
    interlude: {
      chords: 'Cm Cm Gm Gm Ab Ab Eb Eb Cm Cm Dm Dm',
      lines: {
        counter: ['1:4 3 5 6 | 8:12 7:4 | 2:4 4 6 7 | 5:16', '8:6 7 5:4 | 6:16 | 7:6 5 4:4 | 3:16'],
        pad: 'c:16',
        chords: 'c~:1 .:15 | .:16',
        bass: 'r~:16',
        kick: 'o............... | ................',
        snare: '................ | o...............',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_HIGHER, THEME],
        pad: 'c:16',
        chords: 'c:1 .:5 c:1 .:5 c~:1 .:3',
        arp: TORRENT,
        bass: ROLLING_BASS,
        ...breaking,
      },
    },
    ending: {
      chords: 'Gm Gm Eb Cm D7 Gm',
      lines: {
        lead: 'D5:6 A5 Bb5:4 | A5:6 F5 D5:4 | G5:6 Bb5 D6:4 | Eb6:6 D6 C6:4 | A5:6 C6 F#5:4 | /G5:16',
        counter: '.:16 | .:16 | .:16 | .:16 | .:16 | G4:2 D5 A5 Bb5 D6:8',
        pad: 'c:16',
        arp: `${TORRENT} | ${TORRENT} | ${SPARKS} | ${SPARKS} | 8:2 7 6 5 4 3 2 1 | .:16`,
        bass: 'r:16',
        kick: 'x.........x..... | x.........x..... | x............... | x............... | x.....x.....x... | x...............',
      },
    },
  },
  effects: {
    move: { patch: LASER, gain: 0.17 },
    turn: { patch: SEQUENCER, gain: 0.28 },
    drop: { patch: PULSE, gain: 0.4 },
    clear: { patch: FM_PLUCK, gain: 0.17 },
    phrase: [0, 4, 2, 6, 4, 8],
    rhythm: [0, 1, 3, 4, 6, 8],
  },
};
