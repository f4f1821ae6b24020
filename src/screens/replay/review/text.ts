import { defineText } from '../../../ui/text/table.ts';

const english = {
  close: 'End review',
  failed: 'The review cannot go on. {cause}',
  keysHelp: 'N and B go to the next and the previous mistake, and L shows the line',
  accuracy: 'Accuracy',
  piece: 'Piece {number}',
  pieces: { one: '{count} piece', other: '{count} pieces' },
  grading: 'Grading…',
  howTo: 'Go from mistake to mistake, or play the game and watch each piece get its grade.',
  flawless: 'Not one mistake. Step through the pieces to see their grades.',
  noPieces: 'No piece locked in this well.',

  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
  bestAbout: 'The coach sees nothing better.',
  goodAbout: 'A sound move, close to the best.',
  opener: 'This piece follows a known opener.',
  perfectSetup: 'This piece builds toward a perfect clear.',
  spinSetup: 'This piece builds the slot for a T-spin that follows.',
  finish: 'So close to the end, the stack no longer matters.',

  betterPlace: 'Better: the {piece} where it is drawn in glass.',
  betterHold: 'Better: hold, and put the {piece} where it is drawn in glass.',
  betterNoHold: 'Better: do not hold, and put the {piece} where it is drawn in glass.',
  leftSlip: 'Likely a misdrop: one column to the left, it was a good move.',
  rightSlip: 'Likely a misdrop: one column to the right, it was a good move.',
  turnSlip: 'Likely a misdrop: turned another way, it was a good move.',
  line: 'The better line',
  showLine: 'Show the line',
  stopLine: 'Stop',
  retryMove: 'Retry',
  takeOverMove: 'Take over',

  mistakes: { one: '{count} mistake', other: '{count} mistakes' },
  mistakeOf: 'Mistake {number} of {count}',
  previousMistake: 'Previous mistake',
  nextMistake: 'Next mistake',
  retryAll: 'Retry the mistakes',
  preparing: 'Making puzzles…',
  turningPoint: 'Turning point',
  takeOverTurningPoint: 'Play from the turning point',

  roomGraph: 'Room left in the well',
  leadGraph: 'Lead in room over the opponent',
  spikeSent: 'Sent a spike of {count} rows',
  spikeTaken: 'The opponent sent a spike of {count} rows',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
