import { expect, test } from 'vitest';
import { createGame, RULE_SETS } from '../../src/game/index.ts';
import { MatchSession } from '../../src/play/match/match-session.ts';
import { planFor } from '../../src/play/match/plan.ts';
import { RoundPresenter } from '../../src/play/round-presenter.ts';
import { readOptions } from '../../src/shell/options.ts';
import { FakeShell } from '../support/fake-shell.ts';

async function openSeries(first = 2) {
  const shell = new FakeShell();
  const session = shell.open(new MatchSession(shell, planFor(shell, { players: 2, first, seed: 7 })));
  const play = async () => {
    await shell.compile();
    shell.wait(session.plan.countdown);
  };
  const leftLoses = () => {
    const [drop] = session.plan.humans[0].keys.hard;
    for (let n = 0; n < 30 && session.live; n++) {
      shell.wait(300);
      shell.tap(drop);
    }
  };
  await play();
  const wins = () => session.presenter.seats.map(({ panel }) => panel.wins.value.won);
  return { shell, session, play, leftLoses, wins };
}

test('a series goes from round to round by itself, and is stored once, whole', async () => {
  const { shell, session, play, leftLoses, wins } = await openSeries();
  leftLoses();
  expect([session.phase.value, session.result.value.final, wins()]).toEqual(['over', false, [0, 1]]);
  shell.wait(3000);
  await play();
  leftLoses();
  expect(session.result.value).toMatchObject({ final: true, places: [2, 1] });
  shell.wait(10_000);
  session.stop();
  expect(shell.stored.map(({ replay }) => JSON.parse(replay).rounds.length)).toEqual([2]);
});

test.each([
  ['KeyR', 'restart'],
  ['Escape', 'menu'],
])('%s asks before it throws a series away, between rounds and in them', async (key, question) => {
  const { shell, session, play, leftLoses, wins } = await openSeries();
  leftLoses();
  for (const _moment of ['between rounds', 'in a round']) {
    shell.tap(key);
    expect([session.phase.value, session.question.value]).toEqual(['paused', question]);
    shell.tap('Escape');
    await play();
    expect([session.phase.value, session.question.value, wins()]).toEqual(['playing', null, [0, 1]]);
  }
  expect(shell.go).not.toHaveBeenCalled();
});

test('a player who wins one round and goes out first in two is second, also in the history', async () => {
  const shell = new FakeShell();
  const session = shell.open(new MatchSession(shell, planFor(shell, { bots: 2, first: 2, seed: 7 })));
  for (const knockedOut of [
    [1, 2],
    [0, 2],
    [0, 2],
  ]) {
    await shell.compile();
    shell.wait(session.plan.countdown);
    for (const seat of knockedOut) {
      const { source } = session.presenter.seats[seat];
      source.apply({ type: 'forfeit', at: source.game.time });
      shell.wait(100);
    }
    shell.wait(3000);
  }
  expect(session.result.value).toMatchObject({ final: true, places: [2, 1, 3] });
  expect(shell.stored).toMatchObject([{ record: { place: 2 } }]);
});

test('after the last round, R starts the next match at once', async () => {
  const { shell, session, leftLoses } = await openSeries(1);
  leftLoses();
  shell.tap('KeyR');
  expect(session.phase.value).toBe('countdown');
});

test('leaving the window between rounds holds the next one', async () => {
  const { shell, session, play, leftLoses } = await openSeries();
  leftLoses();
  session.interrupt();
  shell.wait(5000);
  await play();
  expect(session.phase.value).toBe('paused');
});

test.each([
  ['teams=2v2', [0, 0, 1, 1]],
  ['teams=1V3&bots=9', [0, 1, 1, 1]],
  ['teams=2&players=2&bots=3', [0, 1, 0, 1, 0]],
  ['teams=3', [0, 1, 2]],
  ['teams=2v2&mode=duel', undefined],
  ...['1', '7', '0v2', '2v', '50v50', '1v1v1v1v1v1v1', 'two'].map((bad) => [`teams=${bad}`, undefined]),
])('the link option %s gives the teams %j', (query, teams) => {
  const plan = planFor(new FakeShell(), readOptions(new URLSearchParams(query)));
  expect([plan.setup().teams, plan.names.length]).toEqual([teams, teams?.length ?? 2]);
});

test('a player who is out wins with their team, and the stored replay has its teams and handicaps', async () => {
  const shell = new FakeShell();
  const options = readOptions(new URLSearchParams('teams=2v2&handicap=150,50&level=1'));
  const session = shell.open(new MatchSession(shell, planFor(shell, options)));
  await shell.compile();
  shell.wait(session.plan.countdown);
  const { seats } = session.presenter;
  for (const seat of [0, 2, 3]) {
    expect(seats.map(({ panel }) => panel.place.value)).toEqual(Array(4).fill(null));
    seats[seat].source.apply({ type: 'forfeit', at: seats[seat].source.game.time });
    shell.wait(100);
  }
  expect(session.result.value).toMatchObject({ final: true, places: [1, 1, 2, 2] });
  const [{ record, replay }] = shell.stored;
  expect(record.place).toBe(1);
  expect(JSON.parse(replay).rounds[0].setup).toMatchObject({
    teams: [0, 0, 1, 1],
    handicaps: [150, 50, 50, 50],
  });
});

test.each([
  ['a wide screen', 1280, 720, ['full', 'full']],
  ['an upright phone', 390, 640, ['full', 'small']],
])('on %s, a player and one rival get wells that can be played in', (_, width, height, sizes) => {
  const shell = new FakeShell();
  const presenter = new RoundPresenter(shell);
  const sources = [1, 2].map(() => ({
    game: createGame({ mode: 'versus', rules: RULE_SETS.modern, seed: 1 }),
    events: [],
  }));
  presenter.showRound({ sources, names: ['Rival', 'You'], own: [1] });
  presenter.area.value = { x: 0, y: 0, width, height };
  expect(presenter.placed.value.map(({ box }) => box.size)).toEqual(sizes);
  expect(presenter.placed.value[0].id).toBe(1);
  expect(presenter.placed.value[0].box.cell).toBeGreaterThan(18);
});
