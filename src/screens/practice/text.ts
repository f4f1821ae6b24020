import { defineText } from '../../ui/text/table.ts';

const english = {
  paintHelp:
    'Click or drag in the well to paint. Left and right click cycle the colours, and middle click fills or empties.',
  tools: 'Tools',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  addGarbage: 'Add garbage',
  clearWell: 'Clear well',
  gravity: 'Gravity',
  queue: 'Queue',
  queueExample: 'TIOSZJL, then Enter',
  queuePieces: 'Add {piece} to the queue',
  setQueue: 'Set',
  empty: 'Empty',
  fumen: 'Fumen',
  fumenExample: 'v115@… or a link',
  import: 'Load',
  tooTallForFumen: 'The stack is taller than the 23 rows that a fumen holds.',
  copyFumen: 'Copy fumen',
  copyLink: 'Copy link',
  badQueue: 'A queue takes up to {most} of the letters I, O, T, S, Z, J and L, but “{text}” was given.',
  lockDelay: 'The piece is about to lock. Paint once it has.',
  fallingPiece: 'The falling piece is in that cell.',
  solidRow: 'A solid row cannot be painted.',
  wiped: 'The well was full, so it was emptied. Undo brings it back.',
  finesse: 'Finesse fault. The shortest keys:',
  held: 'hold {key}',
  shortcuts: 'Ctrl+Z undoes, Ctrl+Y redoes, H hints',
  touchPaintHelp:
    'Before Start and in a pause, tap or drag in the well to paint. Another tap changes the colour.',
  reset: 'New',
  copyLine: 'Copy all moves',
  page: 'Page',
  previousPage: 'Previous page (,)',
  nextPage: 'Next page (.)',
  closeFumen: 'Close the fumen',
  allowedPosition: 'what Copy link makes ({cause})',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
