import { expect, test } from 'vitest';
import { readReplay, summarize } from '../../src/game/index.ts';
import { COUNTDOWN, INTERMISSION } from '../../src/net/index.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { settled } from './env.ts';
import { Simulation, topOut } from './simulation.ts';

const SECRET = 'a'.repeat(32);

function lose(sim, user) {
  sim.until(() => sim.room.series.phase === 'round');
  sim.pass(COUNTDOWN + 200);
  topOut(user.own);
  sim.finish();
}

async function heard(sim, user, type) {
  await settled();
  sim.pass(100);
  return user.messages(type);
}

test('a series is stored as one match, whose replay has every round', async () => {
  const sim = new Simulation({ firstTo: 2 });
  const [ada, bob] = [sim.join('Ada', { secret: SECRET }), sim.join('Bob')];
  ada.client.request({ type: 'start' });
  for (const loser of [bob, ada, bob]) lose(sim, loser);
  const seats = [
    { name: 'Ada', player: playerIdOf(SECRET) },
    { name: 'Bob', player: null },
  ];
  expect(sim.matches).toMatchObject([{ mode: 'versus', seats, winners: [0, 1, 0] }]);
  expect(summarize(readReplay(new TextEncoder().encode(sim.matches[0].replay))).wins).toEqual([2, 1]);
  expect(await heard(sim, bob, 'stored')).toMatchObject([{ id: 'id-1' }]);
  expect(JSON.stringify(bob.heard)).not.toMatch(new RegExp(`${SECRET}|${playerIdOf(SECRET)}`));
});

test('leaving a round loses it, and the rounds before an abort still count', () => {
  const sim = new Simulation({ firstTo: 5 });
  const [host, guest] = sim.start(2);
  lose(sim, host);
  host.client.request({ type: 'abort' });
  sim.pass(200);
  host.client.request({ type: 'start' });
  sim.pass(COUNTDOWN + 500);
  guest.client.leave();
  sim.finish();
  expect(sim.matches.map(({ winners }) => winners)).toEqual([[1], [0]]);
});

test('a latecomer starts a new match, and one of bots alone is not stored', () => {
  const sim = new Simulation({ firstTo: 2 });
  const [first, second] = sim.start(2, { level: 3 });
  lose(sim, first);
  const person = sim.join('Person');
  sim.pass(INTERMISSION + COUNTDOWN + 200);
  for (const { own } of [first, person]) topOut(own);
  sim.finish();
  expect(second.client.round.result.champion).toBe(1);
  expect(sim.matches).toMatchObject([{ seats: [{}, {}, { name: 'Person' }], winners: [1] }]);
});

test('when the database is down the players are told, and play on', async () => {
  const sim = Object.assign(new Simulation(), { outage: new Error('down') });
  const [host, guest] = sim.start(2);
  lose(sim, guest);
  expect(await heard(sim, guest, 'notice')).toMatchObject([{ notice: 'notStored' }]);
  sim.outage = null;
  host.client.request({ type: 'start' });
  lose(sim, guest);
  expect(await heard(sim, guest, 'stored')).toHaveLength(1);
});

test('a stopping server finishes the round, stores it, shows the result and starts no other', async () => {
  const sim = new Simulation({ firstTo: 3 });
  const [host, guest] = sim.start(2);
  sim.room.drain();
  host.client.request({ type: 'restart' });
  sim.pass(5000);
  expect([sim.room.done, guest.messages('notice')]).toMatchObject([false, [{ notice: 'closing' }]]);
  topOut(guest.own);
  expect(sim.finish()).toMatchObject({ places: [1, 2], continues: false });
  host.client.request({ type: 'start' });
  await settled();
  expect(sim.room.done).toBe(false);
  sim.pass(INTERMISSION);
  expect([sim.room.done, sim.matches.length, guest.messages('round').length]).toEqual([true, 1, 1]);
});

test('a host who removes the opponent gains no stored round', () => {
  const sim = new Simulation();
  const [host, guest] = sim.start(2);
  host.client.request({ type: 'remove', member: guest.client.player.id });
  expect([sim.finish().places, sim.matches]).toEqual([[1, 2], []]);
});
