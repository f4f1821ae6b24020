import { BELL, BLIP, FLUTE, GLASS, ROUND_BASS, ZITHER } from '../../synth/patches.ts';
import type { Score } from '../score.ts';

const stroll = { kick: 'x.....o.x.......', snare: '....o.......x..o', hat: 'x.oox.o.x.oox.o.' };
const parade = { kick: 'x..o..x.x.....o.', snare: '....x.......x.o.', hat: 'x.xox.xox.xox.xo' };
const drift = { kick: 'x.........o.....', snare: '............o...', hat: '..o...x...o...x.' };

/** Bright and pentatonic, in G major. */
export const lantern: Score = {
  bpm: 116,
  key: { tonic: 55, mode: 'major' },
  swing: 0.12,
  chords: {
    G: 'G2 G3 B3 D4 A4',
    Em: 'E2 G3 B3 D4 E4',
    C: 'C2 G3 D4 E4 G4',
    D: 'D2 A3 D4 E4 A4',
    Am: 'A2 A3 D4 E4 G4',
  },
  leads: [
    { patch: ZITHER, gain: 0.1 },
    { patch: FLUTE, gain: 0.105 },
    { patch: BELL, gain: 0.1 },
  ],
  pad: { patch: GLASS, gain: 0.028 },
  arp: { patch: BLIP, gain: 0.055 },
  bass: { patch: ROUND_BASS, gain: 0.13 },
  drumGain: 0.9,
  arps: [
    '5 7 6 8 5 7 6 7',
    '1 2 3 4 5 6 7 8 . . 7 . 6 . 5 .',
    '. 5 . 7 . 6 8 7',
    '8 . 7 6 . 5 . . 7 . 6 5 . 3 . .',
    '5 . 5 7 . 6 . 3',
  ],
  sections: {
    street: {
      chords: 'G Em C D G Em Am G',
      melodies: [
        `D5 - B4 D5 G5 - A5 G5 | E5 - - D5 B4 - . . | E5 - D5 E5 G5 - B5 G5 | A5 - - E5 D5 - . . |
         D5 - B4 D5 G5 - A5 B5 | G5 - E5 D5 E5 - B4 - | A4 - B4 D5 E5 D5 B4 A4 | G4 - - - - - . .`,
        `B5 A5 G5 - . D5 G5 A5 | B5 - G5 - E5 - . . | G5 E5 D5 - . E5 G5 E5 | D5 - A4 - D5 - . . |
         B5 A5 G5 - . D5 G5 A5 | B5 - D6 B5 G5 - E5 G5 | A5 - E5 - D5 E5 A5 - | G5 - - - - - . .`,
      ],
      bass: '1 - . 5 8 - 5 . | 1 - . 5 1 . 5 8',
      groove: stroll,
    },
    festival: {
      chords: 'C D Em G C Am D G',
      melodies: [
        `G5 - - A5 G5 - E5 - G5 - A5 - B5 - - - | A5 - D6 - A5 G5 E5 D5 | E5 - - G5 E5 - D5 - E5 - G5 - A5 - - - | B5 - D6 - B5 A5 G5 - |
         E6 - D6 B5 G5 - A5 B5 | A5 - E5 G5 A5 - B5 A5 | D5 - E5 G5 A5 - B5 A5 | G5 - - - - - . .`,
        `E5 G5 . G5 A5 G5 E5 G5 | A5 - - D5 - - E5 - | G5 B5 . B5 D6 B5 G5 A5 | B5 - - G5 - - D5 - |
         E5 G5 . G5 A5 B5 D6 B5 | A5 - - E5 - - G5 A5 | D6 - A5 - E5 - A5 - | G5 - - - - - . .`,
      ],
      bass: '1 . 8 5 1 . 8 5',
      groove: parade,
      role: 'peak',
    },
    river: {
      chords: 'Em C G D Em C Am D',
      melodies: [
        'B4 - E5 G5 | E5 - - D5 | B4 - D5 B4 | A4 - - . | G4 B4 E5 D5 | E5 - G5 - | A5 - G5 E5 | D5 - - .',
        'G5 - - E5 | D5 E5 G5 - | B5 - - G5 | A5 - E5 - | G5 - E5 B4 | D5 - E5 - | A4 - D5 E5 | A5 - - .',
      ],
      bass: '1 - - - 5 - 8 -',
      groove: drift,
      role: 'rest',
    },
  },
  form: 'street street festival river street festival festival river',
  laps: [0, 0, 2, -3, -1],
};
