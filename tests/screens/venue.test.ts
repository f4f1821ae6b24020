import { expect, test, vi } from 'vitest';
import { KIOSK_MODES } from '../../src/net/arcade/modes.ts';
import { isRace } from '../../src/net/arcade/scores.ts';
import { featureAfter, featuresOf } from '../../src/screens/scores/features.ts';
import { checkGame } from '../../src/server/venue/check-game.ts';
import { openKiosk } from '../support/fake-kiosk.ts';
import { MemoryVenueStore } from '../support/venue.ts';

vi.mock('../../src/screens/jump/jump-presenter.ts', () => ({
  JumpPresenter: class {
    show() {}
    frame() {}
    stop() {}
  },
}));

const DAY = 86_400_000;
const sharedScore = (mode, mark, date, entry = `${mode} ${mark}`) => ({
  id: date + mark,
  entry,
  mode,
  mark,
  date,
  name: 'FAR',
});

/** A paired kiosk that offers one mode, and whose server does not answer. */
async function openPaired(mode, settings = {}, scores = []) {
  const venueDisk = new MemoryVenueStore();
  venueDisk.stored = {
    version: 1,
    secret: 'a'.repeat(32),
    name: 'Left',
    address: 'http://192.0.2.1:45454/',
    scores,
  };
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError()));
  const cabinet = await openKiosk({ modes: [mode], beginner: false, ...settings }, { venueDisk });
  const queued = () => [...venueDisk.queue.values()];
  async function start() {
    while (cabinet.step() !== 'Play') cabinet.press('Enter');
    await cabinet.countDown();
  }
  return { ...cabinet, queued, start };
}

test.each(KIOSK_MODES)('a game of %s waits on the disk in a form that the server takes', async (mode) => {
  const { shell, press, start, queued, data } = await openPaired(mode, { timeLimit: 4 });
  await start();
  // Against a bot that never moves, only an empty well draws a Versus.
  if (mode !== 'versus') press('Space Space');
  else shell.key('ArrowDown', true);
  shell.wait(200);
  shell.key('ArrowDown', false);
  shell.wait(8000, 100);
  const [game] = queued();
  expect(game.scores.map(({ id }) => id)).toEqual(data.scores.value.map(({ id }) => id));
  // The limit leaves a race unfinished.
  expect(checkGame(game)).toHaveLength(isRace(mode) ? 0 : 1);
});

test.each([
  [true, 'KeyF KeyU KeyK', '---', false],
  [true, 'KeyF KeyU KeyK Enter', '---', false],
  [true, 'KeyF KeyU KeyK Enter KeyB KeyO KeyB Enter', 'BOB', true],
  [false, 'KeyF KeyU KeyK Enter', 'FUK', true],
])('with the filter %s the keys %s sign %s', async (filterInitials, keys, name, isDone) => {
  const { kiosk, press, start, topOut, queued, data } = await openPaired('blitz', { filterInitials });
  await start();
  topOut();
  press(keys);
  expect([data.scores.value[0].name, queued()[0].scores[0].name, kiosk.step.betweenGames]).toEqual([
    name,
    name,
    isDone,
  ]);
  expect(kiosk.step.posting.link).toBe(`http://192.0.2.1:45454/#/replay?entry=${queued()[0].id}`);
});

test("a double press on the last initial leaves the replay's code on screen", async () => {
  const { shell, press, start, topOut, step } = await openPaired('blitz');
  await start();
  topOut();
  press('KeyB KeyO KeyB Enter Enter');
  expect(step()).toBe('Result');
  shell.wait(600, 100);
  press('Enter');
  expect(step()).toBe('Choose');
});

test("a score that the venue's table has no place for asks for no initials, and is posted all the same", async () => {
  const better = Array.from({ length: 10 }, (_, n) => sharedScore('blitz', 90_000 + n, Date.now()));
  const { kiosk, start, topOut, queued } = await openPaired('blitz', {}, better);
  await start();
  topOut();
  expect([kiosk.step.betweenGames, queued()[0].scores.length]).toEqual([true, 1]);
});

test("the television shows each mode's record and then today's best, and goes on when a score is removed", () => {
  const now = Date.now();
  const scores = [
    sharedScore('sprint', 50, now),
    sharedScore('sprint', 60, now - DAY),
    sharedScore('blitz', 900, now - DAY),
    sharedScore('blitz', 700, now),
    sharedScore('blitz', 600, now),
  ];
  const nameOf = ({ score, as }) => `${score.entry} ${as}`;
  const features = featuresOf(scores, now);
  expect(features.map(nameOf)).toEqual(['sprint 50 record', 'blitz 900 record', 'blitz 700 bestToday']);
  expect([featureAfter(features, features[2], 1), featureAfter(features, features[0], -1)]).toEqual([
    features[0],
    features[2],
  ]);
  expect(nameOf(featureAfter(featuresOf(scores.toSpliced(2, 1), now), features[1], 0))).toBe(
    'blitz 700 record',
  );
  expect(featuresOf(scores, now, 'dig')).toEqual([]);
});
