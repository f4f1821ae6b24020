import { defineText } from '../../ui/text/table.ts';

const english = {
  export: 'Export records',
  import: 'Import records',
  imported: { one: '{count} new game was imported', other: '{count} new games were imported' },
  removed: 'The game was deleted.',
  undo: 'Undo',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
