export { type Advice, accuracyOf, GRADES, type Grade, gradeTurn, isMistake, type Verdict } from './grade.ts';
export { roomOverTime, spikesOf, toppedOut, turnAt, turningPointOf } from './graph.ts';
export { LinePlayer } from './line.ts';
export { puzzleOf, takeOverOf } from './puzzles.ts';
export type { Reason } from './reasons.ts';
export { gradeWell, reportReplay } from './report.ts';
export { sequelsOf } from './sequels.ts';
export { gameAt, type PlayedWell, readTurns } from './turns.ts';
