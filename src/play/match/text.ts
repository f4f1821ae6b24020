import { defineText } from '../../ui/text/table.ts';

const english = {
  newMatch: 'New match',
  mode: 'Mode',
  humans: 'Players at this screen',
  humansHint: 'Two share the keyboard, or take a pad each',
  bots: 'Bots',
  botLevel: 'Bot level',
  botSpeed: 'Bot speed',
  levelSpeed: 'Usual speed',
  piecesPerSecond: { one: '{count} piece/s', other: '{count} pieces/s' },
  ruleSet: 'Rule set',
  firstTo: 'Rounds to win',
  targeting: 'Target',
  random: 'Random',
  attackers: 'Attackers',
  weakest: 'Weakest',
  player: 'Player {number}',
  bot: 'Bot {number}',
  onlyBot: 'Level {level} bot',
  noAttack:
    'The {rules} rule set has no attack, so Versus uses Modern. Allowed: modern, steady, arena, league.',
  standing: '{count} left',
  skip: 'Skip to the results',
  youWin: 'You win',
  youLose: 'You lose',
  wins: '{name} wins',
  draw: 'Draw',
  nextRound: 'The next round starts soon',
  yourPlace: 'Your place: {place} of {count}',
  name: 'Name',
  rounds: 'Rounds',
  pps: 'Pieces/s',
  apm: 'Attack/min',
  changeMatch: 'Change match',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
