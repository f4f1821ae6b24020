import { BELL, FLUTE, GLASS, KEYS, ROUND_BASS } from '../../synth/patches.ts';
import type { Score } from '../score.ts';

const sway = { kick: 'x......o..x.....', snare: '........o.......', hat: '..x...o...x...oo' };
const swell = { kick: 'x.....o...x..o..', snare: '....o.......x...', hat: 'o.x.o.xoo.x.o.x.' };
const still = { kick: 'x...............', snare: '................', hat: '....o.......o..o' };

/** Deep and calm, in D Dorian. */
export const undertow: Score = {
  bpm: 78,
  key: { tonic: 62, mode: 'minor' },
  swing: 0.22,
  chords: {
    Dm: 'D2 F3 A3 C4 E4',
    G: 'G2 G3 B3 D4 E4',
    F: 'F2 F3 A3 C4 E4',
    C: 'C2 E3 G3 C4 D4',
    Am: 'A1 E3 G3 A3 C4',
    Em: 'E2 E3 G3 B3 D4',
  },
  leads: [
    { patch: KEYS, gain: 0.1 },
    { patch: FLUTE, gain: 0.105 },
    { patch: BELL, gain: 0.1 },
  ],
  pad: { patch: GLASS, gain: 0.032 },
  arp: { patch: KEYS, gain: 0.035 },
  bass: { patch: ROUND_BASS, gain: 0.13 },
  drumGain: 0.85,
  arps: [
    '. 5 7 . 6 . 8 7',
    '1 3 5 7 8 7 5 3',
    '. . 8 . . 7 . . 6 . . 7 . . 5 .',
    '5 - 3 6 - 4 7 -',
    '. 2 4 6 . 7 6 4',
  ],
  sections: {
    shallows: {
      chords: 'Dm Dm G G F Am Em Am',
      melodies: [
        `A4 - - C5 D5 - - - | - - E5 F5 E5 - C5 - | D5 - - B4 - - G4 - | - - - - . . G4 B4 |
         C5 - - E5 F5 - - - | E5 - - C5 A4 - - - | B4 - - D5 E5 - G4 - | A4 - - - - - . .`,
        `. . F5 E5 D5 - A4 - | C5 - D5 - - - . . | . . E5 D5 B4 - G4 - | A4 - B4 - - - . . |
         . . A5 G5 F5 - C5 - | E5 - - G5 E5 - C5 - | D5 - B4 - G4 - B4 - | A4 - - - - - . .`,
      ],
      bass: '1 - - 1 - 5 - - | 1 - - 1 - . 8 5',
      groove: sway,
    },
    current: {
      chords: 'F C G Dm F C Am G',
      melodies: [
        `A5 - - - G5 F5 E5 F5 | G5 - - E5 - - C5 - | D5 - E5 G5 - - B4 - | A4 - D5 - F5 - - G5 |
         A5 - - - C6 A5 G5 F5 | E5 - - G5 - - D5 E5 | C5 - - A4 - - E5 - | D5 - - - - - . .`,
        `C5 F5 A5 - - - G5 A5 | G5 - E5 - D5 - C5 - | B4 D5 G5 - - - E5 G5 | F5 - E5 - D5 - - - |
         C5 F5 A5 - - - C6 A5 | G5 - - - E5 G5 E5 D5 | E5 - - C5 - - A4 - | B4 - - - - - . .`,
      ],
      bass: '1 - . 1 5 - 8 5',
      groove: swell,
      role: 'peak',
    },
    trench: {
      chords: 'Am Em F Am',
      melodies: [
        'E5 - - C5 | B4 - G4 - | A4 - - C5 | E4 - - .',
        '. A4 C5 E5 | G5 - - D5 | F5 - C5 - | E5 - - .',
      ],
      bass: '1',
      groove: still,
      role: 'rest',
    },
  },
  form: 'shallows current trench shallows shallows current trench',
  laps: [0, 0, 3, -2],
};
