import { expect, test } from 'vitest';
import { COUNTDOWN, INTERMISSION, writeJsonMessage } from '../../src/net/index.ts';
import { standingsOf } from '../../src/server/room/standings.ts';
import { checksums, press, Simulation, topOut } from './simulation.ts';

function series(firstTo = 3) {
  const sim = new Simulation({ firstTo });
  const [host, guest] = sim.start(2);
  const ask = (type, more = {}, user = host) => {
    user.client.request({ type, ...more });
    sim.pass(200);
  };
  const lose = (user) => {
    topOut(user.own);
    sim.until(() => sim.referee.result);
  };
  const nextRound = () => {
    sim.until(() => !sim.referee.result);
    sim.pass(COUNTDOWN + 100);
  };
  return { sim, host, guest, ask, lose, nextRound };
}

const piecesSeen = (spectator) => spectator.client.round.wells[0].game.pieces;
const winsOf = ({ client }) => client.state.members.map(({ wins }) => wins);

test('the delay holds a move back from spectators, new spectators and the standings, but not from players', () => {
  const { sim, host, guest, ask } = series();
  const early = sim.watch();
  ask('delay', { seconds: 5 });
  sim.pass(6000);
  press(host.own, 'hard');
  sim.pass(4800);
  const late = sim.watch();
  const seen = () => {
    // All that a spectator has been sent, whatever its page chooses to show.
    for (const { client } of [early, late]) client.round.catchUp();
    return [...[guest, early, late].map(piecesSeen), standingsOf(sim.room.openFeed()).players[0].well.pieces];
  };
  expect(seen()).toEqual([1, 0, 0, 0]);
  sim.pass(400);
  expect(seen()).toEqual([1, 1, 1, 1]);
});

test('a spectator is never told the id under which the replay is stored', () => {
  const { sim, guest, lose } = series();
  const spectator = sim.watch();
  lose(guest);
  sim.pass(500);
  expect(spectator.client.round.result).not.toBeNull();
  expect(JSON.stringify(spectator.heard)).not.toContain(sim.database.matches[0].id);
});

test('a delayed spectator keeps the rhythm of play, and hears the result late and exact', () => {
  const { sim, host, guest, ask, lose } = series(1);
  const spectator = sim.watch();
  ask('delay', { seconds: 10 });
  sim.pass(15_000);
  const behind = host.own.game.time - spectator.client.round.wells[0].game.time;
  expect(Math.abs(behind - 10_150)).toBeLessThanOrEqual(150);
  lose(guest);
  sim.pass(9900);
  expect([spectator.client.round.result, winsOf(spectator)]).toEqual([null, [0, 0]]);
  sim.pass(300);
  expect(spectator.client.round.result.places).toEqual([1, 2]);
  expect(checksums(spectator.client.round.wells)).toEqual(checksums(sim.seats));
});

test('taking the delay away brings spectators to the present', () => {
  const { sim, host, ask } = series();
  const spectator = sim.watch();
  ask('delay', { seconds: 60 });
  press(host.own, 'hard');
  sim.pass(20_000);
  ask('delay', { seconds: 0 });
  sim.pass(1000);
  expect(host.own.game.time - spectator.client.round.wells[0].game.time).toBeLessThan(800);
  expect(piecesSeen(spectator)).toBe(host.own.game.pieces);
});

test('lowering the delay sends all spectators one shared snapshot, however much was held', () => {
  const { sim, host, guest, ask, lose, nextRound } = series();
  const spectator = sim.watch();
  ask('delay', { seconds: 300 });
  lose(guest);
  nextRound();
  press(host.own, 'hard');
  sim.pass(30_000);
  const sent = [[], []];
  for (const list of sent)
    sim.room.enter({ send: (bytes) => list.push(bytes), close() {} }, { type: 'watch' });
  for (const list of sent) list.length = 0;
  host.sendBytes(writeJsonMessage({ type: 'delay', seconds: 5 }));
  expect(sent[0]).toHaveLength(3);
  for (const [n, bytes] of sent[0].entries()) expect(sent[1][n]).toBe(bytes);
  sim.pass(1000);
  const { header, wins, wells } = spectator.client.round;
  expect([header.number, wins]).toEqual([2, [1, 0]]);
  expect(Math.abs(host.own.game.time - wells[0].game.time - 5150)).toBeLessThanOrEqual(150);
  lose(guest);
  const { seats } = sim;
  sim.pass(5200);
  expect(checksums(spectator.client.round.wells)).toEqual(checksums(seats));
});

test('a spectator who comes in round 3 has the wells, holds, queues and series score of the players', () => {
  const { sim, host, guest, lose, nextRound } = series();
  for (const loser of [host, guest]) {
    lose(loser);
    nextRound();
  }
  press(host.own, 'hold', 'hard');
  sim.pass(1000);
  const spectator = sim.watch();
  lose(guest);
  sim.pass(200);
  const parts = (wells) => wells.map(({ game }) => [game.well.cells, game.hold, game.queue, game.garbage]);
  expect(parts(spectator.client.round.wells)).toEqual(parts(sim.seats));
  expect([spectator.client.round.header.number, winsOf(spectator)]).toEqual([3, [2, 1]]);
});

test('an aborted round counts for nobody, and the series goes on from its score', () => {
  const { sim, host, guest, ask, lose, nextRound } = series();
  const spectator = sim.watch();
  lose(guest);
  nextRound();
  guest.cut(1000);
  ask('abort');
  sim.pass(3000);
  for (const { client } of [host, guest, spectator, sim.watch()]) {
    expect([client.state.phase, client.round]).toEqual(['lobby', null]);
  }
  ask('start');
  expect([spectator.client.round.header.number, winsOf(spectator)]).toEqual([2, [1, 0]]);
});

test('a corrected score decides the series, and the next series starts from nothing', () => {
  const { sim, host, guest, ask, lose } = series();
  ask('score', { member: guest.client.self.id, wins: 15 });
  expect(winsOf(host)).toEqual([0, 2]);
  lose(host);
  expect(sim.referee.result).toMatchObject({ wins: [0, 3], champion: 1 });
  ask('start');
  expect(winsOf(host)).toEqual([0, 0]);
});

test('only the host referees, and a delay out of range is malformed', () => {
  const { sim, host, guest, ask } = series();
  const spectator = sim.watch();
  const rulings = [['abort'], ['swap'], ['delay', { seconds: 5 }], ['score', { member: 1, wins: 1 }]];
  for (const [type, more] of rulings) ask(type, more, guest);
  expect(guest.messages('refusal').map(({ refusal }) => refusal)).toEqual(rulings.map(() => 'hostOnly'));
  expect(spectator.client.state).toMatchObject({ phase: 'round', swapped: false, delay: 0 });
  ask('swap');
  expect(spectator.client.state.swapped).toBe(true);
  host.sendBytes(writeJsonMessage({ type: 'delay', seconds: 301 }));
  sim.pass(100);
  expect(host.fault).toBe('malformed');
});

test('with a spectator, an instant rematch waits for the replay', () => {
  const { sim, host, guest, ask, lose } = series(1);
  sim.watch();
  lose(guest);
  for (const user of [host, guest]) ask('ready', {}, user);
  expect(sim.room.series.phase).toBe('lobby');
  sim.pass(INTERMISSION);
  expect(sim.room.series.phase).toBe('round');
});

test('the standings follow a round, and name neither the code nor the key', () => {
  const sim = new Simulation();
  const [a, , c] = sim.start(3);
  press(a.own, 'hard');
  topOut(c.own);
  sim.join('Late');
  sim.pass(900);
  const standings = standingsOf(sim.room.openFeed());
  expect(standings).toMatchObject({ phase: 'round', mode: 'versus', round: 1, champion: null });
  expect(standings.players).toMatchObject([
    { number: 1, name: 'Player 1', place: null, well: { playing: true, pieces: 1 } },
    { number: 2, place: null },
    { number: 3, place: 3, well: { playing: false } },
    { name: 'Late', place: null, well: null },
  ]);
  expect(JSON.stringify(standings)).not.toMatch(/CODE2|watch-key/);
});
