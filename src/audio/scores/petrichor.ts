import { HAT } from '../instruments/basic.ts';
import { UPRIGHT_BASS } from '../instruments/basses.ts';
import { BRUSH, RAIN, RIDE, SOFT_KICK, SURF } from '../instruments/drums.ts';
import { SLAPPED_STRING } from '../instruments/landings.ts';
import { ELECTRIC_PIANO, PIANO, RAINDROP, VIBRAPHONE } from '../instruments/struck.ts';
import { WARM_PAD } from '../instruments/synths.ts';
import { MUTED_TRUMPET } from '../instruments/winds.ts';
import type { Score } from '../music/score.ts';

const OPENING = '.:2 C5:1 Eb5 G5:3 F5:5 Eb5:2 C5 | Eb5:6 C5:1 Ab4:5 .:4';
const FIRST_HALF = `${OPENING} | .:2 F4:1 Ab4 C5:3 Db5:5 C5:2 Ab4 | G4:6 Bb4:1 E5:5 .:4`;
const THEME = `${FIRST_HALF} | .:2 C5:1 Eb5 G5:3 Ab5:5 G5:2 F5 | /Bb5:6 G5:1 Eb5:5 .:2 C5 |
  Db5:3 F5:1 Bb4:4 .:1 G4 Bb4 Db5 F5:2 Db5 | C5:10 .:6`;
const THEME_IMPROVISED = `${FIRST_HALF} | .:1 F4 Ab4 C5 Eb5 G5 Ab5 G5 /C6:4 Ab5:2 G5 | Eb5:1 G5 Bb5:4 G5:1 Eb5 C5:4 .:4 |
  .:2 F5:1 G5 F5 Db5 Bb4:2 Db5:3 F5:5 | E5:3 G5:1 Db5:2 Bb4 /C5:4 .:4`;
const THEME_CHORDS = 'Fm Db Bbm C7 Fm Ab Gdim C7';

const COMPING = 'c:6 .:1 c~:5 .:4 | c:3 .:3 c:8 c~:2';
const WALKING = 'r:4 t f:3 o~:1 n:4 | r:4 f o:3 f~:1 n:4';
const RAINING = 'x...............';
const nodding = {
  kick: 'x......o..x..... | x..o......x..o..',
  snare: '....x.......x..o',
  hat: 'x.o.x.oox.o.x.oo',
};
const swinging = {
  kick: 'x..o...ox.x.....',
  snare: '....x..o.o..x..o',
  percussion: 'x...x..ox...x..o',
  hat: '..x...x...x...x.',
};

/** Downpour: late-night jazz in F minor over a swung beat, with electric piano, muted trumpet and rain. */
export const score: Score = {
  bpm: 78,
  beats: [4, 4, 4, 4],
  swing: 0.28,
  echo: 4,
  scale: 'F G Ab Bb C Db Eb',
  chords: {
    Fm: 'F2 Ab3 C4 Eb4 G4',
    Db: 'Db2 Ab3 C4 Eb4 F4',
    Bbm: 'Bb1 Ab3 C4 Db4 F4',
    C7: 'C2 G3 Bb3 Db4 E4',
    Ab: 'Ab1 G3 Bb3 C4 Eb4',
    Gdim: 'G2 G3 Bb3 Db4 F4',
    Eb7: 'Eb2 G3 C4 Db4 F4',
    Cm: 'C2 G3 Bb3 Eb4 F4',
    F7: 'F2 A3 C4 Eb4 Gb4',
    Gb7: 'Gb2 Ab3 Bb3 Eb4 E4',
  },
  parts: {
    lead: { patch: MUTED_TRUMPET, gain: 0.151, pan: 0.12, reverb: 0.7, echo: 0.22, release: 0.06 },
    counter: {
      patch: VIBRAPHONE,
      gain: 0.125,
      pan: -0.2,
      spread: 0.2,
      reverb: 0.7,
      echo: 0.2,
      release: 0.25,
    },
    keys: {
      patch: ELECTRIC_PIANO,
      gain: 0.041,
      spread: 0.3,
      reverb: 0.5,
      release: 0.12,
      sweep: [2400, 0.7, 4],
      duck: 0.25,
    },
    pad: { patch: WARM_PAD, gain: 0.02, reverb: 0.8, release: 0.3, sweep: [1100, 0.5, 8], duck: 0.4 },
    bass: { patch: UPRIGHT_BASS, gain: 0.136, release: 0.04 },
    kick: { patch: SOFT_KICK, gain: 0.222 },
    snare: { patch: BRUSH, gain: 0.145, reverb: 0.4 },
    hat: { patch: HAT, gain: 0.094, pan: 0.3 },
    percussion: { patch: RIDE, gain: 0.047, pan: -0.4, reverb: 0.3 },
    weather: { patch: RAIN, gain: 0.0078 },
    crash: { patch: SURF, gain: 0.046, reverb: 0.5 },
  },
  fill: { snare: '.........o.o.oxo' },
  sections: {
    intro: {
      chords: 'Fm Db Bbm C7 Fm Gb7',
      lines: {
        counter: `${OPENING} | .:8 F5:3 C6:5 | Bb5:6 G5:10 | .:2 C5:1 Eb5 G5:12 | Ab5:6 Eb5:10`,
        keys: 'c:12 .:1 2~ 3~ 4~',
        bass: 'r:12 n:4',
        weather: RAINING,
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_IMPROVISED],
        keys: COMPING,
        bass: 'r:6 .:1 r~ .:2 f:4 n:2 | r:3 o:3 .:4 f:3 t~:1 n:2',
        weather: RAINING,
        ...nodding,
      },
    },
    contrast: {
      chords: 'Bbm Eb7 Ab F7 Bbm Eb7 Db C7',
      lines: {
        counter: [
          `F5:2 Ab5:1 C6:5 Bb5:2 Ab5:1 F5:5 | G5:3 F5:1 Db5:2 C5:10 | Eb5:2 G5:1 Bb5:5 Ab5:2 G5:1 Eb5:5 | Gb5:3 Eb5:1 C5:2 A4:10 |
           Db5:2 F5:1 Ab5:5 C6:2 Db6:1 C6:5 | Bb5:3 G5:1 F5:2 C6:10 | Ab5:4 F5:2 Eb5:1 C5:9 | Db5:2 E5 G5 Bb5:10`,
          `.:2 C6:1 Db6 C6 Ab5 F5:2 Db5:8 | .:2 F5:1 G5 Bb5 C6 Db6:2 C6:8 | .:2 Bb5:1 C6 Bb5 G5 Eb5:2 C5:8 | .:2 Eb5:1 F5 Gb5 A5 C6:2 Eb6:8 |
           Db6:3 C6:1 Ab5:4 F5:8 | G5:3 Bb5:1 C6:4 F5:8 | Eb5:2 F5:1 Ab5:5 C6:8 | Bb5:3 G5:1 E5:12`,
        ],
        keys: '.:2 c:4 .:3 c~:1 .:2 c:4',
        bass: WALKING,
        weather: RAINING,
        ...nodding,
      },
    },
    surge: {
      chords: 'Db Cm Bbm Ab Db Cm Gb7 C7',
      lines: {
        lead: `Ab5:3 Ab5:1 .:1 F5 Ab5:2 /C6:4 Ab5:2 F5 | G5:3 G5:1 .:1 Eb5 G5:2 /Bb5:6 .:2 |
          F5:3 F5:1 .:1 Db5 F5:2 /Ab5:4 F5:2 Db5 | Eb5:3 C5:1 Bb4:2 C5:6 .:4 |
          Ab5:3 Ab5:1 .:1 F5 Ab5:2 /C6:4 Db6:1 C6 Ab5:2 | Bb5:3 G5:1 .:1 F5 G5:2 Eb5:6 .:2 |
          Eb5:2 E5:1 Ab5:5 Bb5:2 Ab5 Eb5:4 | E5:3 G5:1 Bb5:2 /C6:6 .:4`,
        keys: 'c:2 .:1 c:3 .:1 c~:2 .:1 c:4 .:2',
        pad: 'c:16',
        bass: WALKING,
        weather: RAINING,
        ...swinging,
      },
    },
    interlude: {
      chords: 'Db Ab Bbm Fm Gdim C7',
      lines: {
        keys: ['1:2 2 3 4 7:3 6:5 | c:6 8:2 7:1 6:7', 'c:7 5:1 6:2 8:6 | 1:1 2 3 4:5 7:2 5:6'],
        counter: '.:16 | .:10 7~:2 8~:4',
        pad: 'c:16',
        bass: 'r:10 f:4 n:2',
        hat: '....o.......o...',
        weather: RAINING,
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME_IMPROVISED, THEME],
        counter: '.:16 | .:11 8:1 7 6 5:2',
        keys: COMPING,
        pad: 'c:16',
        bass: WALKING,
        weather: RAINING,
        ...swinging,
      },
    },
    ending: {
      chords: 'Fm Db Gb7 Fm',
      lines: {
        lead: `${OPENING} | Bb4:4 Eb5 E5 Ab5 | /G5:16`,
        counter: '.:16 | .:16 | .:16 | F5:1 Ab5 C6 Eb6 G6:12',
        keys: 'c:16',
        bass: 'r:12 n:4 | r:12 f:4 | r:16 | r:16',
        kick: 'x...............',
        weather: RAINING,
      },
    },
  },
  effects: {
    move: { patch: RAINDROP, gain: 0.21 },
    turn: { patch: PIANO, gain: 0.1 },
    drop: { patch: SLAPPED_STRING, gain: 0.4 },
    clear: { patch: VIBRAPHONE, gain: 0.15 },
    phrase: [0, 2, 4, 3, 6, 5],
    rhythm: [0, 1, 3, 4, 7, 8],
  },
};
