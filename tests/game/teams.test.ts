import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planMove } from '../../src/bot/index.ts';
import {
  checksum,
  cloneGame,
  createReplay,
  createSeries,
  createWell,
  judgeRound,
  RULE_SETS,
  readReplay,
  recordRound,
  SeekableTape,
  summarize,
  TARGETINGS,
  winnerOf,
  winnersOf,
  writeReplay,
} from '../../src/game/index.ts';
import { LocalRound } from '../../src/play/match/local-round.ts';
import { deliver, giveUp, QUADS, quad, start } from './rounds.ts';

/** Quads of 4 rows each, with no combo and no back-to-back between them. */
function plainQuads(seat, count) {
  return Array.from({ length: count }, () => {
    Object.assign(seat.game, { well: createWell(QUADS), combo: -1, streak: 0, queue: Array(9).fill('I') });
    const before = seat.game.stats.attack;
    quad(seat, seat.game.time);
    return seat.game.stats.attack - before;
  });
}

test.each(TARGETINGS)('with %s targeting, attacks go only to other teams', (targeting) => {
  const round = start(5, { teams: [0, 0, 1, 2, 0] });
  Object.assign(round.seats[0], { targeting });
  round.seats[1].game.well = createWell(Array(15).fill('GGGGGGGGG.'));
  plainQuads(round.seats[0], 20);
  expect(new Set(round.events.map(({ to }) => to))).toEqual(new Set([2, 3]));
});

test('rules that send to everyone leave teammates out', () => {
  const round = start(4, { rules: 'arena', teams: [0, 1, 0, 1] });
  quad(round.seats[0]);
  expect(deliver(round, 100).map((rows) => rows > 0)).toEqual([false, true, false, true]);
});

test('a round ends when one team is left, and a team has the place of its last well', () => {
  const round = start(6, { teams: [0, 1, 2, 0, 1, 0] });
  const { seats } = round;
  for (const [seat, at] of [
    [0, 100],
    [1, 200],
    [2, 300],
  ])
    giveUp(seats[seat], at);
  expect(round.places()).toBeNull();
  giveUp(seats[4], 400);
  seats[3].advance(399);
  expect(round.places(), 'nobody of the last team has lived as long yet').toBeNull();
  seats[5].advance(401);
  expect(round.places()).toEqual([1, 2, 3, 1, 2, 1]);
  expect(winnersOf(round.places(), round.setup.teams)).toEqual([0, 3, 5]);
});

test('two teams that go out together draw', () => {
  const round = start(3, { teams: [0, 0, 1] });
  for (const [seat, at] of [100, 500, 500].entries()) giveUp(round.seats[seat], at);
  expect(round.places()).toEqual([1, 1, 1]);
  expect(winnerOf(round.places(), round.setup.teams)).toBeNull();
});

test('a team wins a series by two over the other teams, not over its own players', () => {
  const series = createSeries(3, 2, true, [1, 0, 1]);
  const results = [
    [1, 2, 1],
    [2, 1, 2],
    [1, 2, 1],
    [1, 2, 1],
  ].map((places) => judgeRound(series, places));
  expect(results.map(({ champion }) => champion)).toEqual([null, null, null, 0]);
  expect(results[3]).toMatchObject({ wins: [3, 1, 3], standings: [1, 2, 1], continues: false });
});

test.each([
  [25, [1, 1, 1, 1, 1]],
  [30, [1, 1, 1, 1, 2]],
  [90, [3, 4, 3, 4, 4]],
  [100, [4, 4, 4, 4, 4]],
  [200, [8, 8, 8, 8, 8]],
])('a handicap of %i per cent makes quads attack with %j', (handicap, attacks) => {
  const { seats } = start(2, { handicaps: [100, handicap] });
  expect(plainQuads(seats[1], 5)).toEqual(attacks);
  expect(plainQuads(seats[0], 1)).toEqual([4]);
});

test('a handicap also scales what an attack cancels, and its remainder survives a snapshot', () => {
  const round = start(2, { handicaps: [100, 60] });
  const [strong, weak] = round.seats;
  quad(strong);
  deliver(round, 100);
  quad(weak, 200);
  expect(deliver(round, 300)).toEqual([0, 2]);
  const copy = cloneGame(weak.game);
  expect(copy).toMatchObject({ handicap: 60, attackRemainder: 40 });
  expect(checksum({ ...copy, attackRemainder: 0 })).not.toBe(checksum(weak.game));
});

test.each([
  [{ teams: [0, 0] }, 'at least two teams'],
  [{ teams: [0, 1, 1] }, 'one entry for each of the 2 seats'],
  [{ handicaps: [100, 201] }, 'A handicap is a whole number from 25 to 200, not 201'],
  [{ mode: 'duel', teams: [0, 1] }, 'Only Versus has teams'],
])('a round refuses %j', (setup, message) => {
  expect(() => start(2, setup)).toThrow(message);
});

test('a replay of teams and handicaps plays to the same wells and places, with sound garbage', () => {
  const seat = fc.record({ team: fc.nat(2), handicap: fc.integer({ min: 25, max: 200 }) });
  const lineUps = fc.array(seat, { minLength: 2, maxLength: 4 }).filter((all) => all[0].team !== all[1].team);
  let attack = 0;
  const property = fc.property(
    lineUps,
    fc.nat(),
    fc.constantFrom('league', 'arena'),
    (lineUp, seed, rules) => {
      const teams = lineUp.map(({ team }) => team);
      const handicaps = lineUp.map(({ handicap }) => handicap);
      const setup = { mode: 'versus', rules: RULE_SETS[rules], seed, teams, handicaps };
      const local = new LocalRound(
        setup,
        0,
        lineUp.map(() => ({ level: 3, piecesPerSecond: 6 })),
        planMove,
      );
      if (!local.step(8000)) local.skipToEnd();
      const { seats } = local.round;
      const places = local.round.places();
      const replay = readReplay(
        Buffer.from(writeReplay(createReplay(teams.map(String), [recordRound(seats)]))),
      );
      const summary = summarize(replay);
      expect(summary.rounds[0].map(({ place }) => place)).toEqual(places);
      expect(summary.teams).toEqual(teams);
      expect(summary.custom).toEqual(['handicaps']);
      const [{ setup: stored, wells }] = replay.rounds;
      const tape = new SeekableTape(stored, wells[1], 1);
      tape.seek(wells[1].time);
      expect(checksum(tape.game)).toBe(checksum(seats[1].game));
      attack += tape.game.rowsSent;
    },
  );
  fc.assert(property, { numRuns: 4 });
  expect(attack).toBeGreaterThan(0);
});

test('garbage from a teammate marks a replay as not standard', () => {
  const round = start(3);
  round.seats[2].apply({ type: 'forfeit', at: 0 });
  quad(round.seats[0]);
  deliver(round, 100);
  const customWith = (teams) => {
    const { setup, wells } = recordRound(round.seats);
    return summarize(createReplay(['a', 'b', 'c'], [{ setup: { ...setup, teams }, wells }])).custom;
  };
  expect(customWith([0, 1, 1])).not.toContain('garbage');
  expect(customWith([0, 0, 1])).toContain('garbage');
});
