export { type ChanceRequest, type ClearChance, chanceRequestFor, perfectClearChance } from './chance.ts';
export { MAX_CLEAR_ROWS } from './gaps.ts';
export { pictureOf } from './picture.ts';
export { type ClearRequest, type ClearSize, clearRequestFor, clearSizes } from './request.ts';
export { type ClearAnswer, type ClearStep, findPerfectClear, type PerfectClear } from './solve.ts';
