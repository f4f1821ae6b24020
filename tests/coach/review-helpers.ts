import { drawnPieces } from '../../src/coach/exercises/drawing.ts';
import { routeTo } from '../../src/coach/exercises/index.ts';
import { gradeWell, readTurns } from '../../src/coach/review/index.ts';
import { RULE_SETS, Run, recordRound } from '../../src/game/index.ts';

/** A started run without gravity. `board` is a picture with the top row first. */
export function startRun({ board = '', queue = '', hold = null, rules = 'modern', ...setup } = {}) {
  const position = { board: board.split(/\s+/).filter(Boolean), queue, hold };
  const run = new Run({
    mode: 'versus',
    seed: 1,
    gravity: false,
    rules: RULE_SETS[rules],
    position,
    ...setup,
  });
  run.advance(0);
  return run;
}

/** Presses keys such as `cw left hard`, a second after the last ones. */
export function press(run, keys) {
  const at = run.game.time + 1000;
  for (const type of keys.split(' ')) run.apply({ type, at, repeat: false });
  return run;
}

/** Locks the pieces that a picture draws in small letters, in the order of `letters`. */
export function build(run, drawing, letters) {
  const pieces = drawnPieces(drawing);
  for (const letter of letters) {
    const piece = pieces.find(({ type }) => type === letter);
    press(run, routeTo(run.game, piece).join(' '));
  }
  return run;
}

export function wellOf(run) {
  const { setup, wells } = recordRound([run]);
  return readTurns(setup, wells[0]);
}

export const verdictsOf = (run) => [...gradeWell(wellOf(run))];
