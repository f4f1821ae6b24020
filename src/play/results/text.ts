import { defineText } from '../../ui/text/table.ts';

const english = {
  goal: 'Finished',
  time: 'Time’s up',
  blockOut: 'Block out',
  lockOut: 'Lock out',
  topOut: 'Top out',
  forfeit: 'Gave up',
  unfinished: 'Unfinished',
  blockOutWhy: 'A new piece had no room to appear',
  lockOutWhy: 'A piece locked entirely above the well',
  topOutWhy: 'Garbage pushed the stack out of the top',
  newBest: 'New best',
  unranked: 'Custom game: sets no best',
  piecesPerSecond: 'Pieces / second',
  keysPerPiece: 'Keys / piece',
  attackPerMinute: 'Attack / minute',
  faults: 'Finesse faults',
  longestCombo: 'Longest combo',
  perfects: 'Perfect clears',
  clears: 'Clears',
  plain: 'Plain',
  pace: 'Pace, in pieces a second',
  again: 'Play again',
  watch: 'Watch',
  saveReplay: 'Save replay',
  tooLongForLink: 'The game is too long for a link. Save it as a file.',
  shareLink: 'Copy link',
  raceBest: 'Race your best',
  playAlone: 'Play without the ghost',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
