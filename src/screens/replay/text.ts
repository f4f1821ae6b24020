import { defineText } from '../../ui/text/table.ts';

const english = {
  stepBack: 'Previous piece',
  stepOn: 'Next piece',
  speed: 'speed',
  round: 'round',
  roundNumber: 'Round {number}',
  player: 'player',
  notInThisTab:
    'A replay stays in the tab that opened it. To watch it here, open its file or choose it from the list.',
  clean: 'Clean view',
  showControls: 'Show the controls',
  tapToLeave: 'Tap anywhere to bring the controls back',
  takeOver: 'Take over from here',
  imported: 'Imported from {game}.',
  wellCutShort: 'The well of {name} could not be reproduced after {time}, so it stops there.',
  gameCutShort: 'The game could not be reproduced after {time}, so it stops there.',
  keysHelp: 'Space plays, , and . step, [ and ] change speed, R reviews, C is the clean view',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
