import { defineText } from '../../../ui/text/table.ts';

const english = {
  chooseTerm: 'Choose an underlined word to see what it means.',
  term_time: 'How long the game lasted, without its pauses.',
  term_score: 'Points for clears and drops. Larger clears, spins and combos are worth more.',
  term_level: 'Where levels rise, each one makes pieces fall faster and clears score more.',
  term_lines: 'The full rows that were cleared.',
  term_pieces: 'The pieces that were locked.',
  term_pps: 'Your speed. At one piece a second, 40 lines take about 100 seconds.',
  term_kpp: 'The presses that an average piece took, its drop included. Fewer are faster.',
  term_apm: 'The rows of garbage that the clears would send to an opponent in a minute.',
  term_faults: 'Pieces that took more presses than their place needs.',
  'term_longest-combo': 'A combo is clears by consecutive pieces. It counts from the second clear.',
  term_perfects: 'Clears that left the well completely empty.',
  term_b2b: 'Back-to-back: a quad or a spin that follows another, with no plain clear between them.',
  term_single: 'One line cleared by one piece.',
  term_double: 'Two lines cleared by one piece.',
  term_triple: 'Three lines cleared by one piece.',
  term_quad: 'Four lines cleared at once, which only the I can do.',
  term_spinMini:
    'A spin into a slot that is only half closed. It sends little, but keeps back-to-back going.',
  term_spinSingle: 'A T that rotates into a tight slot and clears one line.',
  term_spinDouble: 'A T that rotates into a tight slot and clears two lines. It sends as much as a quad.',
  term_spinTriple: 'A T that is kicked down into an upright slot and clears three lines.',
  term_vs:
    'Rows of attack and rows of garbage dug out, in 100 seconds. It measures attack and defence together.',
  term_sent: 'Rows of attack that were left after cancelling, and went out.',
  term_received: 'Rows of attack that arrived from opponents.',
  term_cancelled: 'Incoming rows that an attack stopped before they rose.',
  term_dug: 'Rows of garbage that were cleared.',
  term_spike: 'The most rows of attack in one burst of clears.',
  nextStep: 'Next step',
  advice_first: 'A row clears when it is full. A one-minute lesson shows how.',
  advice_downstack: 'Digging goes faster when you keep the next gap open.',
  advice_holes:
    'Your stack covered {holes} empty cells, and their rows could not clear. Learn to avoid holes.',
  advice_flat: 'Your stack covered {holes} empty cells. A flat stack has a clean place for every piece.',
  advice_quad: 'You clear lines well. Now try four at once, which scores twice as much.',
  advice_walls: '{faults} pieces took more presses than they needed. Fewer presses make you faster.',
  advice_spinDouble: 'You are ready for the T-spin, which makes two lines worth as much as four.',
  advice_drills: 'Speed comes with habit, and the drills build it.',
  takeLesson: 'Take the lesson',
  openDrills: 'Open the drills',
  allFigures: 'Always show all figures',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
