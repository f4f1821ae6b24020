import { defineText } from '../../ui/text/table.ts';

const english = {
  gentle: 'Gentle',
  bold: 'Bold',
  fierce: 'Fierce',
  calm: 'Calm',
  flowing: 'Flowing',
  surge: 'Surge',
  worldNumber: 'World {number}/{of}',
  rescuesLeft: { one: '{count} rescue', other: '{count} rescues' },
  rescued: 'Rescued',
  rescueCost: 'Score −10%',
  preparing: 'Preparing the worlds',
  complete: 'Journey complete',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
