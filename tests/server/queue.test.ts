import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/game/index.ts';
import {
  ARRIVAL_TIMEOUT_MS,
  BOT_OFFER_AFTER_MS,
  QueueClient,
  RECONNECT_TIMEOUT_MS,
} from '../../src/net/index.ts';
import { PairedRoom } from '../../src/server/queue/paired-room.ts';
import { findPairs, levelFor, rangeAfter } from '../../src/server/queue/pairing.ts';
import { QueueRoom } from '../../src/server/queue/queue-room.ts';
import { envOf, settled } from './env.ts';
import { Simulation, topOut } from './simulation.ts';

describe('pairing', () => {
  const pairsOf = (...players) =>
    findPairs(players.map(([rating, seconds]) => ({ rating, waited: seconds * 1000 }))).map((pair) =>
      pair.map(({ rating }) => rating),
    );

  test('takes the closest first, and widens with the wait of both', () => {
    expect(pairsOf([1500, 9], [1640, 0], [1620, 0])).toEqual([[1620, 1640]]);
    expect(pairsOf([1000, 0], [2000, 40])).toEqual([]);
    expect(pairsOf([1000, 3], [2000, 43])).toEqual([[1000, 2000]]);
  });

  test('pairs nobody twice or out of range, and in the end leaves at most one', () => {
    const player = fc.record({ rating: fc.integer({ min: 500, max: 3000 }), waited: fc.nat(60_000) });
    const property = fc.property(fc.array(player, { maxLength: 30 }), (players) => {
      let waiting = players;
      for (let second = 0; second < 70; second++) {
        const pairs = findPairs(waiting);
        expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
        for (const [low, high] of pairs)
          expect(high.rating - low.rating).toBeLessThanOrEqual(rangeAfter(Math.max(low.waited, high.waited)));
        waiting = waiting
          .filter((each) => !pairs.flat().includes(each))
          .map((each) => ({ ...each, waited: each.waited + 1000 }));
      }
      expect(waiting.length).toBe(players.length % 2);
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('offers the bot that is nearest', () => {
    expect([0, 1500, 1649, 1651, 9000].map(levelFor)).toEqual([1, 4, 4, 5, 10]);
  });
});

/** A queue and its real clients on a fake clock. `rooms` has the seats of each room that it has opened. */
function openQueue() {
  const sim = { now: 0, random: createRandom(1), rooms: [], clients: [], inbox: [], hasSpace: true };
  sim.restart = () => {
    sim.queue?.close('shutdown');
    sim.queue = new QueueRoom(envOf(sim), async (seats) => {
      if (!sim.hasSpace) throw new Error('busy');
      return `ROOM${sim.rooms.push(seats)}`;
    });
  };
  sim.join = (name, rating, provisional = true) => {
    const secret = name.padStart(32, '0');
    const dial = (entry, listener) => {
      const { queue } = sim;
      const peer = { send: (bytes) => sim.inbox.push(() => listener.handleMessage(bytes)), close() {} };
      queue.enter(peer, { ...entry, address: '', rating: { rating, provisional } });
      return { send: (bytes) => queue.receive(peer, bytes), close: () => queue.lose(peer) };
    };
    const heard = [];
    const client = new QueueClient(
      { type: 'queue', name, secret },
      { dial, now: () => sim.now, onChange: (message) => heard.push(message) },
    );
    sim.clients.push(client);
    return Object.assign(client, { heard });
  };
  sim.pass = async (duration) => {
    for (const end = sim.now + duration; sim.now < end; sim.now += 500) {
      for (const client of sim.clients) client.update();
      sim.queue.tick();
      await settled();
      for (const deliver of sim.inbox.splice(0)) deliver();
    }
  };
  sim.restart();
  return sim;
}

describe('the queue', () => {
  test('gives two near players one room and a token each, and offers the third a bot', async () => {
    const sim = openQueue();
    const [ada, bo, cy] = [sim.join('Ada', 1500), sim.join('Bo', 2300), sim.join('Cy', 1450)];
    await sim.pass(3000);
    expect(sim.rooms).toMatchObject([
      [
        { name: 'Cy', token: cy.match.token },
        { name: 'Ada', token: ada.match.token },
      ],
    ]);
    expect([ada.match.code, ada.match.token === cy.match.token]).toEqual([cy.match.code, false]);
    expect(bo.status).toMatchObject({ others: 0, bot: null });
    await sim.pass(BOT_OFFER_AFTER_MS);
    expect([bo.status.bot, bo.match]).toEqual([{ level: 7, rating: 2400 }, null]);
    bo.playBot(1);
    bo.playBot();
    await sim.pass(500);
    expect(sim.rooms.slice(1)).toMatchObject([
      [{ name: 'Bo' }, { level: 7, token: null, rating: { rating: 2400 } }],
    ]);
  });

  test('lets a settled player choose the level of the bot', async () => {
    const sim = openQueue();
    const ada = sim.join('Ada', 1500, false);
    await sim.pass(BOT_OFFER_AFTER_MS + 1500);
    ada.playBot(9);
    await sim.pass(500);
    expect(sim.rooms).toMatchObject([[{ name: 'Ada' }, { level: 9 }]]);
  });

  test('pairs nobody with their own second tab, or with somebody who has gone', async () => {
    const sim = openQueue();
    const [first, second, gone] = [sim.join('Ada', 1500), sim.join('Ada', 1500), sim.join('Bo', 2000)];
    await sim.pass(1000);
    gone.stop();
    await sim.pass(30_000);
    expect([first.fault, first.stopped, second.status.others, sim.rooms]).toEqual(['replaced', true, 0, []]);
  });

  test('keeps its players through a full server and a restart', async () => {
    const sim = openQueue();
    sim.hasSpace = false;
    const [ada, bo] = [sim.join('Ada', 1500), sim.join('Bo', 1500)];
    await sim.pass(1500);
    expect(ada.heard).toContainEqual({ type: 'refusal', refusal: 'noRoomFree' });
    sim.hasSpace = true;
    sim.restart();
    await sim.pass(500);
    expect([bo.fault, bo.status]).toEqual(['shutdown', null]);
    await sim.pass(4000);
    expect([ada.match.code, bo.match.code]).toEqual(['ROOM1', 'ROOM1']);
  });
});

describe("the queue's match", () => {
  const seatOf = (name, provisional = true) => ({
    name,
    level: null,
    player: name,
    token: name,
    rating: { rating: 1500, provisional },
  });
  const BOT = {
    name: 'Level 1 bot',
    level: 1,
    player: null,
    token: null,
    rating: { rating: 900, provisional: false },
  };

  function pair(seats = [seatOf('Ada'), seatOf('Bo')]) {
    const sim = new Simulation({
      step: 50,
      makeRoom: (env) => new PairedRoom('CODE2', 'watch-key', seats, env),
    });
    return { sim, enter: (token) => sim.enter({ type: 'join', code: 'CODE2', token, name: 'Other' }) };
  }

  test('starts by itself, rated and under league, and takes no stranger, no ruling and no rematch', () => {
    const { sim, enter } = pair();
    const [ada, stranger, bo] = ['Ada', 'guess', 'Bo'].map(enter);
    sim.ask(ada, 'abort');
    expect([stranger.fault, ada.client.state.host]).toEqual(['locked', null]);
    expect(bo.client.round.header).toMatchObject({
      rated: true,
      firstTo: 3,
      setup: { rules: { name: 'league' } },
    });
    for (const loser of [bo, ada, bo]) sim.lose(loser);
    expect(sim.lose(bo)).toMatchObject({ wins: [3, 1], champion: 0 });
    for (const user of [ada, bo]) sim.ask(user, 'ready');
    sim.ask(bo, 'leave');
    expect(ada.client.state).toMatchObject({ phase: 'lobby', host: null });
    expect(sim.database.matches[0].rounds).toEqual([0, 1, 0, 0].map((winner) => ({ winner, rated: true })));
  });

  test('is called off, and stores nothing, if a player never comes', () => {
    const { sim, enter } = pair();
    enter('Ada');
    expect(sim.room.done).toBe(false);
    sim.pass(ARRIVAL_TIMEOUT_MS);
    expect([sim.room.done, sim.database.writes]).toEqual([true, []]);
  });

  test.each([
    ['between rounds', (sim, leaver) => sim.ask(leaver, 'leave')],
    ['in a round', (sim, leaver) => [sim.untilPlaying(), sim.ask(leaver, 'leave')]],
  ])('is lost by a leader who leaves %s, and rated as if the rest were lost', (_, leave) => {
    const { sim, enter } = pair();
    const [ada, bo] = ['Ada', 'Bo'].map(enter);
    for (const loser of [ada, bo, ada]) sim.lose(loser);
    leave(sim, bo);
    expect(sim.finish()).toMatchObject({ champion: 0, standings: [1, 2], continues: false });
    expect(sim.database.matches[0].rounds.at(-1)).toEqual({ winner: 0, rated: true, countsAs: 2 });
  });

  test('is lost by a player who leaves while a round is being stored', () => {
    const { sim, enter } = pair();
    const [ada, bo] = ['Ada', 'Bo'].map(enter);
    sim.database.delay = 1000;
    sim.untilPlaying();
    topOut(bo.own);
    sim.until(() => sim.room.series.isHoldingResult);
    sim.ask(bo, 'leave');
    sim.until(() => ada.client.round?.result?.continues === false);
    expect(ada.client.round.result).toMatchObject({ champion: 0, wins: [2, 0] });
  });

  test('is lost by a player whose connection stays away, but not by one who reloads', () => {
    const { sim, enter } = pair();
    const [ada, bo] = ['Ada', 'Bo'].map(enter);
    sim.untilPlaying();
    ada.reload();
    bo.cut(2 * RECONNECT_TIMEOUT_MS);
    sim.until(() => ada.client.round?.result?.continues === false);
    expect(sim.database.matches[0].seats).toMatchObject([
      { place: 1, forfeited: false },
      { place: 2, forfeited: true },
    ]);
  });

  test.each([true, false])(
    'against a bot is rated only for a provisional player (%s), who cannot leave it for free',
    (provisional) => {
      const { sim, enter } = pair([seatOf('Ada', provisional), BOT]);
      const ada = enter('Ada');
      sim.ask(ada, 'chat', { text: 'hi' });
      expect(ada.client.round.header).toMatchObject({ rated: provisional, players: [{}, { level: 1 }] });
      sim.ask(ada, 'leave');
      sim.until(() => sim.room.done);
      expect(sim.database.matches).toMatchObject([
        {
          seats: [{ forfeited: true }, { name: 'Level 1 bot', botRating: 900 }],
          rounds: [{ winner: 1, rated: provisional }],
        },
      ]);
    },
  );
});
