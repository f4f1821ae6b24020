import type { Course } from '../rules/course.ts';
import { ROTATION_SYSTEM_NAMES } from '../rules/kicks.ts';
import { MODE_NAMES } from '../rules/modes.ts';
import { isPieceType, PIECE_TYPES } from '../rules/piece.ts';
import { SPIN_RULES } from '../rules/spins.ts';
import { checkBoard, ROWS, WIDTH } from '../rules/well.ts';
import type { Attack, Edit } from './commands.ts';
import { HANDICAP } from './handicap.ts';
import type { Position, Setup } from './state.ts';

// Mistakes that a calling program can make, which would otherwise give a wrong game in silence.
// Files and messages pass the stricter schemas of formats/schemas.ts before they get here.

function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} is one of ${choices.join(', ')}, not ${JSON.stringify(value)}`);
}

function checkWhole(name: string, value: number, least: number, most = Number.POSITIVE_INFINITY): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `from ${least} up`;
  throw new RangeError(`${name} is a whole number ${range}, not ${value}`);
}

function checkPosition({ board, queue, hold }: Position): void {
  checkBoard(board);
  for (const letter of queue) {
    if (!isPieceType(letter) && !/[\s,]/.test(letter))
      checkChoice('A piece of the queue', letter, PIECE_TYPES);
  }
  if (hold) checkChoice('The held piece', hold, PIECE_TYPES);
}

function checkCourse({ legs }: Course): void {
  checkWhole("A course's number of legs", legs.length, 1);
  for (const [n, { until, level }] of legs.entries()) {
    checkWhole("A leg's end", until, (legs[n - 1]?.until ?? 0) + 1);
    checkWhole("A leg's level", level, 1);
  }
}

export function checkSetup({
  mode,
  rules,
  goal,
  level,
  timeLimit,
  position,
  course,
  handicaps = [],
}: Setup): void {
  checkChoice('The mode', mode, MODE_NAMES);
  if (!rules?.fallTimes?.length)
    throw new RangeError('The rules are an object with fall times, such as RULE_SETS.modern');
  // With no lock time, instant gravity would play endless pieces in no time.
  if (!(rules.lockTime >= 1)) throw new RangeError(`The lock time is at least 1 ms, not ${rules.lockTime}`);
  checkChoice('The spin rule', rules.spins, SPIN_RULES);
  if (rules.rotation) checkChoice('The rotation system', rules.rotation, ROTATION_SYSTEM_NAMES);
  checkWhole('The goal', goal ?? 1, 1);
  checkWhole('The level', level ?? 1, 1);
  checkWhole('The time limit', timeLimit ?? 1, 1);
  for (const handicap of handicaps) checkWhole('A handicap', handicap, HANDICAP.least, HANDICAP.most);
  if (position) checkPosition(position);
  if (course) checkCourse(course);
}

export function checkAttack({ rows, hole }: Attack): void {
  checkWhole("An attack's number of rows", rows, 0);
  checkWhole("An attack's hole", hole, 0, WIDTH - 1);
}

export function checkEdit(edit: Edit): void {
  if (edit.type === 'load') checkPosition(edit.position);
  if (edit.type !== 'paint') return;
  checkWhole("A painted cell's x", edit.x, 0, WIDTH - 1);
  checkWhole("A painted cell's y", edit.y, 0, ROWS - 1);
}
