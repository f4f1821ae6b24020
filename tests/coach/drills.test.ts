import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import {
  DRILL_NAMES,
  DRILLS,
  fumenRounds,
  OPENER_NAMES,
  OPENERS,
  openerExercise,
  openerInTheMaking,
  searchingGuide,
  stagesOf,
} from '../../src/coach/drills/index.ts';
import { Attempt, drawnBoard, drawnPieces, playThrough, routeTo } from '../../src/coach/exercises/index.ts';
import { LESSONS } from '../../src/coach/lessons/index.ts';
import { perfectClearChance } from '../../src/coach/solver/index.ts';
import { createRandom, createWell, kindOf, PIECE_TYPES } from '../../src/game/index.ts';
import { readFumenPages } from '../../src/imports/fumen-pages.ts';

const solve = (exercise) => playThrough(JSON.parse(JSON.stringify(exercise)), searchingGuide);
const locksOf = ({ events }) => events.filter(({ type }) => type === 'lock');
const halfTurnsOf = ({ log }) => log.filter(({ type }) => type.endsWith('180'));

describe('the lessons', () => {
  const steps = LESSONS.flatMap((lesson) => lesson.steps);

  test('are at least 20, and no two steps share a name', () => {
    expect(LESSONS.length).toBeGreaterThanOrEqual(20);
    expect(new Set(steps.map(({ name }) => name)).size).toBe(steps.length);
  });

  test.each(steps)('$name is solved by the moves that it shows, without a half turn', ({ exercise }) => {
    const attempt = solve(exercise);
    expect(attempt.standing.outcome).toBe('solved');
    expect(halfTurnsOf(attempt)).toEqual([]);
  });

  test.each(steps.filter(({ name }) => name !== 'firstDrop'))(
    '$name is not solved by just dropping',
    ({ exercise }) => {
      const attempt = new Attempt(exercise);
      for (let n = 0; n < 30; n++) attempt.apply({ type: 'hard', at: n * 500, repeat: false });
      expect(attempt.standing.outcome).toMatch(/^(?!solved)/);
    },
  );
});

describe.each(OPENER_NAMES)('the opener %s', (name) => {
  test.each([false, true])('makes its spins, with the mirror %s', (mirror) => {
    const attempt = solve(openerExercise(name, mirror, createRandom(1)));
    expect(attempt.standing.outcome).toBe('solved');
    expect(halfTurnsOf(attempt)).toEqual([]);
    const { stages, perfect = false } = OPENERS[name];
    const built = locksOf(attempt).slice(0, perfect ? 6 : undefined);
    expect(built.map(kindOf).filter(Boolean)).toEqual(stages.flatMap(({ spin }) => spin ?? []));
    expect(locksOf(attempt).at(-1).perfect).toBe(perfect);
    expect(openerInTheMaking(built.map(({ piece }) => piece))).toBe(name);
  });

  test('is drawn with the letters of its pieces', () => {
    for (const { drawing } of stagesOf(name, true)) {
      const letters = [...new Set(drawing.match(/[a-z]/g))].sort().join('');
      expect(
        drawnPieces(drawing)
          .map(({ type }) => type.toLowerCase())
          .join(''),
      ).toBe(letters);
    }
  });
});

test('the perfect-clear opener has its published chance of 84.64%', () => {
  const { masks } = createWell(drawnBoard(OPENERS.pco.stages[0].drawing.toUpperCase()));
  const { solvable, orders } = perfectClearChance({
    masks,
    queue: [],
    hold: 'I',
    bag: PIECE_TYPES,
    rows: 4,
    halfTurns: false,
  });
  expect(((100 * solvable) / orders).toFixed(2)).toBe('84.64');
});

test('pieces that fit no opener are none', () => {
  expect(openerInTheMaking([])).toBe(null);
  expect(openerInTheMaking(drawnPieces('...1111...'))).toBe('tki');
  expect(openerInTheMaking(drawnPieces('...22..... ...22..... ...1111...'))).toBe(null);
});

test.each(DRILL_NAMES)('each round of the drill %s is solved by its guide', (name) => {
  for (const [seed, deal] of DRILLS[name].rounds.entries()) {
    expect(solve(deal(createRandom(seed))).standing.outcome, `round ${seed + 1}`).toBe('solved');
  }
});

test('the guide finds another perfect clear once the player has left the solution', () => {
  const position = { board: ['GGGGGG....', 'GGGGGG....'], queue: 'OO', hold: null };
  const solution = drawnPieces('......1122 ......1122');
  const attempt = new Attempt({ position, objectives: [{ kind: 'perfect' }], maxPieces: 2, solution });
  attempt.advance(0);
  for (const type of routeTo(attempt.game, solution[1])) attempt.apply({ type, at: 0, repeat: false });
  expect(searchingGuide(attempt)).toEqual(solution[0]);
});

describe('a fumen', () => {
  const roundsOf = (pages) => fumenRounds(readFumenPages(encoder.encode(pages)));
  const solved = (pages) =>
    roundsOf(pages).map(({ exercise }) => {
      const { outcome, placed } = solve(exercise).standing;
      return outcome === 'solved' && placed.map(({ type }) => type).join('');
    });
  const page = (type, x, y, more = {}) => ({ operation: { type, rotation: 'spawn', x, y }, ...more });
  const drawn = (rows) => ({ field: Field.create(rows.replaceAll(' ', '')) });

  test('whose pages place pieces is one round, with their comments', () => {
    const pages = [page('I', 1, 0, { comment: 'flat' }), page('O', 0, 1, { comment: 'on top' })];
    expect(solved(pages)).toEqual(['IO']);
    expect(roundsOf(pages)[0].comments).toEqual(['flat', 'on top']);
  });

  test('starts a new round where a page changes the field', () => {
    expect(solved([page('I', 1, 0), page('O', 0, 0, drawn('_________X'))])).toEqual(['I', 'O']);
  });

  test('keeps the queue of its quiz', () => {
    const [{ exercise }] = roundsOf([page('I', 1, 0, { comment: '#Q=[](O)I' }), page('O', 0, 1)]);
    expect(exercise.position.queue).toBe('OI');
  });

  test('gets another order if a piece comes before what it rests on', () => {
    expect(solved([page('O', 0, 1), page('I', 1, 0)])).toEqual(['IO']);
  });

  test('leaves out a piece that is only shown on its way', () => {
    expect(solved([page('I', 1, 9, { flags: { lock: false } }), page('I', 1, 0)])).toEqual(['I']);
  });

  test('whose pages are drawn has a round for each, also with a piece around a cleared row', () => {
    const pages = [drawn('XXXXXXLLL_ XXXXXXLOO_ XXXXXXXOO_'), drawn('OO________ XXXXXXIIII OOXXXXXXX_')];
    expect(solved(pages)).toEqual(['OL', 'IO']);
  });

  test('with nothing to place has no round', () => {
    expect(solved([drawn('XXX_______'), drawn('XXXTT_____'), {}])).toEqual([]);
  });
});
