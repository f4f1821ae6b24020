export { Attempt } from './attempt.ts';
export { drawingOf, drawnBoard, drawnPieces, mirrored, rowsOf } from './drawing.ts';
export * from './exercise.ts';
export { followExercise, type Guide } from './guide.ts';
export { openPlaces, type Standing, sameCells, targetOf } from './judge.ts';
export { routeStyleOf, routeTo } from './route.ts';
export { isSolvable, playThrough } from './solve.ts';
