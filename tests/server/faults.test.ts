import { expect, test } from 'vitest';
import { planMove, searchRequestFor } from '../../src/bot/index.ts';
import { apply, cloneGame, waitingRows } from '../../src/game/index.ts';
import { SEAT_KEPT } from '../../src/net/index.ts';
import { CLOCK_WINDOW } from '../../src/server/room/run-referee.ts';
import { attackRules, checksums, press, Simulation, topOut } from './simulation.ts';

/** Stacks until the next hard drop would send an attack that `fits`. */
function prepareAttack(own, fits = (rows) => rows > 0) {
  for (let pieces = 0; pieces < 100; pieces++) {
    press(own, ...planMove(searchRequestFor(own.game, 3)).moves.slice(0, -1));
    const events = apply(cloneGame(own.game), { type: 'hard', at: own.game.time, repeat: false });
    if (events.some((event) => event.type === 'lock' && fits(event.attack))) return;
    press(own, 'hard');
  }
  throw new Error('No attack came up');
}

const causes = (user) => user.messages('takeover').map(({ cause }) => cause);

test.each([
  [4, 4, [0, 0]],
  [6, 4, [0, 2]],
])('at 200 ms of latency, %i rows cross %i and leave %j', (first, second, left) => {
  const rules = attackRules(0);
  const sim = new Simulation({ rules });
  const [a, b] = sim.start(2, { delay: 200 });
  sim.pass(500);
  for (const [user, rows] of [
    [a, first],
    [b, second],
  ]) {
    // Each copy of a well gets its own table, since both players clear the same line.
    const setup = { ...user.own.game.setup, rules: attackRules(rows) };
    const { seat } = user.client.round;
    for (const wells of [a.client.round.wells, b.client.round.wells, sim.seats])
      wells[seat].game.setup = setup;
    prepareAttack(user.own);
  }
  sim.pass(300);
  press(a.own, 'hard');
  press(b.own, 'hard');
  sim.pass(1200);
  for (const wells of [a.client.round.wells, b.client.round.wells, sim.seats]) {
    expect(wells.map(({ game }) => [game.attacksTaken, waitingRows(game)])).toEqual(
      left.map((rows) => [1, rows]),
    );
  }
});

test('a versus tab that is hidden for 60 s takes its garbage, and the round goes on and ends', () => {
  const sim = new Simulation({ rules: attackRules(20) });
  const [a, b] = sim.start(2);
  b.hiddenUntil = sim.now + 60_000;
  prepareAttack(a.own);
  press(a.own, 'hard');
  sim.pass(3000);
  expect(a.client.state.members[1].presence).toBe('stalled');
  expect(waitingRows(a.client.round.wells[1].game)).toBe(20);
  expect(sim.finish().places).toEqual([1, 2]);
  expect(checksums(b.client.round.wells)).toEqual(checksums(sim.seats));
});

test('a tab that is shown again resumes from the well as the server played it', () => {
  const sim = new Simulation();
  const [a, b] = sim.start(2, { delay: 50 });
  b.hiddenUntil = sim.now + 30_000;
  sim.pass(31_000);
  press(b.own, 'hard');
  sim.pass(500);
  expect([sim.seats[1].game.pieces, b.own.game.pieces, a.client.round.wells[1].game.pieces]).toEqual([
    2, 2, 2,
  ]);
  expect([causes(b), a.client.state.members[1].presence]).toEqual([['late'], 'here']);
});

test('a lobby tab that is hidden for 10 minutes keeps its seat', () => {
  const sim = new Simulation({ step: 50 });
  const user = sim.join('Away');
  const { id } = user.client.self;
  const step = user.step.bind(user);
  // A browser runs a long-hidden tab's timers once a minute, and delivers its messages as they come.
  user.step = () => (sim.now % 60_000 === 0 ? step() : [user.socket.up.flush(), user.socket.down.flush()]);
  sim.pass(600_000);
  expect([user.client.connection.status, user.messages('welcome').length]).toEqual(['open', 1]);
  expect(sim.room.roster.members.map((member) => member.id)).toEqual([id]);
});

test.each([
  ['cut for 5 s', (user) => user.cut(5000)],
  ['cut for 5 s with neither end told', (user) => user.cut(5000, { silent: true })],
  ['cut for a moment', (user) => user.cut(300)],
  ['reloaded', (user) => user.reload()],
])('a player who is %s resumes the same seat, with no doubled garbage', (_, interrupt) => {
  const sim = new Simulation({ rules: attackRules(3) });
  const [a, b] = sim.start(2, { delay: 30 });
  prepareAttack(a.own);
  press(a.own, 'hard');
  // It has taken the attack in, and the server does not know yet.
  sim.until(() => b.own.game.attacksTaken === 1);
  interrupt(b);
  sim.pass(13_000);
  expect([b.client.round.seat, b.client.state.members.length]).toEqual([1, 2]);
  for (const { game } of [b.own, sim.seats[1], a.client.round.wells[1]]) expect(waitingRows(game)).toBe(3);
  press(b.own, 'hard');
  sim.pass(300);
  expect(sim.seats[1].game.pieces).toBe(1);
});

test('what was played during a short cut is sent again, and none of it is lost', () => {
  const sim = new Simulation();
  const [, b] = sim.start(2, { delay: 30 });
  b.cut(500);
  press(b.own, 'left', 'hard', 'hard');
  sim.pass(3000);
  expect([sim.seats[1].game.pieces, causes(b)]).toEqual([2, []]);
  expect(b.own.unacknowledged.length).toBeLessThan(15);
});

test('a lost connection is shown to all, and after 30 s the seat is forfeit', () => {
  const sim = new Simulation();
  const [a, b] = sim.start(2);
  b.cut(60_000);
  sim.pass(SEAT_KEPT - 200);
  expect([a.client.state.members[1].presence, b.client.connection.status]).toEqual(['lost', 'reconnecting']);
  sim.pass(3000);
  expect([a.client.round.result.places, sim.seats[1].game.end, b.fault]).toEqual([[1, 2], 'forfeit', 'lost']);
});

test('a second tab takes the seat over, and the first is told', () => {
  const sim = new Simulation();
  const first = sim.join('One');
  const second = sim.enter({ type: 'join', name: 'Two', ...first.client.player });
  sim.pass(100);
  expect([first.fault, second.client.state.members.map(({ name }) => name)]).toEqual(['replaced', ['One']]);
});

test('a client that plays on but leaves its garbage lying is made to take it', () => {
  const sim = new Simulation({ rules: attackRules(3) });
  const [a, b] = sim.start(2);
  b.own.takeAttacks = () => {};
  prepareAttack(a.own);
  press(a.own, 'hard');
  sim.pass(CLOCK_WINDOW.lag + 300);
  expect([causes(b), waitingRows(sim.seats[1].game), waitingRows(b.own.game)]).toEqual([['late'], 3, 3]);
});

test('a lag switch that stays inside the window runs out of lateness', () => {
  const sim = new Simulation();
  const [, b] = sim.start(2);
  let stalls = 0;
  for (; causes(b).length === 0 && stalls < 20; stalls++) {
    b.stalledUntil = sim.now + 1800;
    sim.pass(2200);
  }
  // Each stall is about 850 ms past the grace.
  expect(stalls).toBeGreaterThanOrEqual(6);
  expect(stalls).toBeLessThanOrEqual(7);
});

test('a well that differs from the server is replaced by the server’s', () => {
  const sim = new Simulation();
  const [, b] = sim.start(2);
  b.own.game.score += 1000;
  sim.pass(500);
  expect([causes(b), b.own.game.score, b.fault]).toEqual([['checksum'], 0, null]);
});

test("the server's own stall takes no well over", () => {
  const sim = new Simulation();
  const users = sim.start(2);
  sim.now += 3000;
  sim.room.tick();
  sim.pass(500);
  expect(users.flatMap(causes)).toEqual([]);
});

test('one of three tops out as another leaves, and all get one result', () => {
  const sim = new Simulation();
  const [a, b, c] = sim.start(3, { delay: 80 });
  const spectator = sim.watch();
  topOut(b.own);
  c.client.leave();
  sim.finish();
  sim.pass(1000);
  for (const user of [a, b, spectator]) {
    expect(user.messages('result').map(({ result }) => result.places)).toEqual([[1, 3, 2]]);
  }
});

test('the last two top out in the same millisecond, and draw, though one is heard first', () => {
  const sim = new Simulation();
  const users = sim.start(2);
  for (const user of users) user.drive = (own) => own.advance(500);
  sim.pass(600);
  topOut(users[0].own);
  sim.pass(300);
  topOut(users[1].own);
  expect(sim.finish()).toMatchObject({ places: [1, 1], wins: [0, 0] });
});

test('a spectator that was hidden for 30 s shows the present, with no burst of effects', () => {
  const sim = new Simulation();
  const [a] = sim.start(2);
  const spectator = sim.watch();
  spectator.step = () => spectator.socket.down.flush();
  press(a.own, 'hard', 'hard');
  sim.pass(30_000);
  spectator.client.update();
  const [{ game, events }] = spectator.client.round.wells;
  expect([game.pieces, events]).toEqual([a.own.game.pieces, []]);
});
