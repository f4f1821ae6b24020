import { defineText } from '../../ui/text/table.ts';

const english = {
  topOut: 'After this {piece}, the stack reaches the top whatever follows. Another move kept the game alive.',
  missedPerfect: {
    one: 'A perfect clear was there with one piece, and this {piece} gave it up.',
    other: 'A perfect clear was there in {count} pieces, all of them in sight, and this {piece} gave it up.',
  },
  missedSpin: 'A {clear} was ready to be taken, and this {piece} let it go.',
  blockedWell: 'This {piece} blocks the well. The rows beside it cannot clear until it is opened again.',
  coveredHole: {
    one: 'This {piece} covers an empty cell. Its row cannot clear until the cell is reached again.',
    other: 'This {piece} covers {count} empty cells. No row can clear while it has one of them.',
  },
  sealedHole: 'This {piece} shuts in a gap that was still open from the side.',
  buriedHole: 'This {piece} lies over the next hole to open, so more rows must clear before it is reached.',
  missedQuad: 'Four rows were ready for the I, and this {piece} passed up the quad.',
  tookGarbage: {
    one: 'A row of garbage was waiting under a high stack. A clear would have held it off.',
    other: '{count} rows of garbage were waiting under a high stack. A clear would have held them off.',
  },
  brokeStreak: 'This plain clear ends back-to-back, which could have been kept.',
  spoiledSpin: {
    one: 'Another move makes a {clear} at once.',
    other: 'Another move leads to a {clear} within {count} pieces, and this {piece} leads to none.',
  },
  tooHigh: 'This {piece} takes the stack up to row {count}, where it could have stayed lower.',
  deepGap: 'This {piece} leaves a second deep gap, which only an I fills cleanly.',
  rough: 'This {piece} leaves the surface jagged, so the next pieces have few places to go.',
  lessAttack: 'With the same pieces, another move attacks with {count} more rows.',
  slower: {
    one: 'With the same pieces, another move clears one more line.',
    other: 'With the same pieces, another move clears {count} more lines.',
  },
  weaker: 'The pieces that come next fit worse after this {piece} than after another move.',

  topOutName: 'Top-out',
  missedPerfectName: 'Missed perfect clear',
  missedSpinName: 'Missed spin',
  blockedWellName: 'Blocked well',
  coveredHoleName: 'Covered hole',
  sealedHoleName: 'Sealed gap',
  buriedHoleName: 'Buried hole',
  missedQuadName: 'Missed quad',
  tookGarbageName: 'Garbage let in',
  brokeStreakName: 'Lost back-to-back',
  spoiledSpinName: 'Spoiled spin',
  tooHighName: 'Too high',
  deepGapName: 'Deep gap',
  roughName: 'Jagged surface',
  lessAttackName: 'Lost attack',
  slowerName: 'Slow to clear',
  weakerName: 'Awkward fit',

  deck: 'Your puzzles',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
