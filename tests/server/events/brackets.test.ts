import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createRandom, randomBelow } from '../../../src/game/index.ts';
import { EVENT_FORMATS, EventError } from '../../../src/net/events/index.ts';
import { isPaired, isUnderWay } from '../../../src/server/events/bracket.ts';
import { layoutOf } from '../../../src/server/events/layout.ts';
import { EventSimulation } from './simulation.ts';

const SIZES = Array.from({ length: 32 }, (_, n) => n + 2);
const SEED = Number(process.env.SEED ?? 1);
const withoutRooms = { playsRooms: false };
const resultsOf = ({ matches, standings }) => ({
  standings,
  matches: matches.map(({ id, sides, wins, winner, rounds }) => ({ id, sides, wins, winner, rounds })),
});

/** Plays an event out under random results, with `troubles` of them mixed with no-shows, rulings, undos and crashes. */
async function playOut(sim, random, troubles) {
  const pick = (list) => list[randomBelow(random, list.length)];
  const trouble = {
    async noShow() {
      const match = pick(sim.matchesThatAre('called'));
      if (match) await sim.act(pick(match.sides), { type: 'confirm', match: match.id });
      await sim.pass(5200);
    },
    async crash() {
      const before = resultsOf(sim.view);
      await sim.crash(60_000);
      expect(resultsOf(sim.view)).toEqual(before);
    },
    undo: () => sim.rule({ type: 'undo', ruling: pick(sim.state.rulings.slice(1))?.number ?? 1 }),
    disqualify: () => sim.rule({ type: 'disqualify', entrant: pick(sim.state.bracket.seeds) }),
    correct: ({ id, firstTo }) =>
      sim.rule({
        type: 'correct',
        match: id,
        wins: pick([
          [0, firstTo],
          [firstTo, 0],
          [0, 0],
        ]),
      }),
    forfeit: ({ id, sides }) => sim.rule({ type: 'forfeit', match: id, entrant: pick(sides) }),
    replay: ({ id }) => sim.rule({ type: 'replay', match: id, scope: pick(['round', 'match']) }),
    hold: ({ id }) => sim.rule({ type: 'hold', match: id }),
  };
  for (let step = 0; sim.state.phase !== 'finished'; step++) {
    expect(step).toBeLessThan(1000);
    const busy = sim.state.bracket.matches.filter(isUnderWay).flatMap(({ sides }) => sides);
    expect(new Set(busy).size, 'nobody is in two matches').toBe(busy.length);
    if (troubles-- > 0) {
      const match = pick(sim.state.bracket.matches.filter(isPaired));
      await pick([...Object.values(trouble), trouble.undo, trouble.crash])(match).catch((error) => {
        if (!(error instanceof EventError && error.fault === 'outOfDate')) throw error;
      });
    } else for (const { id } of sim.matchesThatAre('held')) await sim.rule({ type: 'release', match: id });
    for (const { id, sides } of sim.matchesThatAre('called')) {
      if (troubles > 0 && randomBelow(random, 3) > 0) continue;
      for (const entrant of sides) await sim.act(entrant, { type: 'confirm', match: id });
    }
    for (const { id } of sim.matchesThatAre('playing')) await sim.report(id, pick([0, 1, 0, 1, 0, 1, null]));
    await sim.tick();
  }
}

describe.each(EVENT_FORMATS)('%s', (format) => {
  test.each(SIZES)('%i players finish under random results, no-shows, undos and crashes', async (size) => {
    const settings = { format, firstTo: format === 'round-robin' ? 1 : 2, finalFirstTo: 3, noShowSeconds: 5 };
    const sim = await EventSimulation.start(size, settings, { ...withoutRooms, processes: 1 + (size % 2) });
    await playOut(sim, createRandom(SEED * 1000 + size), 12);

    const { matches, standings, entrants } = sim.view;
    const hasReset = matches.some(({ id }) => id === 'F2-1');
    const count = {
      single: size - 1,
      double: 2 * size - 2 + Number(hasReset),
      'round-robin': (size * (size - 1)) / 2,
    };
    expect(matches).toHaveLength(count[format]);
    expect(matches.filter(({ sides, winner }) => !sides.includes(winner) || sides[0] === sides[1])).toEqual(
      [],
    );
    expect(new Set(standings.map(({ name }) => name)).size).toBe(size);
    // A rank is one more than the number of entrants who are ahead.
    const ranks = standings.map(({ rank }) => rank);
    expect(ranks).toEqual(ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length));
    if (format === 'round-robin') {
      expect(new Set(matches.map(({ sides }) => `${sides.toSorted()}`)).size).toBe(count[format]);
      const wins = standings
        .filter(({ entrant }) => !entrants.find(({ id }) => id === entrant).out)
        .map(({ wins }) => wins);
      expect(wins).toEqual(wins.toSorted((a, b) => b - a));
    } else {
      const lives = format === 'single' ? 1 : 2;
      const survivors = standings.filter(({ losses }) => losses !== lives);
      expect(survivors).toMatchObject([{ entrant: matches.at(-1).winner }]);
      expect(survivors[0].losses).toBeLessThan(lives);
    }
    const before = resultsOf(sim.view);
    await sim.crash();
    expect(resultsOf(sim.shown)).toEqual(before);
  });
});

test.each([
  ['single', [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]],
  ['double', [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9]],
  ['round-robin', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
])('when the better seed always wins, the ranks of %s follow the seeds', async (format, ranks) => {
  const sim = await EventSimulation.start(11, { format }, withoutRooms);
  while (sim.state.phase !== 'finished') {
    for (const { id, sides } of sim.matchesThatAre('called')) await sim.win(id, sides[0] < sides[1] ? 0 : 1);
  }
  expect(sim.view.standings.map(({ entrant, rank }) => [entrant, rank])).toEqual(
    ranks.map((rank, n) => [n + 1, rank]),
  );
});

test('the best seeds get the byes, and the final is longer', async () => {
  const { view } = await EventSimulation.start(5, { firstTo: 2, finalFirstTo: 3 }, withoutRooms);
  expect(view.byes.map(({ entrant }) => entrant)).toEqual([1, 2, 3]);
  expect(view.matches.map(({ id, sides, firstTo }) => [id, sides, firstTo])).toEqual([
    ['W1-2', [4, 5], 2],
    ['W2-1', [1, null], 2],
    ['W2-2', [2, 3], 2],
    ['F1-1', [null, null], 3],
  ]);
});

test('the final of a double elimination is played again only if the unbeaten player loses it', async () => {
  for (const side of [0, 1]) {
    const sim = await EventSimulation.start(2, { format: 'double' }, withoutRooms);
    await sim.win('W1-1', 0);
    await sim.win('F1-1', side);
    expect(sim.match('F2-1')).toEqual(
      side === 0 ? undefined : expect.objectContaining({ sides: [1, 2], status: 'called' }),
    );
    expect(sim.view.standings.map(({ rank }) => rank)).toEqual(side === 0 ? [1, 2] : [1, 1]);
  }
});

test('a round robin breaks a tie by the match between those who are level', async () => {
  const sim = await EventSimulation.start(4, { format: 'round-robin' }, withoutRooms);
  const winners = { '1,2': 2, '1,3': 1, '1,4': 1, '2,3': 2, '2,4': 4, '3,4': 3 };
  while (sim.state.phase !== 'finished') {
    for (const { id, sides } of sim.matchesThatAre('called'))
      await sim.win(id, sides.indexOf(winners[`${sides}`]));
  }
  expect(sim.view.standings.map(({ entrant, rank, wins }) => [entrant, rank, wins])).toEqual([
    [2, 1, 2],
    [1, 2, 2],
    [3, 3, 1],
    [4, 4, 1],
  ]);
});

test('256 players finish a double elimination, and a round robin of as many starts', async () => {
  const sim = await EventSimulation.start(256, { format: 'double' }, withoutRooms);
  await playOut(sim, createRandom(SEED), 0);
  expect(sim.view.standings.filter(({ losses }) => losses === 2)).toHaveLength(255);
  const pool = await EventSimulation.start(256, { format: 'round-robin' }, withoutRooms);
  expect([pool.state.bracket.matches.length, pool.matchesThatAre('called').length]).toEqual([32_640, 128]);
});

test('layouts stay as stored events know them', () => {
  const hash = createHash('sha256');
  for (const format of EVENT_FORMATS) {
    for (const size of [...SIZES, 64, 100, 128, 129])
      hash.update(JSON.stringify(layoutOf(format, size).slots));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe('7ab554930585c807');
});
