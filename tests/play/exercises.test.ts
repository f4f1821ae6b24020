import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/coach/lessons/index.ts';
import { boardOf, createRandom } from '../../src/game/index.ts';
import { KEY_PRESETS } from '../../src/input/index.ts';
import { bookmarkAt } from '../../src/play/exercises/bookmark.ts';
import { ExerciseSession } from '../../src/play/exercises/exercise-session.ts';
import { adviceFor, isBeginners } from '../../src/play/results/help/advice.ts';
import { drillSet, lessonSet, openerSet, starsOf } from '../../src/screens/learn/sets.ts';
import { play, setUp } from '../game/helpers.ts';
import { FakeShell } from '../support/fake-shell.ts';
import { stubTabStorage } from '../support/fake-tab.ts';

const lesson = (name) => lessonSet(LESSONS.find((each) => each.name === name));
const HELD = { slideLeft: 'left', slideRight: 'right', sonic: 'soft' };

async function open(set, bookmarks?) {
  const shell = new FakeShell();
  const session = shell.open(new ExerciseSession(shell, set, bookmarks));
  /** Lets time pass, and lets the stage and the guide answer. */
  const wait = async (ms) => {
    for (let n = 0; n < ms; n += 100) {
      await shell.compile();
      shell.wait(100, 50);
    }
    await Promise.resolve();
  };
  const press = async (...moves) => {
    for (const move of moves) {
      const [key] = KEY_PRESETS.standard[HELD[move] ?? move] ?? [move];
      shell.key(key, true);
      if (HELD[move]) await wait(1200);
      shell.key(key, false);
      await wait(100);
    }
  };
  /** Plays to the end as a player would who presses only what the card shows. */
  const followHints = async () => {
    for (let n = 0; n < 500 && session.phase.value !== 'over'; n++)
      await press(session.route.value?.[0] ?? 'KeyH');
  };
  await wait(200);
  return { shell, session, wait, press, followHints, game: () => session.attempt.value.game };
}

test.each(LESSONS.slice(0, -1))(
  'the lesson $name is finished by the keys that it shows',
  async ({ name }) => {
    const { session, followHints } = await open(lesson(name));
    await followHints();
    expect(session.results.value.map(({ misses }) => misses)).toEqual(Array(session.set.rounds).fill(0));
  },
);

describe('a miss', () => {
  test('is named, and its piece comes again', async () => {
    const { session, press, wait, game } = await open(lesson('turning'));
    const board = boardOf(game().well);
    await press('hard', 'hard');
    expect([session.note.value.miss, game().pieces]).toEqual(['misplaced', 1]);
    await wait(600);
    expect([boardOf(game().well), game().piece.type]).toEqual([board, 'J']);
  });

  test('that uses up the pieces starts the round over', async () => {
    const { session, press, wait, game } = await open(lesson('preview'));
    await press('hard', 'hard');
    expect(session.note.value.miss).toBe('outOfPieces');
    await wait(1500);
    expect([game().pieces, session.round.value]).toEqual([0, 0]);
  });

  test('in finesse comes with the shortest keys', async () => {
    const { session, press } = await open(lesson('walls'));
    await press('left', 'left', 'left', 'left', 'hard');
    expect(session.note.value).toEqual({ miss: 'finesse', keys: ['slideLeft'] });
  });

  test('ends a survival drill, and a later round is then not dealt', async () => {
    const { session, press, wait } = await open(drillSet('timed', createRandom(1)));
    await wait(3000);
    await press(...Array(15).fill('hard'));
    expect(session.phase.value).toBe('over');
    expect(starsOf(session.set, session.results.value)).toBe(0);
    session.restart();
    expect([session.phase.value, session.results.value]).toEqual(['countdown', []]);
  });
});

describe('the move', () => {
  test('is shown after two misses', async () => {
    const { session, press, wait } = await open(lesson('turning'));
    await press('hard');
    await wait(1000);
    expect(session.route.value).toBe(null);
    await press('hard');
    await wait(1000);
    expect(session.route.value).toEqual(['cw', 'left', 'hard']);
  });

  test('is shown to a player who waits, but not for time spent in a pause', async () => {
    const { session, press, wait } = await open(lesson('turning'));
    await press('pause');
    await wait(20_000);
    await press('pause');
    await wait(10_000);
    expect(session.hint.value).toBe(null);
    await wait(3000);
    expect(session.hint.value.type).toBe('J');
  });

  test('takes back a piece that has spoiled the solution, but only when it is asked for', async () => {
    const { session, press, wait, game } = await open(lesson('preview'));
    await press('hard');
    await wait(13_000);
    expect([game().pieces, session.note.value.miss]).toEqual([1, 'deadEnd']);
    await press('KeyH');
    expect([game().pieces, session.hint.value.type]).toEqual([0, 'J']);
  });

  test('is dropped if it arrives after the piece has locked', async () => {
    let resolve = (_piece) => {};
    const promise = new Promise((done) => {
      resolve = done;
    });
    const { session, press, wait } = await open({ ...lesson('preview'), guide: () => promise });
    await press('KeyH', 'hard');
    resolve(session.attempt.value.exercise.solution[1]);
    await wait(100);
    expect(session.hint.value).toBe(null);
  });
});

test('taking back undoes a hold first, and then a piece', async () => {
  const { press, game } = await open(lesson('preview'));
  await press('hard', 'hold', 'Backspace');
  expect([game().pieces, game().hold]).toEqual([1, null]);
  await press('Backspace', 'Backspace');
  expect([game().pieces, game().piece.type]).toEqual([0, 'J']);
});

test('the menu key leads back to the path', async () => {
  const { shell, press } = await open(lesson('first'));
  await press('menu');
  expect(shell.go).toHaveBeenCalledExactlyOnceWith('learn');
});

test('an opener alternates its sides, and earns two stars with the guide', async () => {
  const slots = [];
  const { session, followHints } = await open({
    ...openerSet('tki', 'both', true, createRandom(2)),
    onSolved: () => slots.push(session.attempt.value.lastLock.piece.x),
  });
  await followHints();
  expect(slots).toEqual([1, 6, 1, 6]);
  expect(starsOf(session.set, session.results.value)).toBe(2);
});

test('Restart deals a drill’s round anew', async () => {
  const { session, press } = await open(drillSet('perfects', createRandom(1)));
  const { position } = session.attempt.value.exercise;
  await press('restart');
  expect(session.attempt.value.exercise.position).not.toEqual(position);
});

describe('a set that was left', () => {
  beforeEach(() => void stubTabStorage());
  const openAt = (entry, set) => open(set, bookmarkAt(entry));

  test('goes on at its step with its pieces, and starts over when it is opened anew', async () => {
    const first = await openAt('a', lesson('flat'));
    while (first.session.round.value === 0 || first.game().pieces === 0)
      await first.press(first.session.route.value?.[0] ?? 'KeyH');
    first.session.close();
    const { session, game, followHints } = await openAt('a', lesson('flat'));
    expect([session.round.value, boardOf(game().well)]).toEqual([1, boardOf(first.game().well)]);
    await followHints();
    expect(session.results.value.filter(({ solved }) => solved)).toHaveLength(session.set.rounds);
    expect((await openAt('b', lesson('flat'))).session.round.value).toBe(0);
  });

  test('keeps its misses and its help, also if the page was only hidden', async () => {
    const first = await openAt('a', lesson('turning'));
    await first.press('KeyH', 'hard');
    first.session.interrupt();
    const { session, game, followHints } = await openAt('a', lesson('turning'));
    expect(game().pieces).toBe(0);
    await followHints();
    expect(session.results.value[0]).toMatchObject({ misses: 1, helped: true });
  });

  test('just as a step was solved goes on with the next', async () => {
    const first = await openAt('a', lesson('first'));
    await first.press('hard');
    first.session.stop();
    const { session } = await openAt('a', lesson('first'));
    expect([first.session.round.value, session.round.value, session.results.value.length]).toEqual([0, 1, 1]);
  });

  test('at its results shows them again, and is not counted again', async () => {
    const onSolved = vi.fn();
    const setOf = (seed) => ({ ...openerSet('mko', 'both', true, createRandom(seed)), rounds: 1, onSolved });
    const first = await openAt('a', setOf(1));
    await first.followHints();
    first.session.stop();
    const { session } = await openAt('a', setOf(2));
    expect([session.phase.value, session.results.value]).toEqual(['over', first.session.results.value]);
    expect(onSolved).toHaveBeenCalledOnce();
  });
});

describe('a beginner', () => {
  const gameOf = (script, more = {}) => {
    const game = setUp({ queue: 'I'.repeat(20), ...more });
    play(game, script);
    return game;
  };

  test('is known by a slow game of some length', () => {
    const slowly = (pieces) => '+1500 hard '.repeat(pieces);
    expect(
      [slowly(10), slowly(9), '+900 hard '.repeat(10)].map((script) => isBeginners(gameOf(script))),
    ).toEqual([true, false, false]);
  });

  test('is sent to the most basic lesson that the game calls for, and that is not finished', () => {
    expect(adviceFor(gameOf('hard'), [])).toBe('first');
    const holed = gameOf('hard', { board: 'GGG....GGG GGGGGGGGG. G.......GG' });
    expect(adviceFor(holed, [])).toBe('holes');
    expect(adviceFor(holed, ['holes', 'flat'])).toBe('quad');
    expect(adviceFor(holed, ['holes', 'flat', 'quad', 'spinDouble'])).toBe('drills');
  });
});
