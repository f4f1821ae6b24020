import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/game/index.ts';
import { standardSettings, writeBatch, writeJsonMessage } from '../../src/net/index.ts';
import { checksums, press, Simulation, topOut } from './simulation.ts';

const json = (message) => (user) => user.sendBytes(writeJsonMessage(message));
const times = (count, act) => (user, sim) => {
  for (let n = 0; n < count; n++) act(user, sim);
};

function nextBatch(sim, change) {
  const { epoch, nextBatch: number } = sim.referee.wells[2].state;
  const { time } = sim.seats[2].game;
  return writeBatch({
    epoch,
    number,
    until: time,
    checksum: checksums(sim.seats)[2],
    commands: [],
    ...change(time),
  });
}
const batch = (change) => (user, sim) => user.sendBytes(nextBatch(sim, change));
const move = (at) => ({ type: 'left', at, repeat: false });

function runAhead(user, sim) {
  batch((time) => ({ until: time + 5000 }))(user, sim);
  sim.pass(200);
}

test.each([
  ['an empty message', 'malformed', (user) => user.sendBytes(new Uint8Array())],
  ['an unknown request', 'malformed', json({ type: 'win' })],
  ['a long name', 'malformed', json({ type: 'rename', name: 'x'.repeat(25) })],
  ['an invisible name', 'malformed', json({ type: 'rename', name: '\u200b\u3164 ' })],
  ['long chat', 'malformed', json({ type: 'chat', text: 'x'.repeat(201) })],
  [
    'Versus without attack',
    'malformed',
    json({ type: 'settings', settings: { ...standardSettings('versus', true), rules: RULE_SETS.classic } }),
  ],
  ['an edit of its well', 'malformed', batch((at) => ({ commands: [{ type: 'gravity', on: false, at }] }))],
  ['a skipped batch', 'malformed', batch(() => ({ number: 500 }))],
  ['a move in the past', 'timeWarp', batch((time) => ({ commands: [move(time - 1)] }))],
  ['a clock that keeps running ahead', 'timeWarp', times(3, runAhead)],
  [
    "garbage in another's name",
    'forgery',
    batch((at) => ({ commands: [{ type: 'garbage', at, rows: 1, hole: 0, from: 0, seen: 0 }] })),
  ],
  ['a flood of requests', 'flooding', times(300, json({ type: 'ready' }))],
  [
    'a flood of batches',
    'flooding',
    times(
      700,
      batch(() => ({ epoch: 0 })),
    ),
  ],
  [
    'a flood of commands',
    'flooding',
    (user, sim) => {
      times(6, () => press(user.own, ...Array(200).fill('cw')))();
      sim.pass(100);
    },
  ],
])('a client that sends %s is dropped as %s, and the round goes on', (_, fault, misbehave) => {
  const sim = new Simulation();
  const [a, b, bad] = sim.start(3);
  sim.pass(500);
  misbehave(bad, sim);
  sim.pass(200);
  expect(bad.messages('bye')).toEqual([{ type: 'bye', fault, detail: expect.stringMatching(/\w/) }]);
  topOut(b.own);
  expect(sim.finish().places).toEqual([1, 2, 3]);
  expect(checksums(a.client.round.wells)).toEqual(checksums(sim.seats));
});

test('a spectator that acts as a player is dropped', () => {
  const sim = new Simulation();
  sim.join('Host');
  const spectator = sim.watch();
  json({ type: 'chat', text: 'hello' })(spectator);
  sim.pass(50);
  expect(spectator.fault).toBe('forgery');
});

test("a guessed token claims nobody's seat, and a request cannot name its sender", () => {
  const sim = new Simulation();
  const host = sim.join('Host');
  const guest = sim.enter({ type: 'join', code: 'CODE2', name: 'Host', token: 'guess' });
  json({ type: 'chat', text: 'hi', who: host.client.self })(guest);
  sim.pass(100);
  expect([host.fault, host.client.chat.at(-1).who.number]).toEqual([null, 2]);
});

test('whatever bytes one client sends, the others finish their round in agreement', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const moves = fc.array(fc.constantFrom('hard', 'left', 'hold', 'cw', 'sonic'), { maxLength: 30 });
  fc.assert(
    fc.property(fc.array(fc.tuple(moves, damage), { minLength: 1, maxLength: 5 }), (messages) => {
      const sim = new Simulation({ step: 50 });
      const [a, b, bad] = sim.start(3);
      for (const [types, changes] of messages) {
        const bytes = nextBatch(sim, (at) => ({
          commands: types.map((type) => ({ type, at, repeat: false })),
        }));
        for (const [index, value] of changes) bytes[index % bytes.length] = value;
        bad.sendBytes(bytes);
        sim.pass(100);
      }
      bad.client.leave();
      topOut(b.own);
      sim.finish();
      expect([a.fault, b.fault]).toEqual([null, null]);
      expect(checksums(a.client.round.wells)).toEqual(checksums(sim.seats));
    }),
    { numRuns: 300 },
  );
});
