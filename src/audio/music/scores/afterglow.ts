import { BELL, KEYS, PLUCK, SAW_BASS, SAW_LEAD, STRINGS } from '../../synth/patches.ts';
import type { Score } from '../score.ts';

const cruise = { kick: 'x.......x.o.....', snare: '....x.......x...', hat: 'o.x.o.x.o.x.o.x.' };
const drive = { kick: 'x...x...x...x...', snare: '....x.......x...', hat: 'o.x.o.xoo.x.o.xo' };
const halfTime = { kick: 'x.....o.........', snare: '........x.......', hat: 'x...o...x...o.o.' };

/** Warm synthwave in A minor. */
export const afterglow: Score = {
  bpm: 104,
  key: { tonic: 57, mode: 'minor' },
  swing: 0,
  chords: {
    Am: 'A2 A3 C4 E4 G4',
    F: 'F2 A3 C4 E4 F4',
    C: 'C2 G3 C4 E4 G4',
    G: 'G2 G3 B3 D4 G4',
    Dm: 'D2 A3 C4 D4 F4',
    Em: 'E2 G3 B3 D4 E4',
  },
  leads: [
    { patch: SAW_LEAD, gain: 0.13 },
    { patch: KEYS, gain: 0.09 },
    { patch: BELL, gain: 0.1 },
  ],
  pad: { patch: STRINGS, gain: 0.045 },
  arp: { patch: PLUCK, gain: 0.07 },
  bass: { patch: SAW_BASS, gain: 0.19 },
  drumGain: 1,
  arps: [
    '1 3 4 5 3 4 6 4',
    '1 2 3 5 2 3 5 6 3 5 6 7 6 5 3 2',
    '5 . . 3 . . 4 . 6 . . 4 . . 3 .',
    '1 4 3 6 2 5 4 3',
    '5 3 1 5 3 1 6 4',
  ],
  sections: {
    verse: {
      chords: 'Am Am F G Am C Dm Em',
      melodies: [
        `E5 - - B4 C5 - A4 - | - - . . A4 B4 C5 E5 | F5 - - E5 C5 - A4 - | B4 - - - . . D5 - |
         E5 - - B4 C5 - A4 - | G5 - - E5 - - C5 D5 | F5 - E5 D5 - - A4 C5 | B4 - - - - - . .`,
        `. . A4 C5 E5 - G5 E5 | - - D5 C5 E5 - - - | . . A4 C5 F5 - A5 F5 | G5 - D5 - B4 - - - |
         . . A4 C5 E5 - G5 A5 | G5 - E5 - C5 - D5 E5 | D5 - - F5 A5 - F5 D5 | E5 - - - - - . .`,
      ],
      bass: '1 1 1 1 1 1 8 1',
      groove: cruise,
    },
    climb: {
      chords: 'Dm Em F G',
      melodies: [
        'A4 - D5 - F5 - E5 D5 | B4 - E5 - G5 - F5 E5 | C5 - F5 - A5 - G5 F5 | G5 - - - D5 E5 G5 -',
        'F5 - - D5 - - A4 - | G5 - - E5 - - B4 - | A5 - - F5 - - C5 - | D5 - G5 - B5 - - -',
      ],
      bass: '1 . 1 1 . 1 5 8',
      groove: cruise,
    },
    chorus: {
      chords: 'F G Em Am F G C Em',
      melodies: [
        `A5 - - G5 A5 - C6 - | B5 - - G5 - - D5 - | G5 - - E5 G5 - B5 - | A5 - - E5 - - C5 E5 |
         A5 - - G5 A5 - C6 - | D6 - - B5 - - G5 A5 | G5 - E5 - C5 - D5 E5 | E5 - - - - - . .`,
        `C6 - A5 - - F5 G5 A5 | G5 - D5 - - . G5 A5 | B5 - G5 - - E5 D5 E5 | C5 - E5 - A5 - - - |
         C6 - A5 - - F5 G5 A5 | B5 - - D6 - - B5 G5 | C6 - - G5 - - E5 G5 | B5 - - - - - . .`,
      ],
      bass: '1 8 1 8 1 8 5 8',
      groove: drive,
      role: 'peak',
    },
    bridge: {
      chords: 'F C Dm Am F C G G',
      melodies: [
        'C5 - - E5 | G5 - E5 - | F5 - - D5 | E5 - - . | A4 - C5 F5 | E5 - G4 C5 | D5 - - B4 | G4 - . .',
        'A5 - - G5 | E5 - - . | D5 F5 A5 F5 | E5 - C5 - | F5 - - E5 | C5 - E5 G5 | B4 - D5 - | - - . .',
      ],
      bass: '1 - - - - - 5 1',
      groove: halfTime,
      role: 'rest',
    },
  },
  form: 'verse verse climb chorus bridge verse climb chorus chorus',
  laps: [0, 0, 2, -2],
};
