export { type ChanceRequest, type ClearChance, chanceRequestFor, perfectClearChance } from './chance.ts';
export { MAX_CLEAR_ROWS } from './gaps.ts';
export { pictureOf } from './picture.ts';
export { clearRequestFor, clearSizes } from './request.ts';
export { type ClearAnswer, findPerfectClear } from './solve.ts';
