import { describe, expect, test } from 'vitest';
import { readReplay } from '../../../src/game/index.ts';
import { INTERMISSION, RECONNECT_TIMEOUT_MS } from '../../../src/net/index.ts';
import { RETRY_DELAY_MS } from '../../../src/server/room/recorder.ts';
import { standingsOf } from '../../../src/server/room/standings.ts';
import { attackRules, prepareAttack, press, topOut } from '../simulation.ts';
import { EventSimulation, tokenOf } from './simulation.ts';

const FINAL = 'F1-1';
const start = (settings) => EventSimulation.start(2, { finalFirstTo: 2, ...settings });
const replayOf = (sim) => readReplay(sim.store.replays.get(sim.match(FINAL).replay));

test('a match is played to its end, reports each round, and has one replay', async () => {
  const sim = await start({ rules: attackRules(3) });
  const [first, second] = await sim.seat(FINAL);
  await sim.pass(1000);
  prepareAttack(second.round.own);
  press(second.round.own, 'hard');
  const spike = { side: 1, rows: 3, at: second.round.own.game.time };
  await sim.lose(first);
  expect(sim.match(FINAL)).toMatchObject({ wins: [0, 1], status: 'playing', rounds: [{ winner: 1, spike }] });
  await sim.lose(second);
  await sim.lose(second);
  expect(sim.shown).toMatchObject({
    phase: 'finished',
    matches: [{ wins: [2, 1], winner: 1, ending: 'played' }],
  });
  expect(replayOf(sim).names).toEqual(['Player 1', 'Player 2']);
  expect(replayOf(sim).rounds).toHaveLength(3);
  await sim.until(() => sim.rooms.size === 0);
  expect(first.round.result.champion).toBe(0);
});

test('only its two players get in, and neither has a say', async () => {
  const sim = await EventSimulation.start(3, { firstTo: 2 });
  const [first] = await sim.seat('W1-2');
  const { watchKey: code } = sim.match('W1-2');
  for (const token of [undefined, tokenOf(1), sim.desk, 'token-1'])
    expect((await sim.enter({ type: 'join', code, token, name: 'Player 2' })).connection.fault).toBe('full');
  const before = structuredClone(first.state);
  const requests = [
    { type: 'abort' },
    { type: 'restart' },
    { type: 'score', member: 1, wins: 1 },
    { type: 'remove', member: 2 },
    { type: 'delay', seconds: 9 },
    { type: 'rename', name: 'Other' },
  ];
  for (const request of requests) first.request(request);
  await sim.pass(400);
  expect(first.state).toEqual({ ...before, host: null });
});

test('after a crash the match goes on at its score, and its replay keeps the earlier rounds', async () => {
  const sim = await start({ winByTwo: true });
  let players = await sim.seat(FINAL);
  for (const loser of [0, 1, 0, 1]) await sim.lose(players[loser]);
  await sim.untilPlaying(players[0]);
  await sim.crash(300_000);
  players = await sim.seat(FINAL);
  expect(players[0].round).toMatchObject({ wins: [2, 2], header: { number: 5 } });
  for (const loser of [1, 1]) await sim.lose(players[loser]);
  expect(sim.match(FINAL)).toMatchObject({ wins: [4, 2], winner: 1 });
  expect(replayOf(sim).rounds).toHaveLength(6);
});

test('a round that ends while the database is down is stored once, when it is back', async () => {
  const sim = await start({ finalFirstTo: 1 });
  const [first] = await sim.seat(FINAL);
  sim.store.down = true;
  await sim.lose(first);
  await sim.pass(30_000);
  sim.store.down = false;
  await sim.pass(RETRY_DELAY_MS + 400);
  expect(sim.match(FINAL)).toMatchObject({ wins: [0, 1], winner: 2, rounds: [{ winner: 1 }] });
});

test('a player who leaves loses the round, keeps the seat, and forfeits only after the timer', async () => {
  const sim = await start({ finalFirstTo: 3, noShowSeconds: 45 });
  const [first] = await sim.seat(FINAL);
  first.leave();
  await sim.pass(RECONNECT_TIMEOUT_MS + 5000);
  expect(sim.match(FINAL)).toMatchObject({ wins: [0, 1], status: 'playing' });
  const back = await sim.join(FINAL, 1);
  await sim.untilPlaying(back);
  back.leave();
  await sim.pass(44_000);
  expect(sim.match(FINAL)).toMatchObject({ wins: [0, 2], status: 'playing' });
  await sim.pass(2000);
  expect(sim.match(FINAL)).toMatchObject({ winner: 2, ending: 'noShow' });
});

test('a drawn round is played again, but two players who only draw count as absent', async () => {
  const sim = await start({ finalFirstTo: 1 });
  const players = await sim.seat(FINAL);
  for (let round = 1; round <= 3; round++) {
    await sim.untilPlaying(players[0]);
    for (const { round } of players) topOut(round.own);
    await sim.until(() => players[0].round?.result);
    expect(sim.match(FINAL)).toMatchObject({ wins: [0, 0], ending: round < 3 ? null : 'bothAbsent' });
  }
});

describe("the desk's rulings reach a running room", () => {
  test.each([
    [{ type: 'replay', scope: 'round' }, [0, 1]],
    [{ type: 'replay', scope: 'match' }, [0, 0]],
    [{ type: 'correct', wins: [1, 1] }, [1, 1]],
  ])('%j', async (ruling, wins) => {
    const sim = await start();
    const [first] = await sim.seat(FINAL);
    await sim.lose(first);
    await sim.untilPlaying(first);
    await sim.rule({ ...ruling, match: FINAL });
    topOut(first.round.own);
    await sim.pass(400);
    expect(first.connection.fault).toBe('closed');
    const [again] = await sim.seat(FINAL);
    expect([again.round.wins, sim.match(FINAL).wins]).toEqual([wins, wins]);
  });

  test('a held match stops at once, and a held event after the running round', async () => {
    const sim = await start({ finalFirstTo: 3, noShowSeconds: 5 });
    let [first] = await sim.seat(FINAL);
    await sim.rule({ type: 'hold', match: FINAL });
    await sim.pass(10_000);
    expect([first.connection.fault, sim.match(FINAL).status]).toEqual(['closed', 'held']);
    await sim.rule({ type: 'release', match: FINAL });

    [first] = await sim.seat(FINAL);
    await sim.rule({ type: 'hold', match: null });
    await sim.lose(first);
    await sim.pass(2 * INTERMISSION);
    expect([first.state.phase, sim.match(FINAL).wins]).toEqual(['intermission', [0, 1]]);
    await sim.rule({ type: 'release', match: null });
    await sim.untilPlaying(first);
    expect(first.round.header.number).toBe(2);
  });
});

test('a stopping process lets its round finish, and another takes the match over', async () => {
  const sim = await start();
  const [first] = await sim.seat(FINAL);
  sim.rooms.get(sim.match(FINAL).watchKey).drain();
  await sim.lose(first);
  await sim.until(() => sim.match(FINAL).watchKey !== first.watchKey);
  expect((await sim.seat(FINAL))[0].round.wins).toEqual([0, 1]);
});

test('the spectator delay holds a result back everywhere but at the desk', async () => {
  const sim = await start({ finalFirstTo: 1, delay: 20 });
  expect(sim.shown.matches).toMatchObject([{ sides: [1, 2] }]);
  const [first] = await sim.seat(FINAL);
  const key = sim.match(FINAL).watchKey;
  const room = sim.rooms.get(key);
  const desk = await sim.enter({ type: 'watch', key, token: sim.desk });
  const spectator = await sim.enter({ type: 'watch', key, token: tokenOf(1) });
  await sim.lose(first);
  const endedAt = sim.now;
  await sim.rule({ type: 'pin', matches: [FINAL] });
  expect([sim.view.phase, desk.round.result.champion, sim.shown.pinned]).toEqual(['finished', 1, [FINAL]]);

  const known = () => [
    sim.shown.phase === 'finished',
    JSON.stringify(sim.shown).includes(sim.match(FINAL).replay),
    sim.store.events.get(sim.key).listing.champion !== null,
    Boolean(spectator.round?.result),
    Boolean(standingsOf(room.feed)?.champion),
  ];
  await sim.pass(endedAt + 19_000 - sim.now);
  expect(known()).toEqual([false, false, false, false, false]);
  await sim.pass(1600);
  expect(known()).toEqual([true, true, true, true, true]);
});
