import { expect, test } from 'vitest';
import { COACH_CALLS } from '../../src/coach/calls.ts';
import { readDay } from '../../src/coach/puzzles/index.ts';
import { pictureOf } from '../../src/coach/solver/index.ts';
import { RULE_SETS } from '../../src/game/index.ts';
import { ExerciseSession } from '../../src/play/exercises/exercise-session.ts';
import { PuzzleHistory } from '../../src/play/puzzles/history.ts';
import { PracticeSession } from '../../src/screens/practice/practice-session.ts';
import { PuzzleSet } from '../../src/screens/puzzle/puzzle-set.ts';
import { storedPuzzleResults } from '../../src/storage/puzzle-results.ts';
import { FakeShell } from '../support/fake-shell.ts';

const answered = () => new Promise((resolve) => setTimeout(resolve));

function historyAt(time, kept = new Map(), errors = []) {
  const storage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  };
  const item = storedPuzzleResults(
    (error) => errors.push(error),
    () => storage,
  );
  return new PuzzleHistory(item, () => new Date(time));
}

test('a streak is stored, and a late solve or a second one changes nothing in it', () => {
  const kept = new Map();
  const day = readDay('2027-03-10');
  historyAt('2027-03-10T20:00Z', kept).noteSolved(day);
  historyAt('2027-03-11T20:00Z', kept).noteHelped(day + 1);
  const history = historyAt('2027-03-11T21:00Z', kept);
  for (const solved of [day - 1, day, day + 1]) history.noteSolved(solved);
  history.noteHelped(day);
  expect(history.streaks).toEqual({ current: 2, best: 2 });
  expect(JSON.parse(kept.get('stackglow.puzzles'))).toEqual({
    format: 'stackglow-puzzles',
    version: 1,
    days: {
      '2027-03-09': { solved: 'late' },
      '2027-03-10': { solved: 'onTime' },
      '2027-03-11': { solved: 'onTime', helped: true },
    },
  });
});

test('a damaged history is set aside, and not overwritten', () => {
  const [kept, errors] = [new Map([['stackglow.puzzles', '{"format":']]), []];
  historyAt('2027-03-10T20:00Z', kept, errors).noteSolved(readDay('2027-03-10'));
  expect([errors, kept.get('stackglow.puzzles.damaged.1')]).toEqual([['damaged'], '{"format":']);
});

async function openPuzzle(queue) {
  const shell = new FakeShell();
  const heard = [];
  const position = { board: ['GGGG....GG', 'GGGG....GG'], queue, hold: null };
  const puzzle = {
    position,
    rules: RULE_SETS.modern,
    seed: 0,
    goal: { name: 'perfect', count: 1, pieces: 2 },
  };
  const set = new PuzzleSet(puzzle, COACH_CALLS, {
    onHelped: () => heard.push('helped'),
    onSolved: () => heard.push('solved'),
  });
  const session = shell.open(new ExerciseSession(shell, set));
  await set.prove();
  await shell.compile();
  shell.wait(100);
  const press = async (...keys) => {
    for (const key of keys) {
      shell.tap(key);
      shell.wait(200);
      await answered();
    }
  };
  return { session, heard, press };
}

test("a puzzle's hint goes on from the player's own move", async () => {
  for (const [keys, x] of [
    [[], 6],
    [['ArrowRight', 'ArrowRight'], 4],
  ]) {
    const { session, press } = await openPuzzle('OOT');
    await press(...keys, 'Space', 'KeyH');
    expect(session.hint.value).toMatchObject({ type: 'O', x, y: 0 });
  }
});

test('a hint takes back a move that leads nowhere', async () => {
  const { session, heard, press } = await openPuzzle('OOT');
  await press('ArrowRight', 'Space', 'KeyH');
  expect(session.standing.value.placed).toEqual([]);
  await press('Space', 'ArrowRight', 'ArrowRight', 'Space');
  expect([session.phase.value, heard[0], heard.at(-1)]).toEqual(['over', 'helped', 'solved']);
});

test('a puzzle without a solution offers no hint', async () => {
  const { session, heard, press } = await openPuzzle('SZT');
  await press('Space', 'KeyH');
  expect([session.standing.value.placed.length, heard]).toEqual([1, []]);
});

function openPractice(position, coach = COACH_CALLS) {
  const shell = new FakeShell();
  const setup = { mode: 'practice', rules: RULE_SETS.modern, seed: 1, position, gravity: false };
  const state = { start: { setup, ownRules: false, piecesChosen: true }, steps: [] };
  const session = shell.open(
    new PracticeSession(
      shell,
      state,
      () => {},
      () => coach,
    ),
  );
  return { shell, session, outlined: () => shell.wells.setHint.mock.lastCall[1] };
}

test('Practice outlines the next piece of a perfect clear, also after a hold, until it is turned off', async () => {
  const { shell, session, outlined } = openPractice({
    board: ['GGGG....GG', 'GGGG....GG'],
    queue: 'TOO',
    hold: null,
  });
  shell.handlePress({ device: 'pad', pad: 0, control: 'button6', down: true, time: shell.time });
  session.play();
  await shell.compile();
  shell.wait(100);
  await answered();
  expect(session.finder.finding.value).toMatchObject({
    certain: true,
    clear: { steps: [{ holds: true }, { holds: false }] },
  });
  shell.tap('KeyC');
  await answered();
  expect([session.finder.finding.value.clear.steps[0].holds, outlined().type]).toEqual([false, 'O']);
  shell.tap('KeyG');
  expect([session.finder.finding.value, outlined()]).toEqual([null, null]);
});

test('a clear that needs unseen pieces comes with its chance, and positions that pass are not searched', async () => {
  const chances = [];
  const perfectClearChance = (request) => chances.push(request) && COACH_CALLS.perfectClearChance(request);
  const { session } = openPractice(undefined, { ...COACH_CALLS, perfectClearChance });
  session.setFindsClears(true);
  session.change({ board: ['GGGG......'] });
  session.change({
    board: ['GG........', 'GG........', 'GGGGG.....', 'GGGGGGG...'],
    queue: 'SZOSZOITLJSZOI',
  });
  await answered();
  expect(chances).toHaveLength(1);
  expect(session.finder.finding.value).toMatchObject({
    certain: false,
    masks: { length: 4 },
    chance: { tried: expect.any(Number) },
  });
});

test("a clear's picture splits a piece around the row that is cleared before it", () => {
  const masks = [0b1111111100, 0b1111000000 | 0b11, 0b1111111100];
  const steps = [
    { type: 'I', orientation: 0, x: 2, y: -1 },
    { type: 'O', orientation: 0, x: 0, y: 0 },
  ];
  expect(pictureOf(masks, { rows: 3, steps: steps.map((piece) => ({ piece })) })[1].cells).toEqual([
    [0, 0],
    [1, 0],
    [0, 2],
    [1, 2],
  ]);
});
