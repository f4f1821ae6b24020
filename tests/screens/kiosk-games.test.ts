import { expect, test, vi } from 'vitest';
import { KioskData } from '../../src/screens/kiosk/data/kiosk-data.ts';
import { defaultKioskSettings } from '../../src/screens/kiosk/data/settings.ts';
import { MatchGame, matchPlan } from '../../src/screens/kiosk/games/well-games.tsx';
import { DuelDemo, REPLAY_SECONDS } from '../../src/screens/kiosk/steps/demos.ts';
import { Result } from '../../src/screens/kiosk/steps/result.tsx';
import { menuInputOf } from '../../src/screens/kiosk/stick.ts';
import { FakeShell } from '../support/fake-shell.ts';

// The games' views need a page as they load.
vi.mock('../../src/play/session-view.tsx', () => ({}));

const { controls } = defaultKioskSettings();

/** Two players drop this many pieces each, and then the operator's limit ends their game. */
async function outcomeAtLimit(mode, drops) {
  const shell = new FakeShell();
  const profiles = [controls.left, controls.right];
  const game = shell.open(new MatchGame(shell, matchPlan(mode, profiles, []), 5000));
  await shell.compile();
  shell.wait(3000);
  for (let n = 0; n < Math.max(...drops); n++) {
    shell.wait(300);
    for (const side of [0, 1]) if (n < drops[side]) shell.tap(profiles[side].keys.hard[0]);
  }
  shell.wait(5000);
  return game.outcome;
}

async function resultOf(mode, outcome) {
  const store = { settings: defaultKioskSettings, scores: () => [], changeScores() {} };
  const data = await KioskData.open(store);
  const result = new Result(
    {
      data,
      shell: new FakeShell(),
      visit: { initials: [] },
      venue: { post: () => null },
      get scores() {
        return data.scores.value;
      },
    },
    mode,
    outcome,
  );
  return { result, scores: () => data.scores.value };
}

test.each([
  ['versus', [0, 0], 'Draw', 'the stacks are level'],
  ['versus', [3, 3], 'Draw', 'the stacks are level'],
  ['versus', [1, 5], 'Player 1', 'the lower stack wins'],
  ['versus', [5, 1], 'Player 2', 'the lower stack wins'],
  ['duel', [0, 0], 'Draw', 'the scores are level'],
  ['duel', [5, 1], 'Player 1', 'the higher score wins'],
])('%s with %j pieces at the time limit: %s, as %s', async (mode, drops, headline, reason) => {
  const outcome = await outcomeAtLimit(mode, drops);
  expect(outcome.headline).toContain(headline);
  expect(outcome.reason).toContain(reason);
});

test('the loser of a Versus is not in its table, even with the higher score', async () => {
  const outcome = await outcomeAtLimit('versus', [1, 5]);
  expect(outcome.marks[1]).toBeGreaterThan(outcome.marks[0]);
  const { scores } = await resultOf('versus', outcome);
  expect(scores().map(({ mark }) => mark)).toEqual([outcome.marks[0]]);
});

test.each([
  ['B O B', 'BOB'],
  ['B O B Enter', 'BOB'],
  // C and X are the game's controls, and turn out to have been typed.
  ['C A T', 'CAT'],
  ['M A X', 'MAX'],
  ['J O X Backspace I M', 'JIM'],
  // A cabinet whose buttons are wired as the letters Z and X.
  ['ArrowDown Z ArrowDown ArrowDown X Z', 'BCA'],
])('the keys %s sign %s', async (keys, name) => {
  const { result, scores } = await resultOf('blitz', { headline: '', marks: [900] });
  for (const key of keys.split(' ')) {
    const press = { device: 'keys', pad: 0, control: key.length === 1 ? `Key${key}` : key, down: true };
    result.steer(menuInputOf(press, controls), press);
  }
  expect(scores()).toMatchObject([{ name }]);
});

test('the attract loop’s duel has no replay if nothing happened in it', async () => {
  const shell = new FakeShell();
  const duel = shell.open(new DuelDemo(shell));
  await shell.compile();
  duel.stop();
  expect(duel.bestMoment).toBeNull();
});

test('the attract loop’s duel replays its knock-out', async () => {
  const shell = new FakeShell();
  const duel = shell.open(new DuelDemo(shell));
  await shell.compile();
  shell.wait(4000);
  const { source } = duel.presenter.seats[0];
  source.apply({ type: 'forfeit', at: source.game.time });
  shell.wait(100);
  duel.stop();

  const replay = shell.open(duel.bestMoment);
  const fallen = () => replay.presenter.seats.map(({ source }) => source.game.end !== null);
  expect(fallen()).toEqual([false, false]);
  shell.wait(REPLAY_SECONDS * 1000);
  expect(fallen()[0]).toBe(true);
});
