import { defineText } from '../../ui/text/table.ts';

const english = {
  record: 'The record',
  bestToday: 'Best today',
  newRecord: 'New record',
  rival: 'Rival',
  games: 'Games',
  noScores: 'No scores yet',
  noScoresHelp: 'The first game on a paired cabinet sets the record, and plays here.',
  noServer: 'No server answers',
  noServerHelp: 'The tables lie on the server that the cabinets are paired with. This page keeps trying.',
  serverAway: 'The server is away, so these tables may be old',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
