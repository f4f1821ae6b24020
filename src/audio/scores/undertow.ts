import { DUB_BASS } from '../instruments/basses.ts';
import { RIM, SHAKER, SOFT_KICK, SURF } from '../instruments/drums.ts';
import { PLUNGE } from '../instruments/landings.ts';
import { MARIMBA } from '../instruments/struck.ts';
import { BUBBLE, GLASS_PAD, SEQUENCER, SONAR, WHALE } from '../instruments/synths.ts';
import type { Score } from '../music/score.ts';

const OPENING = 'A5:6 /E5:4 F5:2 | D5:10 .:2';
const FIRST_HALF = `${OPENING} | B5:6 /F5:4 G5:2 | D5:10 .:2`;
const THEME = `${FIRST_HALF} | F5:4 /A5:2 C6:6 | /B5:4 G5:2 E5:6 | C5:4 E5:2 /G5:4 E5:2 | /D5:10 .:2`;
const THEME_LOWER = `${FIRST_HALF} | D5:4 /F5:2 A5:6 | /G5:4 E5:2 B4:6 | C5:4 B4:2 G4:4 C5:2 | /A4:10 .:2`;
const THEME_CHORDS = 'Dm Dm G G Bb C Am Dm';

const SKANK = '.:4 c:1 .:5 c~:1 .:1';
const RIPPLE = '1:1 3~ 5 6~ 7 5~ 2 4~ 6 7~ 8 6~';
const swaying = { kick: 'x.........o.', snare: '......x.....', hat: 'x.o.o.x.o.oo' };
const rolling = { kick: 'x...o.x.....', snare: '...o..x..o.o', hat: 'xoxoxoxoxoxo' };

/** Abyss: slow dub in 6/8 and D Dorian, with whale song over a deep bass. */
export const score: Score = {
  bpm: 81,
  beats: [6, 6],
  echo: 3,
  scale: 'D E F G A B C',
  chords: {
    Dm: 'D2 F3 A3 C4 E4',
    G: 'G2 F3 A3 B3 D4',
    Am: 'A1 G3 A3 C4 E4',
    F: 'F2 G3 A3 C4 E4',
    C: 'C2 G3 B3 D4 E4',
    Em: 'E2 G3 B3 D4 E4',
    Bb: 'Bb1 F3 A3 C4 D4',
  },
  parts: {
    lead: { patch: WHALE, gain: 0.08, reverb: 1, echo: 0.35, release: 0.2 },
    counter: { patch: SONAR, gain: 0.085, spread: 0.5, reverb: 1, echo: 0.6, release: 0.4 },
    pad: { patch: GLASS_PAD, gain: 0.023, reverb: 0.9, release: 0.35, sweep: [1800, 0.9, 6] },
    chords: { patch: SEQUENCER, gain: 0.075, spread: 0.3, reverb: 0.6, echo: 0.9, sweep: [1500, 1, 5] },
    arp: { patch: MARIMBA, gain: 0.075, spread: 0.65, reverb: 0.6, echo: 0.25, release: 0.2 },
    bass: { patch: DUB_BASS, gain: 0.09, release: 0.04 },
    kick: { patch: SOFT_KICK, gain: 0.188 },
    snare: { patch: RIM, gain: 0.16, pan: -0.15, reverb: 0.9, echo: 0.6 },
    hat: { patch: SHAKER, gain: 0.078, spread: 0.4, reverb: 0.3 },
    crash: { patch: SURF, gain: 0.042, reverb: 0.6 },
  },
  fill: { snare: '........o.xo' },
  sections: {
    intro: {
      chords: 'Dm Dm G G Dm Dm Bb Am',
      lines: {
        lead: `.:12 | .:12 | .:6 B4 | /D5:10 .:2 | ${OPENING} | .:6 F5 | /E5:10 .:2`,
        counter: 'A5:12 | .:6 E6~',
        pad: 'c:12',
        bass: 'r:12 | r:6 f:4 n:2',
      },
    },
    theme: {
      chords: THEME_CHORDS,
      lines: {
        lead: [THEME, THEME_LOWER],
        pad: 'c:12',
        chords: SKANK,
        bass: 'r:3 .:1 r:2 f:3 .:1 o:2 | r:4 .:2 t f n',
        ...swaying,
      },
    },
    contrast: {
      chords: 'F Em Dm C Bb Am G Am',
      lines: {
        counter: [
          'C6:2 A5 E5 G5:6 | B5:2 G5 D5 E5:6 | A5:2 F5 C5 E5:4 F5:2 | G5:12 | D6:2 A5 F5 C6:6 | C6:2 G5 E5 A5:6 | B5:4 A5:2 F5:4 D5:2 | E5:12',
          'E5:4 G5:2 A5:4 C6:2 | B5:12 | C5:4 E5:2 F5:4 A5:2 | G5:12 | F5:4 A5:2 C6:4 D6:2 | E6:6 C6 | D6:6 B5 | A5:12',
        ],
        pad: 'c:12',
        arp: '1:2 3 5 2 4 6',
        bass: 'r:4 r:2 .:2 f n',
        ...swaying,
        kick: 'x...o.......',
      },
    },
    surge: {
      chords: 'Bb C Dm Dm Bb C G Am',
      lines: {
        lead: `D5:2 F5 A5 /C6:6 | B5:2 G5 E5 /G5:6 | A5:4 /D6:2 C6:4 A5:2 | /E5:4 F5:2 D5:6 |
          D5:2 F5 A5 /C6:6 | B5:2 G5 B5 /E6:6 | D6:4 B5:2 A5:4 F5:2 | /E5:10 .:2`,
        pad: 'c:12',
        chords: SKANK,
        arp: RIPPLE,
        bass: 'r:2 r:1 . o:2 f r:1 r n:2',
        ...rolling,
      },
    },
    interlude: {
      chords: 'Am F Am F Bb Bb C Em',
      lines: {
        lead: [
          'E5:8 /C5:4 | /A4:10 .:2 | .:12 | .:6 G4:2 /A4:4 | /D5:12 | /F5:10 .:2 | E5:6 /B4 | -:8 .:4',
          '.:12 | .:6 C5 | /G5:8 /E5:4 | -:8 .:4 | A5:8 /F5:4 | /D5:10 .:2 | .:6 G5 | /E5:10 .:2',
        ],
        pad: 'c:12',
        arp: '.:6 5~:2 6~ 8~ | 7~:6 .:6',
        bass: 'r:12',
        hat: '....o.....o.',
      },
    },
    climax: {
      chords: THEME_CHORDS,
      lines: {
        lead: THEME,
        counter: '.:12 | .:2 8 7 6:6',
        pad: 'c:12',
        chords: SKANK,
        arp: RIPPLE,
        bass: 'r:2 r:1 . o:2 f r:1 r n:2',
        ...rolling,
      },
    },
    ending: {
      chords: 'Dm G Bb Dm',
      lines: {
        lead: 'A5:6 /E5:4 F5:2 | D5:10 .:2 | F5:6 /C5 | /D5:12',
        counter: '.:12 | .:12 | .:12 | A5:6 D6~',
        pad: 'c:12',
        arp: '8:2 7 6 5 4 3 | 7:2 6 5 4 3 2 | 5:4 3 2 | 1:12',
        bass: 'r:12',
        kick: 'x...........',
      },
    },
  },
  effects: {
    move: { patch: BUBBLE, gain: 0.26 },
    turn: { patch: MARIMBA, gain: 0.3 },
    drop: { patch: PLUNGE, gain: 0.4 },
    clear: { patch: SONAR, gain: 0.23 },
    phrase: [4, 2, 3, 1, 4, 6],
    rhythm: [0, 2, 4, 6, 8, 10],
  },
};
