import { describe, expect, test } from 'vitest';
import {
  Attempt,
  drawnBoard,
  drawnPieces,
  followExercise,
  isSolvable,
} from '../../src/coach/exercises/index.ts';
import { boardOf, waitingRows } from '../../src/game/index.ts';

function exerciseOf(drawing, queue, objective, more = {}) {
  return {
    position: { board: drawnBoard(drawing), queue, hold: null },
    objectives: [objective].flat(),
    ...more,
  };
}

function play(attempt, moves) {
  for (const type of moves.split(' ')) attempt.apply({ type, at: attempt.game.time, repeat: false });
  return attempt;
}

const QUAD = 'GGGGGGGGGi GGGGGGGGGi GGGGGGGGGi GGGGGGGGGi';
const INTO_WELL = 'cw slideRight hard';

describe('an objective', () => {
  test.each([
    [{ kind: 'lines', count: 4 }, 'solved'],
    [{ kind: 'lines', count: 5 }, null],
    [{ kind: 'clear', clear: 'quad', count: 1 }, 'solved'],
    [{ kind: 'clear', clear: 'triple', count: 1 }, null],
    [{ kind: 'attack', count: 14 }, 'solved'],
    [{ kind: 'attack', count: 15 }, null],
    [{ kind: 'combo', count: 2 }, null],
    [{ kind: 'backToBack', count: 1 }, null],
    [{ kind: 'perfect' }, 'solved'],
    [{ kind: 'dig' }, 'solved'],
    [{ kind: 'place', pieces: drawnPieces(QUAD) }, 'solved'],
    [{ kind: 'choose', among: drawnPieces('iiii......') }, 'misplaced'],
  ])('%j after a quad that empties the well is %s', (objective, outcome) => {
    expect(play(new Attempt(exerciseOf(QUAD, 'I', objective)), INTO_WELL).standing.outcome).toBe(outcome);
  });

  test('counts only from the moment at which it becomes the current one', () => {
    const objectives = [4, 4].map((count) => ({ kind: 'lines', count }));
    const attempt = play(new Attempt(exerciseOf(`${QUAD} ${QUAD}`, 'II', objectives)), INTO_WELL);
    expect(attempt.standing).toMatchObject({ objective: 1, done: 0, outcome: null });
    expect(play(attempt, INTO_WELL).standing.outcome).toBe('solved');
  });
});

describe('a miss', () => {
  const many = { kind: 'pieces', count: 9 };

  test.each([
    ['hole', '', 'S', 'hard'],
    ['finesse', '', 'O', 'left right hard'],
    ['comboBreak', QUAD, 'IO', `${INTO_WELL} hard`],
    ['streakBreak', `${QUAD} GGGGGGGGG.`, 'II', `${INTO_WELL} ${INTO_WELL}`],
  ])('%s fails only an exercise that forbids it', (miss, drawing, queue, moves) => {
    const outcome = (forbids) =>
      play(new Attempt(exerciseOf(drawing, queue, many, { forbids })), moves).standing.outcome;
    expect([outcome([miss]), outcome([])]).toEqual([miss, null]);
  });

  test('comes when the pieces run out, and then nothing more locks until one is taken back', () => {
    const attempt = play(new Attempt(exerciseOf('', 'OIT', many, { maxPieces: 2 })), 'hard hard hard');
    expect(attempt.standing.outcome).toBe('outOfPieces');
    expect(attempt.game.pieces).toBe(2);
    attempt.takeBack();
    expect(attempt.standing.outcome).toBe(null);
    expect([attempt.game.piece.type, ...boardOf(attempt.game.well)]).toEqual([
      'I',
      '....OO....',
      '....OO....',
    ]);
  });

  test('comes when the stack reaches the top', () => {
    const attempt = new Attempt(exerciseOf('', '', { kind: 'perfect' }, { gravity: true }));
    attempt.advance(600_000);
    expect(attempt.standing.outcome).toBe('topOut');
  });
});

test('timed garbage arrives on the millisecond, and surviving ends on it', () => {
  const attacks = [500, 500, 900].map((at) => ({ at, rows: 2, hole: 0 }));
  const attempt = new Attempt(exerciseOf('', '', { kind: 'survive', until: 2000 }, { attacks }));
  attempt.advance(1999);
  expect(attempt.log.map(({ at }) => at)).toEqual([500, 500, 900]);
  expect(attempt.standing.outcome).toBe(null);
  attempt.advance(2000);
  expect(attempt.standing.outcome).toBe('solved');
});

test('returned garbage is a share of what the player sent', () => {
  const exercise = exerciseOf(`${QUAD} G.GGGGGGGG`, 'I', { kind: 'dig' }, { returnPercent: 50 });
  expect(waitingRows(play(new Attempt(exercise), INTO_WELL).game)).toBe(2);
});

describe('the guide', () => {
  const SLOT = 'GGGG...... GGGtttGGGG GGGGtGGGGG';
  const double = { kind: 'clear', clear: 'spinDouble', count: 1 };

  test('finds the hold and the spin that a solution needs', () => {
    expect(isSolvable(exerciseOf(SLOT, 'OT', double, { solution: drawnPieces(SLOT) }))).toBe(true);
    expect(isSolvable(exerciseOf(SLOT, 'OST', double, { solution: drawnPieces(SLOT) }))).toBe(false);
  });

  test('holds a piece whose place has nothing under it yet', () => {
    const pieces = drawnPieces('oo........ oo........ iiii......');
    const attempt = new Attempt(exerciseOf('', 'OI', { kind: 'place', pieces }));
    attempt.advance(0);
    expect(followExercise(attempt).type).toBe('I');
  });
});
