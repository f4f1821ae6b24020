import { expect, test } from 'vitest';
import { RULE_SETS, readReplay, summarize } from '../../src/game/index.ts';
import { COUNTDOWN, INTERMISSION, standardSettings } from '../../src/net/index.ts';
import { standingsOf } from '../../src/server/room/standings.ts';
import { attackRules, prepareAttack, press, Simulation } from './simulation.ts';

const SETTINGS = { ...standardSettings('versus', true), firstTo: 3 };

/** A series in which the host leads 1–0, in the pause before round 2. */
function oneNil() {
  const sim = new Simulation(SETTINGS);
  const [host, guest] = sim.start(2);
  const spectator = sim.watch();
  sim.lose(guest);
  return { sim, host, guest, spectator };
}

const lobbyScore = ({ client }) => client.state.members.map(({ wins }) => wins);
const storedScores = (sim) => sim.database.matches.map(({ seats }) => seats.map(({ wins }) => wins));
const chatKinds = ({ client }) => client.chat.map(({ kind }) => kind);
const abort = ({ sim, host }) => sim.ask(host, 'abort');
const leave = ({ sim, guest }) => sim.ask(guest, 'leave');
const join = ({ sim }) => sim.join('Other');
const change =
  (values) =>
  ({ sim, host }) =>
    sim.ask(host, 'settings', { settings: { ...SETTINGS, ...values } });

test.each([
  ['the opponent leaves and another joins', [0, 0], [leave, join]],
  ['another joins and the opponent leaves', [0, 0], [join, leave]],
  ['an abort and another opponent', [0, 0], [abort, join, leave]],
  ['an abort and another mode', [0, 0], [abort, change({ mode: 'duel' })]],
  ['an abort and other rules', [0, 0], [abort, change({ rules: RULE_SETS.steady })]],
  ['an abort and other rounds to win', [0, 0], [abort, change({ firstTo: 2 })]],
  ['an abort and win by two', [0, 0], [abort, change({ winByTwo: true })]],
  ['an abort and going private', [1, 0], [abort, change({ listed: false })]],
  ['an abort and a third player', [1, 0, 0], [abort, join]],
])('at 1–0, after %s, the next start is at %j', (_, wins, steps) => {
  const room = oneNil();
  for (const step of steps) step(room);
  room.sim.pass(INTERMISSION + 200);
  expect([room.host.client.state.phase, lobbyScore(room.host)]).toEqual(['lobby', wins]);
  room.sim.ask(room.host, 'start');
  for (const { client } of [room.host, room.spectator]) {
    expect([client.round.header.number, client.round.wins]).toEqual([wins[0] + 1, wins]);
  }
});

test('a series that is cut short between rounds leaves the air, and the others are told why', () => {
  const room = oneNil();
  leave(room);
  for (const { client } of [room.host, room.spectator, room.sim.watch()]) expect(client.round).toBeNull();
  expect(chatKinds(room.host).slice(-2)).toEqual(['left', 'endedSeries']);
  expect(storedScores(room.sim)).toEqual([[1, 0]]);
});

test('a corrected score is the one on air and the one stored, with its ruling', () => {
  const { sim, host, guest, spectator } = oneNil();
  sim.ask(host, 'score', { member: host.client.self.id, wins: 2 });
  for (const { client } of [guest, spectator, sim.watch()]) expect(client.round.wins).toEqual([2, 0]);
  expect([storedScores(sim), chatKinds(guest).at(-1)]).toEqual([[[2, 0]], 'corrected']);
  expect(sim.lose(guest)).toMatchObject({ wins: [3, 0], champion: 0 });
  expect(storedScores(sim)).toEqual([[3, 0]]);
  expect(sim.database.matches[0].rulings).toEqual([{ afterRound: 1, seat: 0, from: 1, to: 2 }]);
});

test('a finished result stands through a correction and new settings, which are for the next series', () => {
  const room = oneNil();
  const { sim, host, guest, spectator } = room;
  for (const _ of [1, 2]) sim.lose(guest);
  change({ firstTo: 5, mode: 'duel' })(room);
  sim.ask(host, 'score', { member: guest.client.self.id, wins: 1 });
  for (const { client } of [guest, spectator, sim.watch()]) {
    expect([client.round.wins, client.round.header.firstTo]).toEqual([[3, 0], 3]);
  }
  const players = [
    { wins: 3, seriesPlace: 1 },
    { wins: 0, seriesPlace: 2 },
  ];
  expect(standingsOf(sim.room.feed)).toMatchObject({ mode: 'versus', firstTo: 3, champion: 1, players });
  expect(storedScores(sim)).toEqual([[3, 0]]);
  sim.ask(host, 'start');
  sim.untilPlaying();
  expect(spectator.client.round.wins).toEqual([0, 1]);
  guest.client.leave();
  sim.finish();
  expect(sim.database.matches[1].rulings).toEqual([{ afterRound: 0, seat: 1, from: 0, to: 1 }]);
});

test('a player who wins one round and goes out first in two is second, also in the database', () => {
  const sim = new Simulation({ firstTo: 2 });
  const [a, b, c] = sim.start(3);
  sim.lose(c, b);
  sim.lose(a, c);
  expect(sim.lose(a, c)).toMatchObject({ places: [3, 1, 2], standings: [2, 1, 3] });
  expect(sim.database.matches[0].seats.map(({ place }) => place)).toEqual([2, 1, 3]);
});

test('the replay holds the whole series, although players came and went', () => {
  const sim = new Simulation({ firstTo: 2, rules: attackRules(1) });
  const [a, b, c] = sim.start(3);
  sim.lose(a, b);
  sim.ask(a, 'leave');
  const late = sim.join('Late');
  sim.untilPlaying();
  prepareAttack(late.own);
  press(late.own, 'hard');
  sim.pass(500);
  sim.lose(late, b);
  sim.ask(b, 'replay');
  const replay = readReplay(Buffer.from(b.messages('replay')[0].file));
  expect(summarize(replay)).toMatchObject({
    names: ['Player 1', 'Player 2', 'Player 3', 'Late'],
    wins: [0, 0, 2, 0],
  });
  // Only this test's attack table is custom. The wells of absent players and the moved attacks are not.
  expect(summarize(replay).custom).toEqual(['rules']);
  const garbage = replay.rounds[1].wells.flatMap(({ log }) => log.filter(({ type }) => type === 'garbage'));
  expect(garbage.map(({ from }) => from)).toEqual([3]);
  expect(sim.database.matches[0].seats.map(({ place }) => place)).toEqual([4, 2, 1, 3]);
  expect(c.client.round.result.standings).toEqual([2, 1, 3]);
});

test('a reload brings the results back only until the player has closed them', () => {
  const sim = new Simulation();
  const [host, guest] = sim.start(2);
  sim.lose(guest);
  sim.ask(host, 'closeResults');
  for (const user of [host, guest]) user.reload();
  sim.pass(300);
  expect([host.client.round, guest.client.round.result.places]).toEqual([null, [1, 2]]);
});

test('declining, withdrawing and restarting are told to the others', () => {
  const sim = new Simulation();
  const [host, guest] = ['Host', 'Guest'].map((name) => sim.join(name));
  for (const decliner of [guest, host]) {
    sim.ask(host, 'ready');
    sim.ask(decliner, 'decline');
  }
  for (const type of ['start', 'restart']) sim.ask(host, type);
  expect(chatKinds(guest).slice(-3)).toEqual(['declined', 'withdrew', 'restarted']);
});

test('with win by two, a room plays on at 2–1, tells the air, and keeps a ruling one short of winning', () => {
  const sim = new Simulation({ firstTo: 2, winByTwo: true });
  const [host, guest] = sim.start(2);
  sim.watch();
  const loseAndWait = (loser) => {
    sim.lose(loser);
    const { result } = host.client.round;
    sim.pass(INTERMISSION + COUNTDOWN + 200);
    return result;
  };
  expect([guest, host, guest].map(loseAndWait).at(-1)).toMatchObject({ wins: [2, 1], continues: true });
  expect(standingsOf(sim.room.feed)).toMatchObject({ firstTo: 2, winByTwo: true, champion: null });
  sim.ask(host, 'score', { member: guest.client.player.id, wins: 9 });
  expect(host.client.round.wins).toEqual([2, 3]);
  expect(loseAndWait(host)).toMatchObject({ wins: [2, 4], champion: 1, continues: false });
});
