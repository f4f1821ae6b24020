import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { writeResultsCsv, writeResultsJson } from '../../../src/server/events/results-file.ts';
import { EventSimulation } from './simulation.ts';

const start = (players, settings) => EventSimulation.start(players, settings, { playsRooms: false });
const undo = (sim, ruling) => sim.rule({ type: 'undo', ruling });

test('a correction of an early match clears what followed from it, and its undo brings that back', async () => {
  const sim = await start(4);
  for (const id of ['W1-1', 'W1-2', 'F1-1']) await sim.win(id, 0);
  const { matches, standings } = sim.view;
  const ruling = await sim.rule({
    type: 'correct',
    match: 'W1-1',
    wins: [0, 1],
    reason: 'Swapped keyboards',
  });
  expect(sim.view).toMatchObject({
    phase: 'running',
    matches: [
      { winner: 4, ending: 'corrected' },
      { winner: 2 },
      { sides: [4, 2], status: 'called', rounds: [] },
    ],
  });
  await undo(sim, ruling);
  expect(sim.view).toMatchObject({ phase: 'finished', matches, standings });
  expect(sim.view.rulings.slice(1)).toMatchObject([
    { id: ruling, by: 'desk', action: { type: 'correct', reason: 'Swapped keyboards' }, undone: true },
    { action: { type: 'undo', ruling }, undone: false },
  ]);
});

test('rounds that were played after a correction still count when it is undone', async () => {
  const sim = await start(2, { finalFirstTo: 3 });
  await sim.confirm('F1-1');
  await sim.report('F1-1', 0);
  const ruling = await sim.rule({ type: 'correct', match: 'F1-1', wins: [0, 1] });
  await sim.report('F1-1', 0);
  await undo(sim, ruling);
  expect(sim.match('F1-1')).toMatchObject({ wins: [2, 0], status: 'called' });
});

test("a replayed match starts from nothing, and the replay's rounds go when that is undone", async () => {
  const sim = await start(2, { finalFirstTo: 3 });
  await sim.confirm('F1-1');
  await sim.report('F1-1', 0);
  const ruling = await sim.rule({ type: 'replay', match: 'F1-1', scope: 'match' });
  expect(sim.match('F1-1')).toMatchObject({ wins: [0, 0], rounds: [], status: 'playing' });
  await sim.report('F1-1', 1);
  await undo(sim, ruling);
  expect(sim.match('F1-1')).toMatchObject({ wins: [1, 0], rounds: [{ winner: 0 }] });
});

test('a no-show that is undone is called again, with a full timer', async () => {
  const sim = await start(2, { noShowSeconds: 5 });
  await sim.pass(6000);
  const noShow = sim.view.rulings.at(-1);
  expect(noShow).toMatchObject({ by: 'timer', action: { type: 'noShow', entrants: [1, 2] } });
  await undo(sim, noShow.id);
  expect(sim.match('F1-1')).toMatchObject({ status: 'called', deadline: sim.now + 5000 });
});

test('a forfeit costs one match, and a disqualification all that are open and the rank', async () => {
  const sim = await start(4, { format: 'double' });
  await sim.rule({ type: 'forfeit', match: 'W1-1', entrant: 1 });
  await sim.win('W1-2', 0);
  expect(sim.match('L1-1')).toMatchObject({ sides: [1, 3], status: 'called' });
  await sim.rule({ type: 'disqualify', entrant: 2 });
  await sim.win('L1-1', 0);
  expect(['W1-2', 'W2-1', 'L2-1'].map((id) => sim.match(id))).toMatchObject([
    { winner: 2, ending: 'played' },
    { winner: 4, ending: 'disqualified' },
    { winner: 1, ending: 'disqualified' },
  ]);
  await sim.win('F1-1', 0);
  expect(sim.view.standings.map(({ entrant, rank }) => [entrant, rank])).toEqual([
    [4, 1],
    [1, 2],
    [3, 3],
    [2, 4],
  ]);
});

test('disqualifying somebody who got past a disqualified player changes no earlier result', async () => {
  const sim = await start(4);
  await sim.rule({ type: 'disqualify', entrant: 1 });
  await sim.rule({ type: 'disqualify', entrant: 4 });
  expect(sim.match('W1-1').winner).toBe(4);
});

test('a held event calls nobody and forfeits nobody', async () => {
  const sim = await start(4, { noShowSeconds: 5, matchesAtOnce: 1 });
  await sim.rule({ type: 'hold', match: null });
  await sim.pass(8000);
  expect(sim.match('W1-1')).toMatchObject({ status: 'called', deadline: null });
  await sim.win('W1-1', 0);
  expect(sim.match('W1-2').status).toBe('ready');
  await sim.rule({ type: 'release', match: null });
  expect(sim.match('W1-2')).toMatchObject({ status: 'called', deadline: sim.now + 5000 });
});

test('undoing the start opens sign-up again, and the next draw starts afresh', async () => {
  const sim = await EventSimulation.open(2, { startAt: 2 }, { playsRooms: false });
  await sim.tick();
  await sim.win('F1-1', 0);
  await undo(sim, sim.view.rulings[0].id);
  expect(sim.shown).toMatchObject({ phase: 'signup', matches: [] });
  await sim.rule({ type: 'settings', settings: { format: 'double' } });
  await sim.rule({ type: 'start' });
  expect(sim.shown.matches).toMatchObject([
    { id: 'W1-1', status: 'called' },
    { id: 'F1-1', winner: null },
  ]);
});

test.each([
  [{ type: 'start' }, 'The event has started'],
  [{ type: 'correct', match: 'W1-1', wins: [2, 2] }, 'A match to 2 cannot stand at 2–2'],
  [{ type: 'correct', match: 'W1-1', wins: [3, 0] }, 'A match to 2 cannot stand at 3–0'],
  [{ type: 'correct', match: 'F1-1', wins: [1, 0] }, 'That match does not have two players'],
  [{ type: 'forfeit', match: 'W1-1', entrant: 2 }, 'The entrant is not in this match'],
  [{ type: 'replay', match: 'W1-1', scope: 'round' }, 'No round of this match is running'],
  [{ type: 'release', match: 'W1-1' }, 'The match is not held'],
  [{ type: 'disqualify', entrant: 9 }, 'The entrant is not in the bracket'],
  [{ type: 'undo', ruling: 1 }, 'There is no such ruling'],
  [{ type: 'pin', matches: ['W9-9'] }, 'There is no such match'],
  [{ type: 'rename', entrant: 1, name: 'player 2' }, 'Another entrant has this name'],
  [
    { type: 'settings', settings: { firstTo: 5 } },
    'The setting "firstTo" is fixed once the event has started',
  ],
])('%j is refused, and leaves no trace', async (action, message) => {
  const sim = await start(4, { firstTo: 2 });
  const { length } = sim.state.log;
  await expect(sim.rule(action)).rejects.toThrow(message);
  expect(sim.state.log).toHaveLength(length);
});

test('a pin shows at once, unless it would give away a result that is still held back', async () => {
  const sim = await start(2, { format: 'double', delay: 60 });
  await sim.win('W1-1', 0);
  await sim.win('F1-1', 1);
  await sim.rule({ type: 'pin', matches: ['F1-1', 'F2-1'] });
  expect(sim.shown.pinned).toEqual(['F1-1']);
  await sim.pass(60_000);
  expect(sim.shown.pinned).toEqual(['F1-1', 'F2-1']);
});

test('the exports keep names as text, and leave the codes out', async () => {
  const sim = await start(2);
  await sim.rule({ type: 'rename', entrant: 1, name: '=SUM(A1),"x"' });
  await sim.rule({ type: 'rename', entrant: 2, name: '小明' });
  await sim.rule({ type: 'issueCode', entrant: 2 });
  await sim.rule({ type: 'forfeit', match: 'F1-1', entrant: 1, reason: '+late' });
  const table = (name) => parse(writeResultsCsv(sim.view, name), { bom: true, columns: true });
  expect(table('standings')).toMatchObject([
    { rank: '1', name: '小明', seed: '2', wins: '1' },
    { rank: '2', name: `'=SUM(A1),"x"`, losses: '1' },
  ]);
  expect(table('matches')).toMatchObject([{ match: 'F1-1', winner: '小明', ending: 'forfeit' }]);
  expect(table('rulings')[1]).toMatchObject({
    type: 'forfeit',
    match: 'F1-1',
    reason: "'+late",
    undone: 'no',
  });
  const json = writeResultsJson(sim.view);
  expect(JSON.parse(json)).toMatchObject({ phase: 'finished', standings: sim.view.standings });
  expect(json).not.toContain(sim.view.codes[0].code);
});
