export { type Advice, accuracyOf, GRADES, type Grade, gradeTurn, isMistake, type Verdict } from './grade.ts';
export { LinePlayer } from './line.ts';
export { puzzleOf, takeOverOf } from './puzzles.ts';
export { REASON_KINDS, type Reason } from './reasons.ts';
export { gradeWell, reportReplay } from './report.ts';
export { type Purpose, sequelsOf } from './sequels.ts';
export { roomOverTime, type Spike, spikesOf, toppedOut, turnAt, turningPointOf } from './story.ts';
export { gameAt, type PlayedWell, readTurns, type Turn } from './turns.ts';
