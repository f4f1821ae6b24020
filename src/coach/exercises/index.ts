export { sameCells } from '../../bot/same-cells.ts';
export { Attempt } from './attempt.ts';
export { drawingOf, drawnBoard, drawnPieces } from './drawing.ts';
export * from './exercise.ts';
export { followExercise } from './guide.ts';
export { openPlaces, type Standing, targetOf } from './judge.ts';
export { routeStyleOf, routeTo } from './route.ts';
export { isSolvable, playThrough } from './solve.ts';
