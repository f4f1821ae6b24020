import { defineText } from '../../ui/text/table.ts';

const english = {
  playAgain: 'Play it again',
  inTheGame: 'In the game:',
  skip: 'Skip',
  finished: 'Played again',
  atFirstTry: 'solved at the first try',
  comeBackLater: 'These come back in your puzzles on another day.',
  comeBackSoon: 'Those that took a second try or a hint stay due in your puzzles.',
  again: 'Once more',

  takeOver: 'Take over',
  takeOverAbout:
    'You play on from {time}, with the same pieces. The attacks arrive just as they did in the game.',
  survived: 'You outlasted every attack',
  toppedOut: 'Topped out',
  attackSent: { one: 'with {count} row of attack', other: 'with {count} rows of attack' },
  lastedBefore: 'In the game, this well lasted {time} from here.',
  backToReview: 'Back to the review',

  empty: 'Review a game that you have played, and its mistakes gather here as puzzles.',
  about: 'These come from your own games. Solve one at the first try on three days, and it is learnt.',
  commonest: 'Most common: {name} ({count}).',
  playDue: { one: 'Play {count} puzzle', other: 'Play {count} puzzles' },
  reviewGame: 'Review a game',
  due: 'due',
  dueIn: { one: 'tomorrow', other: 'in {count} days' },
  learnt: 'learnt',
  remove: 'Remove this puzzle',
  undo: 'Undo the removal',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
