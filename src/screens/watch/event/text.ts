import { defineText } from '../../../ui/text/table.ts';

const english = {
  chance: 'Chance to win the round',
  seed: 'Seed',
  matchPoint: 'Match point',
  titlePoint: 'Championship point',
  decider: 'Deciding round',
  advances: 'Advances · {round}',
  forcesReset: 'Forces a second final',
  winsMatch: 'Wins the match',
  versus: 'vs',
  alsoLive: 'Also live',
  bestMoments: 'Best moments',
  moment: 'Best moment no. {rank}',
  spikeRows: '{rows}-row spike',
  against: 'against {name}',
  page: '{page} of {pages}',
  held: 'The event is on hold',
  drawnAtStart: 'The bracket is drawn at the start',
  allPlayed: 'All matches have been played',
  finalStandings: 'Final standings',
  record: '{wins}–{losses} in matches',
  place2: 'Runner-up',
  place3: 'Third',
  more: '+{count} more',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
