import { expect, test } from 'vitest';
import { RULE_SETS, readReplay, summarize } from '../../src/game/index.ts';
import { COUNTDOWN, INTERMISSION, RECONNECT_TIMEOUT_MS, standardSettings } from '../../src/net/index.ts';
import { checksums, Simulation, topOut } from './simulation.ts';

function lobby(count, settings) {
  const sim = new Simulation(settings);
  const users = Array.from({ length: count }, (_, n) => sim.join(`P${n + 1}`));
  const ask = (user, type, more) => {
    user.client.request({ type, ...more });
    sim.pass(600);
  };
  sim.pass(600);
  return { sim, users, ask };
}

const refusals = (user) => user.messages('refusal').map(({ refusal }) => refusal);

test('players get the lowest free number, and the 100th is told that the room is full', () => {
  const { sim, users } = lobby(99);
  expect(users[0].client.state.members.map(({ number }) => number)).toEqual(users.map((_, n) => n + 1));
  expect(sim.join('Late').fault).toBe('full');
  users[6].client.leave();
  sim.pass(100);
  expect(sim.join('Late').client.self.number).toBe(7);
});

test('a proposal starts the round once everyone has confirmed it', () => {
  const { users, ask } = lobby(3);
  ask(users[2], 'ready');
  ask(users[0], 'ready');
  expect(users[1].client.state).toMatchObject({ phase: 'lobby', proposer: users[2].client.self.id });
  ask(users[1], 'ready');
  expect(users[1].client.state.phase).toBe('round');
});

test.each([
  ['one declines', ({ ask, users }) => ask(users[1], 'decline')],
  [
    'the settings change',
    ({ ask, users }) => ask(users[0], 'settings', { settings: standardSettings('duel', true) }),
  ],
])('a proposal is withdrawn when %s', (_, act) => {
  const room = lobby(3);
  room.ask(room.users[2], 'ready');
  act(room);
  const { proposer, members } = room.users[2].client.state;
  expect([proposer, members.some(({ ready }) => ready)]).toEqual([null, false]);
});

test('only the host may start, set rules, add bots, remove and restart', () => {
  const { sim, users, ask } = lobby(2);
  const before = users[1].client.state;
  ask(users[1], 'start');
  ask(users[1], 'settings', { settings: standardSettings('duel', true) });
  ask(users[1], 'addBots', { level: 1, count: 1 });
  ask(users[1], 'remove', { member: users[0].client.self.id });
  ask(users[1], 'restart');
  expect(refusals(users[1])).toEqual(Array(5).fill('hostOnly'));
  expect(users[1].client.state).toEqual(before);
  ask(users[0], 'remove', { member: users[1].client.self.id });
  expect(users[1].fault).toBe('removed');
  ask(users[0], 'start');
  expect([refusals(users[0]), sim.room.series.phase]).toEqual([['tooFew'], 'lobby']);
});

test('the countdown ends together for all, whatever their clocks say', () => {
  const sim = new Simulation();
  const users = [0, 40, 100].map((delay) => sim.join('P', { delay }));
  users[0].client.request({ type: 'start' });
  sim.pass(COUNTDOWN);
  const { startsAt } = users[0].client.round.header;
  for (const { client, skew } of users)
    expect(Math.abs(client.round.origin - skew - startsAt)).toBeLessThanOrEqual(25);
});

test('a series plays on by itself, counts wins, and a rematch starts from nothing', () => {
  const sim = new Simulation({ firstTo: 2 });
  const [a, b] = sim.start(2);
  const results = [b, a, b].map((loser) => {
    topOut(loser.own);
    const result = sim.finish();
    sim.pass(INTERMISSION + COUNTDOWN + 200);
    return result;
  });
  expect(results).toMatchObject([
    { places: [1, 2], wins: [1, 0], champion: null, continues: true },
    { places: [2, 1], wins: [1, 1], champion: null, continues: true },
    { places: [1, 2], wins: [2, 1], champion: 0, continues: false },
  ]);
  expect(a.client.state.phase).toBe('lobby');
  for (const { client } of [a, b]) client.request({ type: 'ready' });
  sim.pass(200);
  expect([b.client.round.header.number, b.client.self.wins, b.client.round.result]).toEqual([1, 0, null]);
});

test('a latecomer watches from snapshots, and plays in the next round', () => {
  const sim = new Simulation({ firstTo: 2 });
  const [a] = sim.start(2);
  sim.pass(25_000);
  const late = sim.join('Late');
  expect(late.own).toBeNull();
  sim.pass(1000);
  topOut(a.own);
  sim.finish();
  expect(checksums(late.client.round.wells)).toEqual(checksums(sim.seats));
  sim.pass(INTERMISSION + 100);
  expect(late.client.round.seat).toBe(2);
});

test('when the host leaves a player and a spectator, the player becomes host', () => {
  const sim = new Simulation();
  const host = sim.join('Host');
  const spectator = sim.watch();
  sim.join('Bot', { level: 3 });
  const player = sim.join('Player');
  host.client.leave();
  sim.pass(200);
  expect(spectator.client.state.host).toBe(player.client.self.id);
});

test('a spectator takes no seat, and is never sent the join code, even from chat', () => {
  const { sim, users, ask } = lobby(2);
  ask(users[0], 'chat', { text: 'The code is CODE2' });
  const spectator = sim.watch();
  ask(users[0], 'chat', { text: 'CODE2, again' });
  ask(users[0], 'start');
  expect(spectator.client.round.wells).toHaveLength(2);
  expect(JSON.stringify(spectator.heard)).not.toContain('CODE2');
});

test.each(['CODE2', 'join code2!', 'ＣＯＤＥ２', 'c-o d.e 2'])(
  'the name %s does not give the code away',
  (name) => {
    const { sim, users, ask } = lobby(1);
    const spectator = sim.watch();
    sim.join(name);
    ask(users[0], 'rename', { name });
    const names = spectator.client.state.members.map((member) => member.name);
    expect(names).toEqual(Array(2).fill(name.startsWith('join') ? 'join •••••!' : '•••••'));
  },
);

test('every spectator is handed the same bytes of a relay', () => {
  const sim = new Simulation();
  sim.start(2);
  const sent = [sim.watch(), sim.watch()].map(({ socket }) => {
    const relays = [];
    socket.peer.send = (bytes) => relays.push(bytes);
    return relays;
  });
  sim.pass(300);
  expect(sent[0].length).toBeGreaterThan(2);
  for (const [n, bytes] of sent[0].entries()) expect(sent[1][n]).toBe(bytes);
});

test('the host restarts a round, which counts for nobody', () => {
  const sim = new Simulation();
  const [a, b] = sim.start(2, { delay: 100 });
  const first = b.client.round.header;
  a.client.request({ type: 'restart' });
  sim.pass(COUNTDOWN + 1000);
  expect(b.client.round.header).toMatchObject({ number: 1 });
  expect(b.client.round.header.setup.seed).not.toBe(first.setup.seed);
  expect([a.fault, b.fault, b.messages('result'), b.messages('takeover')]).toEqual([null, null, [], []]);
});

test("a room's bots play, beat an idle player, and are in the round's replay", () => {
  const { sim, users, ask } = lobby(1, { step: 50 });
  ask(users[0], 'replay');
  ask(users[0], 'addBots', { level: 5, count: 99 });
  sim.botsLeft = 1;
  ask(users[0], 'addBots', { level: 5, count: 2 });
  expect(refusals(users[0])).toEqual(['noReplay', 'full', 'botLimit']);
  ask(users[0], 'addBots', { level: 5, count: 1 });
  ask(users[0], 'ready');
  expect(sim.finish().places).toEqual([2, 1]);
  ask(users[0], 'replay');
  const replay = readReplay(new TextEncoder().encode(users[0].messages('replay')[0].file));
  expect(replay.names).toEqual(['P1', 'Bot 2']);
  expect(summarize(replay).pieces).toBeGreaterThan(0);
  expect(replay.rounds[0].wells.map(({ checksum }) => checksum)).toEqual(
    checksums(users[0].client.round.wells),
  );
});

test('a room plays league, with a bot whose speed is set apart from its level', () => {
  const { sim, users, ask } = lobby(1, { rules: RULE_SETS.league });
  ask(users[0], 'addBots', { level: 5, count: 1, piecesPerSecond: 8 });
  ask(users[0], 'ready');
  sim.finish();
  ask(users[0], 'replay');
  const summary = summarize(readReplay(new TextEncoder().encode(users[0].messages('replay')[0].file)));
  const [[, bot]] = summary.rounds;
  expect([summary.rules, summary.custom]).toEqual(['league', undefined]);
  expect((1000 * bot.pieces) / bot.time).toBeCloseTo(8, 0);
});

test('a Duel is announced only once every well is confirmed to the end', () => {
  const sim = new Simulation({ mode: 'duel', rules: RULE_SETS.classic });
  const [a, b] = sim.start(2);
  sim.pass(59_400);
  b.stalledUntil = sim.now + 1400;
  sim.pass(300);
  b.own.apply({ type: 'hard', at: b.own.game.time, repeat: false });
  sim.pass(900);
  expect([a.own.game.end, a.client.round.result]).toEqual(['time', null]);
  expect(sim.finish().places).toEqual([2, 1]);
});

test('equal scores draw a Duel', () => {
  const sim = new Simulation({ mode: 'duel', step: 50 });
  sim.start(2);
  expect(sim.finish()).toMatchObject({ places: [1, 1], champion: null, continues: false });
});

test('a room is abandoned when the last seat has run out', () => {
  const { sim, users, ask } = lobby(1);
  ask(users[0], 'addBots', { level: 1, count: 2 });
  users[0].cut(60_000);
  sim.pass(RECONNECT_TIMEOUT_MS - 100);
  expect([sim.room.abandoned, sim.room.series.phase]).toEqual([false, 'lobby']);
  sim.pass(200);
  expect(sim.room.abandoned).toBe(true);
});

test('names and chat stay text in any script, and fast chat is refused without loss of the seat', () => {
  const { sim, users, ask } = lobby(2);
  const name = '<b>李</b> مرحبا 👩‍👩‍👧';
  ask(users[0], 'rename', { name: `\u202e${name}\n` });
  for (let n = 0; n < 7; n++) users[0].client.request({ type: 'chat', text: `<img src=x> ${n}` });
  sim.pass(100);
  const said = users[1].client.chat.filter(({ kind }) => kind === 'said');
  expect(said.map(({ who, text }) => [who.name, text])).toEqual(
    [0, 1, 2, 3, 4].map((n) => [name, `<img src=x> ${n}`]),
  );
  expect([refusals(users[0]), users[0].fault]).toEqual([['slowDown', 'slowDown'], null]);
});
