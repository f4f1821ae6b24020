import { defineText } from '../../ui/text/table.ts';

const english = {
  map: 'Map',
  gentleAbout: 'Slow, and a full well is always emptied for you.',
  boldAbout: 'Longer and faster, and a full well is emptied three times.',
  fierceAbout: 'The longest and fastest, and a full well ends the run.',
  chooseWorld: 'Set out from any world that you have reached.',
  settingOutEndsRun: 'Setting out from a world ends the paused run.',
  notReachedYet: 'You have not reached that world yet, so you set out from the furthest that you have.',
  runIsLost: 'Restarting or leaving ends this run. Your grades are kept, and you can go on from this world.',
  showResults: 'Show the results',
  partOnly: 'Only a run from the first world sets a best',
  goOnFrom: 'Go on from {world}',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
