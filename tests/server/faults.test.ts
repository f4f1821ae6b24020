import { expect, test } from 'vitest';
import { planMove, searchRequestFor } from '../../src/bot/index.ts';
import { waitingRows } from '../../src/game/index.ts';
import { RECONNECT_TIMEOUT_MS } from '../../src/net/index.ts';
import { ATTACK_TIMEOUT_MS, ROOM_WINDOW } from '../../src/server/room/well-referee.ts';
import { attackRules, checksums, prepareAttack, press, Simulation, topOut } from './simulation.ts';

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
    const own = { ...user.own.game.rules, attack: attackRules(rows).attack };
    const setup = { ...user.own.game.setup, rules: attackRules(rows) };
    const { seat } = user.client.round;
    for (const wells of [a.client.round.wells, b.client.round.wells, sim.seats])
      Object.assign(wells[seat].game, { setup, rules: own });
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
  sim.pass(ATTACK_TIMEOUT_MS + 1000);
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
  sim.pass(RECONNECT_TIMEOUT_MS - 200);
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
  sim.pass(ATTACK_TIMEOUT_MS + 300);
  expect([causes(b), waitingRows(sim.seats[1].game), waitingRows(b.own.game)]).toEqual([['late'], 3, 3]);
});

/** Stalls a player's network, while they go on to place `pieces` pieces. */
function playThroughStall(sim, user, duration, pieces) {
  user.stalledUntil = sim.now + duration + sim.step;
  for (let n = 0; n < pieces; n++) {
    press(user.own, ...planMove(searchRequestFor(user.own.game, 3)).moves);
    sim.pass(duration / pieces);
  }
}

test('a stall of 3 s each minute undoes no piece, even with garbage on its way, and both sides see it', () => {
  // Pieces hardly fall, so that the wells survive the idle minutes.
  const sim = new Simulation({ rules: { ...attackRules(1), fallTimes: [60_000_000] } });
  const [a, b] = sim.start(2, { delay: 30 });
  for (let minute = 0; minute < 3; minute++) {
    prepareAttack(a.own);
    press(a.own, 'hard');
    playThroughStall(sim, b, 3000, 10);
    expect([a.client.state.members[1].presence, b.client.stalled]).toEqual(['stalled', true]);
    sim.pass(1000);
    expect([a.client.state.members[1].presence, b.client.stalled]).toEqual(['here', false]);
    expect(sim.seats[1].game.pieces).toBe(b.own.game.pieces);
    sim.pass(56_000);
  }
  expect([causes(b), b.own.undonePieces, sim.referee.result]).toEqual([[], 0, null]);
});

test('after a longer stall, the player learns how many pieces were undone', () => {
  const sim = new Simulation();
  const [, b] = sim.start(2);
  playThroughStall(sim, b, ROOM_WINDOW.maxLag + 1000, 6);
  sim.pass(500);
  expect([causes(b), b.own.undonePieces, b.own.game.pieces]).toEqual([['late'], 6, 0]);
});

test('a lag switch that stays inside the window runs out of lateness', () => {
  const sim = new Simulation();
  const [, b] = sim.start(2);
  let stalls = 0;
  for (; causes(b).length === 0 && stalls < 20; stalls++) {
    b.stalledUntil = sim.now + 3000;
    sim.pass(3400);
  }
  // Each stall is about 2 s past the grace.
  expect(stalls).toBe(5);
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
