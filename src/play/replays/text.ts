import { defineText } from '../../ui/text/table.ts';

const english = {
  play: 'Play',
  pause: 'Pause',
  position: 'Position',
  openFile: 'Open a file',
  continueWatching: 'Continue watching',
  dropHelp: 'Or drop a replay file anywhere on the page. TETR.IO’s .ttrm and .ttr files open too.',
  noGames: 'Every game that you play will be listed here.',
  noBests: 'Finish a game of this mode to set a best.',
  playMode: 'Play {mode}',
  date: 'Date',
  mode: 'Mode',
  result: 'Result',
  watch: 'Watch',
  save: 'Save as a file',
  remove: 'Delete',
  confirmRemove: 'Delete?',
  more: 'Show more',
  category: 'Goal and rules',
  goal_lines: { one: '{count} line', other: '{count} lines' },
  goal_dug: { one: '{count} row', other: '{count} rows' },
  progress: 'Progress: each game, and the best so far',
  race: 'Race this best',
  copyFumen: 'Copy fumen',
  noFumen: 'No fumen was made. {cause}',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
