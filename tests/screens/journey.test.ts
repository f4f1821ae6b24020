import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { courseOf, shortCourse } from '../../src/game/rules/stages.ts';
import { FINALE_MS } from '../../src/play/journey/course-presenter.ts';
import { PRELOAD_TIMEOUT_MS } from '../../src/play/journey/world-tour.ts';
import { startPointOf } from '../../src/screens/journey/addresses.ts';
import { JourneySession } from '../../src/screens/journey/journey-session.ts';
import { Progress } from '../../src/screens/journey/progress.ts';
import { JourneyGame } from '../../src/screens/kiosk/games/journey-game.tsx';
import { ReplaySession } from '../../src/screens/replay/replay-session.ts';
import { TouringSession } from '../../src/screens/solo/touring-session.tsx';
import { storedJourney } from '../../src/storage/journey-progress.ts';
import { FakeShell } from '../support/fake-shell.ts';
import { botFor, fillWell, recordJourney } from '../support/journey.ts';

// The kiosk's views need a page as they load.
vi.mock('../../src/play/session-view.tsx', () => ({}));

const FIXTURE = readFileSync('tests/fixtures/journey-v1.json', 'utf8');

function storageWith(text?) {
  const items = new Map(text ? [['stackglow.journey', text]] : []);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const onError = vi.fn();
  return { items, onError, open: () => new Progress(storedJourney(onError, () => storage)) };
}

function createShell() {
  const shell = new FakeShell();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const look = { theme: 'blossom', particles: 1 };
  Object.assign(shell.stage, {
    look,
    particles: 1,
    framing: { width: 16, height: 9 },
    sparks: { add: vi.fn() },
  });
  shell.sound.secondsToNextBar.mockReturnValue(2);
  return shell;
}

async function prepare(shell) {
  await shell.compile();
  await vi.advanceTimersByTimeAsync(0);
}

/** Opens a session, and plays its countdown. `playTo` lets a bot play until a count of lines. */
async function begin(shell, session) {
  shell.open(session);
  await prepare(shell);
  shell.wait(3000, 100);
  const run = session.presenter.seats[0].source;
  const bot = botFor(run);
  const playTo = (lines) => {
    while (run.game.lines < lines && !run.game.end) {
      bot.update(run.game.time + 100);
      shell.wait(100, 100);
    }
  };
  return { shell, session, run, playTo };
}

async function setOut(difficulty = 'gentle', stage = 0) {
  const [shell, storage] = [createShell(), storageWith()];
  return {
    storage,
    ...(await begin(shell, new JourneySession(shell, { difficulty, stage }, storage.open(), {}))),
  };
}

const onShow = ({ preferences, sound, stage }) => ({
  world: preferences.gameTheme.value,
  music: sound.overrideMusic.mock.lastCall[0],
  intensity: stage.mood.intensity,
});

describe('a Journey', () => {
  test('changes its speed, music and scenery together, and travels on with a grade', async () => {
    const { shell, session, run, playTo, storage } = await setOut();
    const { legs } = courseOf('gentle');
    expect(onShow(shell)).toEqual({
      world: 'nebula',
      music: { track: 'afterglow', movement: 'calm' },
      intensity: -1,
    });
    playTo(legs[1].until);
    expect(onShow(shell)).toMatchObject({ music: { movement: 'surge' }, intensity: 1 });
    expect([run.game.level, shell.stage.travel.mock.calls]).toEqual([4, []]);
    playTo(legs[2].until);
    expect(onShow(shell)).toMatchObject({
      world: 'outrun',
      music: { track: 'voltage', movement: 'flowing' },
    });
    expect(shell.stage.travel.mock.calls).toEqual([[2]]);
    const { world, grade } = session.trip.value.course.announcement.value;
    expect([world, storage.open().current.value.grades.gentle]).toEqual(['nebula', { nebula: grade }]);
    session.stop();
    expect(onShow(shell)).toEqual({ world: null, music: null, intensity: 0 });
  });

  test('ends with a finale, and a run from a later world sets no best', async () => {
    const { shell, session, playTo } = await setOut('gentle', 9);
    playTo(Infinity);
    expect([session.phase.value, onShow(shell).music.movement]).toEqual(['over', 'ending']);
    expect(session.cameraCue).not.toBeNull();
    shell.wait(FINALE_MS, 100);
    expect(shell.stage.sparks.add).toHaveBeenCalled();
    expect(session.cameraCue).toBeNull();
    expect(shell.stored).toMatchObject([
      { record: { mode: 'journey', difficulty: 'gentle', end: 'goal', ranked: false } },
    ]);
  });

  test('announces a rescue, and asks before a key throws the run away', async () => {
    const { shell, session, run, playTo } = await setOut('bold');
    playTo(1);
    fillWell(run);
    shell.wait(10);
    const { course } = session.trip.value;
    expect([course.announcement.value.type, course.rescuesLeft.value]).toEqual(['rescue', 2]);
    shell.tap('KeyR');
    expect([session.phase.value, session.question.value, shell.stored]).toEqual(['paused', 'restart', []]);
  });

  test('asks once before Back throws the run away, and not before its first line', async () => {
    const { session, playTo } = await setOut();
    expect(session.askBeforeLeaving()).toBe(false);
    playTo(1);
    expect([session.askBeforeLeaving(), session.phase.value, session.question.value]).toEqual([
      true,
      'paused',
      'menu',
    ]);
    expect(session.askBeforeLeaving()).toBe(false);
  });

  test('waits only so long for a world, and then asks for all that are left', async () => {
    const shell = createShell();
    shell.stage.preload.mockReturnValue(new Promise(() => {}));
    const session = shell.open(new JourneySession(shell, { difficulty: 'bold', stage: 7 }, {}, {}));
    await prepare(shell);
    shell.wait(4000, 100);
    expect(session.phase.value).toBe('countdown');
    await vi.advanceTimersByTimeAsync(PRELOAD_TIMEOUT_MS);
    expect(shell.stage.preload).toHaveBeenLastCalledWith(['warp', 'blossom', 'eclipse']);
    // A world that is linked late in the countdown stalls one frame.
    shell.wait(9000, 9000);
    expect([session.phase.value, session.trip.value.game.time]).toEqual(['playing', 0]);
  });

  test('that is left while its worlds load asks for no more of them', async () => {
    const shell = createShell();
    shell.open(new JourneySession(shell, { difficulty: 'bold', stage: 0 }, {}, {})).stop();
    await prepare(shell);
    expect(shell.stage.preload).not.toHaveBeenCalled();
  });
});

test('a replay travels as it plays, and a seek goes straight to its world and music', async () => {
  const shell = createShell();
  const session = shell.open(new ReplaySession(shell, recordJourney(shortCourse()).replay, false));
  await prepare(shell);
  session.seek(session.length - 1);
  expect(onShow(shell)).toMatchObject({ world: 'eclipse', music: { track: 'corona' } });
  session.seek(0);
  expect([onShow(shell).world, shell.stage.travel.mock.calls]).toEqual(['nebula', []]);
  shell.wait(session.length + 100, 100);
  expect([onShow(shell).music.movement, shell.stage.travel.mock.calls.length]).toEqual(['ending', 2]);
  session.stop();
  expect(onShow(shell)).toEqual({ world: null, music: null, intensity: 0 });
});

test('the kiosk’s short form ends with its grades and a score, and stores nothing', async () => {
  const shell = createShell();
  const profile = shell.preferences.current.value.controls.solo;
  const { session, run, playTo } = await begin(shell, new JourneyGame(shell, profile, Infinity));
  playTo(Infinity);
  expect(session.outcome).toMatchObject({
    reason: expect.stringMatching(/^\w · \w · \w$/),
    marks: [run.game.score],
  });
  session.stop();
  expect([onShow(shell).world, shell.stored]).toEqual([null, []]);
});

test('a touring Marathon goes on from the player’s own world with each level', async () => {
  const shell = createShell();
  const { session, playTo } = await begin(shell, new TouringSession(shell, 'marathon', {}));
  const worlds = [0, 10, 20].map((lines) => {
    playTo(lines);
    return shell.preferences.gameTheme.value;
  });
  expect(worlds).toEqual(['blossom', 'eclipse', 'nebula']);
  session.stop();
  expect(shell.preferences.gameTheme.value).toBeNull();
});

describe('progress', () => {
  test('of version 1 opens whole, and keeps each world’s best grade', () => {
    const { open, items } = storageWith(FIXTURE);
    const progress = open();
    expect([progress.reached, progress.nextAt('bold'), progress.nextAt('fierce')]).toEqual([4, 1, 0]);
    progress.addGrade('gentle', 'outrun', 'C');
    expect(JSON.parse(items.get('stackglow.journey'))).toEqual(JSON.parse(FIXTURE));
    progress.addGrade('gentle', 'aurora', 'B');
    expect(open().current.value.grades.gentle.aurora).toBe('B');
  });

  test('of a newer version is left as it is', () => {
    const newer = FIXTURE.replace('"version": 1', '"version": 2');
    const { open, items, onError } = storageWith(newer);
    open().addGrade('bold', 'nebula', 'S');
    expect([items.get('stackglow.journey'), onError.mock.lastCall]).toEqual([newer, ['newer']]);
  });

  test.each([
    ['', '', { difficulty: 'bold', stage: 0, errors: [] }],
    ['Ember', 'difficulty=fierce', { difficulty: 'fierce', stage: 4, errors: [] }],
    ['eclipse', '', { stage: 4, errors: [expect.stringContaining('not reached')] }],
    ['mars', '', { stage: 0, errors: [expect.stringContaining('mars')] }],
    [
      '',
      'difficulty=easy',
      { difficulty: 'bold', errors: [expect.stringContaining('gentle, bold, fierce')] },
    ],
  ])('decides where #/journey/%s?%s begins', (argument, query, startPoint) => {
    const route = { argument, query: new URLSearchParams(query) };
    expect(startPointOf(route, storageWith(FIXTURE).open())).toMatchObject(startPoint);
  });
});
