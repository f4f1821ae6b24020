import { PLUCK, SAW_BASS, SAW_LEAD, SQUARE_LEAD, STRINGS, ZITHER } from '../../synth/patches.ts';
import type { Score } from '../score.ts';

const floor = { kick: 'x...x...x...x...', snare: '....x.......x...', hat: '..x...x...x...xo' };
const broken = { kick: 'x.....x...x.....', snare: '....x..o....x..o', hat: 'x.o.x.o.x.o.x.o.' };
const charge = { kick: 'x...x...x...x...', snare: 'o.o.o.o.o.o.x.x.', hat: '..x...x...x...x.' };

/** Driving, in E minor. */
export const voltage: Score = {
  bpm: 138,
  key: { tonic: 64, mode: 'minor' },
  swing: 0,
  chords: {
    Em: 'E2 G3 B3 E4 G4',
    C: 'C2 G3 C4 E4 G4',
    D: 'D2 A3 D4 F#4 A4',
    Am: 'A1 A3 C4 E4 A4',
    G: 'G2 G3 B3 D4 G4',
    Bm: 'B1 F#3 B3 D4 F#4',
  },
  leads: [
    { patch: SQUARE_LEAD, gain: 0.085 },
    { patch: SAW_LEAD, gain: 0.13 },
    { patch: ZITHER, gain: 0.1 },
  ],
  pad: { patch: STRINGS, gain: 0.042 },
  arp: { patch: PLUCK, gain: 0.065 },
  bass: { patch: SAW_BASS, gain: 0.2 },
  drumGain: 1.05,
  arps: [
    '1 3 5 1 3 5 1 3 6 1 3 6 1 3 5 3',
    '5 . 3 5 . 3 6 . 5 . 3 5 . 2 3 .',
    '1 2 3 4 6 4 3 2',
    '6 3 2 6 3 2 5 3',
    '1 . 5 . 2 5 . 3 . 5 . 2 6 . 5 .',
  ],
  sections: {
    riff: {
      chords: 'Em Em C D Em Em Am Bm',
      melodies: [
        `E5 - . E5 - . B4 - D5 - E5 - . . G5 - | F#5 E5 . B4 D5 - B4 . | E5 - . E5 - . C5 - D5 - E5 - . . G5 - | A5 F#5 . D5 F#5 - . . |
         E5 - . E5 - . B4 - D5 - E5 - . . G5 - | B5 - A5 G5 E5 - D5 E5 | C5 - E5 A5 - G5 E5 C5 | B4 - D5 - F#5 - . .`,
        `B4 E5 G5 E5 B5 - A5 G5 | E5 - . . D5 E5 . . | C5 E5 G5 E5 C6 - B5 G5 | A5 - . . F#5 D5 . . |
         B4 E5 G5 E5 B5 - A5 G5 | E5 - G5 A5 B5 - D6 B5 | A5 - E5 - C5 E5 A5 G5 | F#5 - - - B4 - . .`,
      ],
      bass: '. . 1 1 . . 1 1 . . 1 1 . . 8 1',
      groove: floor,
    },
    charge: {
      chords: 'Am Bm C D',
      melodies: [
        'A4 A4 . C5 . E5 . C5 | B4 B4 . D5 . F#5 . D5 | C5 C5 . E5 . G5 . E5 | D5 E5 F#5 G5 A5 - - -',
        'E5 - - A5 - - E5 - | F#5 - - B5 - - F#5 - | G5 - - C6 - - G5 - | A5 - F#5 - A5 - D6 -',
      ],
      bass: '1 1 1 1 1 1 1 1',
      groove: charge,
    },
    surge: {
      chords: 'C D Em G C D Bm Em',
      melodies: [
        `G5 - - E5 - G5 C6 B5 | A5 - - F#5 - D5 F#5 A5 | B5 - - G5 - E5 G5 A5 | B5 - D6 - B5 - A5 G5 |
         G5 - - E5 - G5 C6 B5 | A5 - - D6 - A5 F#5 A5 | B5 - F#5 - D5 - F#5 - | E5 - - - - - . .`,
        `E5 G5 C6 - - B5 G5 - | F#5 A5 D6 - - C6 A5 - | B5 - - - G5 A5 B5 G5 | D5 - - G5 - - B5 - |
         C6 - - G5 - - E5 G5 | A5 - - F#5 - - D5 E5 | F#5 - B5 - A5 F#5 D5 F#5 | E5 - - - - - . .`,
      ],
      bass: '1 . 8 1 1 . 8 1 1 . 8 1 1 . 5 8',
      groove: floor,
      role: 'peak',
    },
    break: {
      chords: 'Am Em G D Am Em C Bm',
      melodies: [
        'E5 - C5 A4 | B4 - - . | D5 - B4 G4 | A4 - - . | E5 - A5 E5 | G5 - - B4 | C5 - E5 G5 | F#5 - - .',
        '. A4 C5 E5 | G5 - E5 - | . G4 B4 D5 | F#5 - D5 - | . C5 E5 A5 | B5 - G5 - | E5 - C5 - | B4 - - .',
      ],
      bass: '1 - - 1 - 1 5 -',
      groove: broken,
      role: 'rest',
    },
  },
  form: 'riff riff charge surge break riff charge surge surge break',
  laps: [0, 0, 1, 3, -2],
};
