import { expect, test } from 'vitest';
import { RULE_SETS, readReplay, summarize } from '../../src/game/index.ts';
import { INTERMISSION, standardSettings } from '../../src/net/index.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { Refusal } from '../../src/server/refusal.ts';
import { RESULT_STORE_TIMEOUT_MS } from '../../src/server/room/series-runner.ts';
import { Simulation, topOut } from './simulation.ts';

const secretOf = (n) => String(n).repeat(32);
const winners = ({ rounds }) => rounds.map(({ winner }) => winner);

function pair(settings, secrets = [secretOf(1), secretOf(2)]) {
  const sim = new Simulation(settings);
  const [ada, bob] = ['Ada', 'Bob'].map((name, n) => sim.join(name, { secret: secrets[n] }));
  return { sim, ada, bob, database: sim.database };
}

test('a series is stored as one match, whose replay has every round', () => {
  const { sim, ada, bob, database } = pair({ firstTo: 2 }, [secretOf(1)]);
  sim.ask(ada, 'start');
  for (const loser of [bob, ada, bob]) sim.lose(loser);
  const seats = [
    { name: 'Ada', player: playerIdOf(secretOf(1)), wins: 2, place: 1 },
    { name: 'Bob', player: null, wins: 1, place: 2 },
  ];
  expect(database.matches).toMatchObject([{ mode: 'versus', seats }]);
  const [match] = database.matches;
  expect(winners(match)).toEqual([0, 1, 0]);
  expect(summarize(readReplay(Buffer.from(match.replay))).wins).toEqual([2, 1]);
  expect(bob.messages('stored').at(-1).id).toBe(match.id);
  expect(JSON.stringify(bob.heard)).not.toMatch(new RegExp(`${secretOf(1)}|${playerIdOf(secretOf(1))}`));
});

test('nobody learns a result before it is stored, and it is too late to abort it', () => {
  const { sim, ada, bob, database } = pair({ firstTo: 3 });
  const spectator = sim.watch();
  database.delay = 2000;
  sim.ask(ada, 'start');
  sim.untilPlaying();
  topOut(bob.own);
  sim.pass(300);
  for (const type of ['abort', 'restart']) sim.ask(ada, type);
  sim.ask(ada, 'score', { member: 2, wins: 2 });
  sim.ask(ada, 'swap');
  const late = sim.watch();
  sim.until(() => database.writes.length > 0);
  expect(ada.messages('refusal').map(({ refusal }) => refusal)).toEqual(['decided', 'decided', 'decided']);
  for (const { client } of [ada, bob, spectator, late]) {
    expect([client.round.result, client.state.members.map(({ wins }) => wins)]).toEqual([null, [0, 0]]);
  }
  expect(sim.finish().wins).toEqual([1, 0]);
  expect(ada.messages('notice')).toEqual([]);
});

test.each([
  ['down', { outage: new Error('down') }],
  ['slow', { delay: RESULT_STORE_TIMEOUT_MS + 2000 }],
])('when the database is %s, the result comes with a notice, and is stored later', (_, trouble) => {
  const { sim, ada, bob, database } = pair();
  Object.assign(database, trouble);
  sim.ask(ada, 'start');
  sim.lose(bob);
  expect([bob.messages('notice'), database.matches]).toMatchObject([[{ notice: 'notStored' }], []]);
  database.outage = null;
  sim.pass(6000);
  expect([bob.messages('stored').length, database.matches.map(winners)]).toEqual([1, [[0]]]);
});

test('a match that the operator has removed is not offered again and again', () => {
  const { sim, ada, bob, database } = pair();
  database.outage = new Refusal('noEntry');
  sim.ask(ada, 'start');
  sim.lose(bob);
  database.outage = null;
  sim.pass(20_000);
  expect(database.writes).toEqual([]);
});

test('leaving a round loses it, and an aborted series goes on as the same match', () => {
  const { sim, ada, bob, database } = pair({ firstTo: 5 });
  sim.ask(ada, 'start');
  sim.lose(ada);
  sim.ask(ada, 'abort');
  sim.ask(ada, 'start');
  sim.untilPlaying();
  bob.client.leave();
  expect(sim.finish()).toMatchObject({ wins: [1, 1], champion: null, continues: false });
  expect(database.matches.map(winners)).toEqual([[1, 0]]);
});

test('a match of bots alone is not stored, until a person plays in it', () => {
  const sim = new Simulation({ firstTo: 2 });
  const [first] = sim.start(2, { level: 3 });
  sim.lose(first);
  expect(sim.database.matches).toEqual([]);
  sim.lose(first, sim.join('Person'));
  expect(sim.database.matches).toMatchObject([{ seats: [{ wins: 0 }, { wins: 2 }, { name: 'Person' }] }]);
});

const agree = ({ sim, ada, bob }) => [ada, bob].map((user) => sim.ask(user, 'ready'));
const startNow = ({ sim, ada }) => sim.ask(ada, 'start');
const guestReady = ({ sim, bob }) => sim.ask(bob, 'ready');
const guestCut = ({ bob }) => bob.cut(1000);
const setRules =
  (rules) =>
  ({ sim, ada }) =>
    sim.ask(ada, 'settings', { settings: { ...standardSettings('versus', true), rules } });

test.each([
  ['both were ready', true, [agree]],
  ['the host started it for a guest who was ready', true, [guestReady, startNow]],
  ['both agreed to another standard rule set', true, [setRules(RULE_SETS.steady), agree]],
  ['the guest was not ready', false, [startNow]],
  ['the guest was ready, but disconnected', false, [guestReady, guestCut, startNow]],
  ['the guest had agreed to other settings', false, [guestReady, setRules(RULE_SETS.steady), startNow]],
  ['the rules are custom', false, [setRules({ ...RULE_SETS.modern, lockTime: 100 }), agree]],
])('when %s, a round being rated is %s', (_, rated, steps) => {
  const room = pair();
  for (const step of steps) step(room);
  room.sim.lose(room.ada);
  expect([room.bob.client.round.header.rated, room.database.matches[0].rounds[0].rated]).toEqual([
    rated,
    rated,
  ]);
});

test('two tabs of one player are not rated', () => {
  const room = pair({}, [secretOf(1), secretOf(1)]);
  agree(room);
  expect(room.ada.client.round.header.rated).toBe(false);
});

test('a stopping server finishes the round, stores it, shows the result and starts no other', () => {
  const sim = new Simulation({ firstTo: 3 });
  const [host, guest] = sim.start(2);
  sim.room.drain();
  host.client.request({ type: 'restart' });
  sim.pass(5000);
  expect([sim.room.done, guest.messages('notice')]).toMatchObject([false, [{ notice: 'closing' }]]);
  topOut(guest.own);
  expect(sim.finish()).toMatchObject({ places: [1, 2], continues: false });
  sim.ask(host, 'start');
  expect(sim.room.done).toBe(false);
  sim.pass(INTERMISSION);
  expect([sim.room.done, sim.database.matches.length, guest.messages('round').length]).toEqual([true, 1, 1]);
});

test('a host who removes the opponent wins nothing, on screen or in the database', () => {
  const sim = new Simulation();
  const [host, guest] = sim.start(2);
  sim.ask(host, 'remove', { member: guest.client.player.id });
  sim.pass(1000);
  expect([host.client.state.phase, host.messages('result'), sim.database.matches]).toEqual(['lobby', [], []]);
});

test('a member cannot take a barred name, and the last name asked for wins', () => {
  const { sim, bob, database } = pair();
  Object.assign(database, { barred: new Set(['Troll']), delay: 50 });
  sim.ask(bob, 'rename', { name: 'Troll' });
  expect([bob.client.self.name, bob.messages('refusal')]).toMatchObject(['Bob', [{ refusal: 'barred' }]]);
  for (const name of ['R', 'Ro', 'Rob']) bob.client.request({ type: 'rename', name });
  sim.pass(300);
  expect(bob.client.self.name).toBe('Rob');
});
