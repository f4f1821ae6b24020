import { defineText } from '../../ui/text/table.ts';

const english = {
  placeAim: { one: 'Fill the marked cells', other: 'Build the shape' },
  chooseAim: 'Find a good move',
  piecesAim: { one: 'Place {count} piece', other: 'Place {count} pieces' },
  linesAim: { one: 'Clear {count} line', other: 'Clear {count} lines' },
  attackAim: { one: 'Attack with {count} row', other: 'Attack with {count} rows' },
  comboAim: 'Clear with {count} pieces in a row',
  backToBackAim: { one: 'Make a back-to-back clear', other: 'Make {count} back-to-back clears' },
  digAim: 'Clear all the garbage',
  surviveAim: { one: 'Last for {count} second', other: 'Last for {count} seconds' },
  piecesLeft: { one: '{count} piece left', other: '{count} pieces left' },

  solved: 'Well done!',
  misplaced: 'Not there. Try that piece again.',
  hole: 'That covered an empty cell.',
  finesse: 'That took more presses than it needs.',
  comboBreak: 'That piece cleared nothing, which ends the combo.',
  streakBreak: 'A plain clear ends back-to-back.',
  rise: 'The garbage rose. An attack would have cancelled it.',
  outOfPieces: 'The pieces ran out before the goal was met.',
  topOut: 'The stack reached the top.',
  deadEnd: 'There was no way on from there.',
  outOfReach: 'The piece can no longer get there. Press Undo.',

  showMove: 'Show the move',
  takeBack: 'Undo',
  keepDown: 'keep down',
  leftGesture: 'drag ←',
  rightGesture: 'drag →',
  softGesture: 'drag ↓',
  hardGesture: 'flick ↓',
  cwGesture: 'tap right',
  ccwGesture: 'tap left',
  cw180Gesture: 'tap right twice',
  ccw180Gesture: 'tap left twice',
  holdGesture: 'swipe ↑',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
