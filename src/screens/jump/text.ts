import { defineText } from '../../ui/text/table.ts';

const english = {
  height: 'Height',
  steer: 'Steer',
  shoot: 'Shoot',
  mouse: 'Mouse',
  click: 'Click',
  touchHelp: 'Hold and slide to steer, tap to shoot',

  rooftops: 'Rooftops',
  clouds: 'The clouds',
  storm: 'The storm',
  lights: 'Northern lights',
  orbit: 'Orbit',
  beyond: 'Deep space',

  fell: 'You fell',
  caught: 'Caught by a monster',
  bounces: 'Bounces',
  boosts: 'Boosts',
  monsters: 'Monsters',
  shortBy: '{points} short of your best',
  nextZone: 'Next: {zone}, at {height}',

  runs: 'Earlier runs',
  latest: 'Latest',
  highest: 'Highest',
  order: 'Order',
  noRuns: 'Every run will be listed here, and marked at its height.',
  notOnServer: 'The server does not have this run yet, or cannot be reached. Reload the page to try again.',
  thisRun: 'this run',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
