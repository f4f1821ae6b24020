import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { rowsOf } from '../../src/coach/exercises/drawing.ts';
import { isSolvable, playThrough } from '../../src/coach/exercises/index.ts';
import {
  dailyPuzzle,
  exerciseOf,
  findShortest,
  localDay,
  openingRequest,
  puzzleFrom,
  readDay,
  readPuzzleQuery,
  solveGoal,
  streaksOf,
  writeDay,
  writePuzzleQuery,
} from '../../src/coach/puzzles/index.ts';
import { createGame, packSetup, RULE_SETS } from '../../src/game/index.ts';

function puzzleOf(drawing, queue, name, count, pieces, more = {}) {
  const position = { board: rowsOf(drawing), queue, hold: null };
  return { position, rules: RULE_SETS.modern, seed: 0, goal: { name, count, pieces }, ...more };
}

test('a year of daily puzzles are all different, and each is solved through the engine with its last piece', () => {
  const first = readDay('2027-01-01');
  const puzzles = Array.from({ length: 366 }, (_, n) => dailyPuzzle(first + n));
  for (const { solution, ...puzzle } of puzzles) {
    const { standing } = playThrough({ ...exerciseOf(puzzle), solution });
    expect([standing.outcome, standing.placed.length]).toEqual(['solved', puzzle.goal.pieces]);
  }
  const positions = puzzles.map(({ position }) => `${position.board} ${position.queue}`);
  expect(new Set(positions).size).toBe(366);
  expect(new Set(puzzles.slice(0, 7).map(({ goal }) => goal.name)).size).toBe(6);
  // Players of different versions compare the same date, and links name a date, so a change here is one to avoid.
  expect(createHash('sha256').update(positions.join()).digest('hex').slice(0, 12)).toBe('b4b1334a6c35');
}, 300_000);

describe('the search for a goal', () => {
  const SLOT = 'GGGG...... GGG...GGGG GGGG.GGGGG';

  test.each([
    ['spinDouble', 1, SLOT, 'OT', 1],
    ['spinDouble', 1, 'GG........ GGG...GGGG GGGG.GGGGG', 'TOS', 2],
    ['spinSingle', 1, 'GGGG...... GGG...GGGG GGGG.GGGG.', 'T', 1],
    ['quad', 2, 'GGGGGGGGG. '.repeat(8), 'IOI', 2],
    ['lines', 2, '', 'OOOOO', 5],
    ['combo', 3, 'GGGGGG.... '.repeat(3), 'III', 3],
    ['dig', 1, 'LLLLLL.... GGGGG.GGGG', 'IIO', 2],
    ['perfect', 1, 'GGGG....GG GGGG....GG', 'OTO', 2],
  ])('finds the shortest way to %s × %i, which the engine accepts', (name, count, drawing, queue, fewest) => {
    const puzzle = puzzleOf(drawing, queue, name, count, 6);
    const { solution } = solveGoal(openingRequest(puzzle));
    expect(solution).toHaveLength(fewest);
    expect(isSolvable({ ...exerciseOf(puzzle), solution })).toBe(true);
  });

  test('knows that rules without spins allow none', () => {
    const puzzle = puzzleOf(SLOT, 'TO', 'spinDouble', 1, 1, { rules: RULE_SETS.classic });
    expect(solveGoal(openingRequest(puzzle))).toEqual({ solution: null, gaveUp: false });
  });

  test('does not take one piece more than it may, though the hold shows one more', () => {
    const puzzle = puzzleOf('GGGG....GG GGGG....GG', 'OO', 'perfect', 1, 1);
    expect(solveGoal(openingRequest(puzzle)).solution).toBeNull();
  });

  test('reaches a goal that is too far for trying every way', () => {
    const puzzle = puzzleOf('', '', 'quad', 1, 12, { seed: 2 });
    expect(isSolvable({ ...exerciseOf(puzzle), ...solveGoal(openingRequest(puzzle)) })).toBe(true);
  });

  test('says when it gave up', () => {
    const puzzle = puzzleOf('', '', 'spinTriple', 1, 15);
    expect(findShortest(openingRequest(puzzle), 50)).toEqual({ solution: null, gaveUp: true });
  });
});

describe('a link', () => {
  const PUZZLE = puzzleOf('GGGG...... GGG...GGGG', 'TIO', 'lines', 2, 2, { rules: RULE_SETS.league });
  const read = (changes = {}) => {
    const query = new URLSearchParams(writePuzzleQuery(PUZZLE));
    for (const [name, value] of Object.entries(changes)) query.set(name, value);
    return readPuzzleQuery(query);
  };
  const packed = (board) =>
    packSetup({
      mode: 'practice',
      rules: RULE_SETS.modern,
      seed: 0,
      position: { board, queue: '', hold: null },
    });

  test('holds the position, the rules and the goal', () => {
    expect(read()).toEqual(PUZZLE);
  });

  test('made from a game has the pieces that the game would have dealt', () => {
    const game = createGame({ mode: 'practice', rules: RULE_SETS.modern, seed: 5 });
    const before = structuredClone(game);
    const { queue } = puzzleFrom(game, { name: 'lines', count: 4, pieces: 15 }).position;
    expect([queue.length, queue.slice(0, 7), new Set(queue.slice(7, 14)).size]).toEqual([
      16,
      game.queue.join(''),
      7,
    ]);
    expect(game).toEqual(before);
  });

  test.each([
    [{ goal: 'constructor' }, 'goal'],
    [{ goal: '' }, 'goal'],
    [{ count: '21' }, 'count'],
    [{ count: '1.5' }, 'count'],
    [{ pieces: '16' }, 'pieces'],
    [{ pieces: '0' }, 'pieces'],
    [{ pieces: '' }, 'pieces'],
    [{ position: '' }, 'empty'],
    [{ position: packed([]).slice(0, -9) }, 'altered'],
    [{ position: 'A'.repeat(32_001) }, 'tooLarge'],
    [{ position: packed(Array(21).fill('G.........')) }, 'tooTall'],
    [{ position: packed(['IIII......']), goal: 'dig' }, 'noGarbage'],
  ])('is refused with the cause (%#)', (changes, fault) => {
    expect(() => read(changes)).toThrow(expect.objectContaining({ fault }));
  });
});

describe('dates and streaks', () => {
  const days = (...dates) => dates.map((date) => readDay(`2027-03-${date}`));
  const streaksAt = (time, ...dates) => streaksOf(days(...dates), new Date(time));

  test.each([
    ['Pacific/Kiritimati', '2027-03-15'],
    ['America/New_York', '2027-03-14'],
    ['Pacific/Pago_Pago', '2027-03-13'],
  ])('today is the date of the calendar in %s', (zone, date) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(writeDay(localDay(new Date('2027-03-14T10:30Z')))).toBe(date);
  });

  test('only a real date is read', () => {
    expect(['2027-02-30', '2027-13-01', '2027-1-1', 'today', ''].map(readDay)).toEqual(Array(5).fill(null));
    expect(writeDay(readDay('2028-02-29'))).toBe('2028-02-29');
  });

  test('a skipped day ends a streak, which stays the best', () => {
    expect(streaksAt('2027-03-15T18:00Z', 10, 11, 12, 14, 15)).toEqual({ current: 2, best: 3 });
    expect(streaksAt('2027-03-15T18:00Z')).toEqual({ current: 0, best: 0 });
  });

  test('a streak lasts until the next date is over everywhere', () => {
    expect(streaksAt('2027-03-14T11:59Z', 11, 12).current).toBe(2);
    expect(streaksAt('2027-03-14T12:00Z', 11, 12).current).toBe(0);
  });

  test('a day that was solved under a wrong clock does not end the true streak', () => {
    expect(streaksAt('2027-03-12T18:00Z', 11, 12, 30).current).toBe(2);
  });
});
