import { defineText } from '../../ui/text/table.ts';

const english = {
  daily: 'Daily puzzle',
  shared: 'Shared puzzle',
  perfectAdvice: 'Leave the well empty. The hold lets you change the order.',
  quadAdvice: 'Fill four rows but for one column, and finish with the I.',
  spinDoubleAdvice: 'Build a slot with a roof, then turn the T into it to clear two rows.',
  spinTripleAdvice:
    'Build the slot and its overhang, then slide the T under and turn it to clear three rows.',
  comboAdvice: 'Every piece must clear a line. Mind what each leaves for the next.',
  digAdvice: 'Every piece must clear a row, and leave the next hole open.',

  week: 'This week’s puzzles',
  calendar: 'Recent puzzles',
  open: '{date}: not solved yet',
  missed: '{date}: not solved',
  unaided: '{date}: solved without help',
  helped: '{date}: solved with help',
  late: '{date}: solved too late for the streak',
  streak: { one: '{count} day', other: '{count} days' },
  daysInARow: { one: 'day in a row', other: 'days in a row' },
  bestStreak: 'Your best is {count}',
  stillCounts: 'The puzzle of {date} still counts for your streak.',
  comeBack: 'A new puzzle comes at midnight.',

  solved: 'Solved',
  took: { one: 'You did it with {count} piece.', other: 'You did it with {count} pieces.' },
  tookHelped: {
    one: 'You did it with {count} piece and some help.',
    other: 'You did it with {count} pieces and some help.',
  },
  today: 'Today’s puzzle',
  earlier: 'An earlier one',
  again: 'Again',
  copyLink: 'Copy link',
  practise: 'Open in Practice',

  cannotOpen: 'Cannot open the puzzle',
  damaged: 'The link is cut short or was altered. Copy all of it, up to its last character.',
  badDate: '“{text}” is not a date. A date is written as 2027-01-31.',
  tooEarly: 'The puzzle of {date} is not out yet.',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
