import { defineText } from '../../ui/text/table.ts';

const english = {
  export: 'Export records',
  import: 'Import records',
  imported: { one: '{count} new game was imported', other: '{count} new games were imported' },
  importedWithProgress: {
    one: '{count} new game was imported, with your lessons, puzzles and other progress',
    other: '{count} new games were imported, with your lessons, puzzles and other progress',
  },
  removed: 'The game was deleted.',
  undo: 'Undo',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
