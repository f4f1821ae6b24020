import { describe, expect, test } from 'vitest';
import { advance, checksum, createGame, RULE_SETS } from '../../src/game/index.ts';
import { writeJsonMessage } from '../../src/net/index.ts';
import { Director, promiseOf } from '../../src/play/spectating/director.ts';
import { RoomFollower } from '../../src/play/spectating/room-follower.ts';
import { BroadcastTimeline, CARD_MS } from '../../src/screens/watch/broadcast-timeline.ts';
import { framingOf, layOutBroadcast, seatOfPin } from '../../src/screens/watch/framing.ts';
import { decidingMoment, REPLAY_MS } from '../../src/screens/watch/slow-motion.ts';
import {
  DEFAULT_OPTIONS,
  LAYOUTS,
  readWatchOptions,
  watchPath,
} from '../../src/screens/watch/watch-options.ts';
import { press, Simulation, topOut } from '../server/simulation.ts';

function wellOf(board, queue = 'OOOO') {
  const position = { board, queue, hold: null };
  const game = createGame({ mode: 'versus', rules: RULE_SETS.modern, seed: 1, position });
  advance(game, 0);
  return game;
}
const stackOf = (rows) => wellOf(Array(rows).fill('GGGG..GGGG'));

describe('the director', () => {
  const calm = () => Array.from({ length: 6 }, () => stackOf(2));

  test('finds more promise in a quad that is ready, and most in a well about to top out', () => {
    const ready = (queue) => wellOf(Array(4).fill('GGGGGGGGG.'), queue);
    const promises = [ready('OOO'), ready('IOO'), stackOf(18)].map((game) => promiseOf(game, 0));
    expect(promises).toEqual([0, 1.5, 3]);
  });

  test('holds a shot, then trades two wells and moves no other', () => {
    const [director, games] = [new Director(6, 2, 6000), calm()];
    director.update(games, [], 0);
    games[4] = stackOf(18);
    expect(director.update(games, [], 5900)).toBe(false);
    expect(director.update(games, [], 6000)).toBe(true);
    expect(director.order).toEqual([4, 1, 2, 3, 0, 5]);
    expect(director.update(games, [], 60_000)).toBe(false);
  });

  test('opens on the action when it joins in mid-round', () => {
    const [director, games] = [new Director(6, 1, 6000), calm()];
    games[3] = stackOf(18);
    director.update(games, [], 0);
    expect(director.order[0]).toBe(3);
  });

  test('lets a knock-out be seen before it leaves the well', () => {
    const [director, games] = [new Director(6, 1, 60_000), calm()];
    director.update(games, [], 0);
    games[0].end = 'topOut';
    expect([100, 1500, 1600].map((now) => director.update(games, [], now))).toEqual([false, false, true]);
  });

  test('never leaves a pinned player', () => {
    const [director, games] = [new Director(6, 2, 2000), calm()];
    games[2] = games[3] = stackOf(18);
    games[5].end = 'topOut';
    for (let now = 0; now < 20_000; now += 250) director.update(games, [5], now);
    expect(director.order.slice(0, 2)).toEqual([5, expect.toBeOneOf([2, 3])]);
  });
});

test('a pin is a number, or else a name', () => {
  const players = [
    { number: 3, name: '1' },
    { number: 1, name: 'Ada' },
  ];
  expect(['1', '3', 'ada', 'Bo'].map((pin) => seatOfPin(pin, players))).toEqual([1, 0, 1, -1]);
});

test.each([
  [1260, 610],
  [700, 1170],
])('in %i × %i every layout keeps its wells inside and apart', (width, height) => {
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const layout of LAYOUTS) {
    for (const count of [2, 3, 5, 9, 33, 99]) {
      for (const featured of [1, 2, 4]) {
        const { leads, shown } = framingOf({ layout, featured }, count);
        const wells = layOutBroadcast({ x: 0, y: 0, width, height }, shown, leads, 5).map(({ well }) => well);
        expect(wells).toHaveLength({ single: 1, duel: 2 }[layout] ?? count);
        const outside = wells.filter(
          (w) => w.x < 0 || w.y < 0 || w.x + w.width > width || w.y + w.height > height,
        );
        expect([outside, wells.filter((a, n) => wells.slice(0, n).some((b) => overlap(a, b)))]).toEqual([
          [],
          [],
        ]);
      }
    }
  }
});

test('a link holds what differs from the defaults, and reads back the same', () => {
  const options = { ...DEFAULT_OPTIONS, layout: 'duel', pin: ['2', '小明 & co'], hide: ['feed', 'card'] };
  const path = watchPath('KEY', options, { background: 'transparent', theme: '' });
  expect(path).toMatch(/^watch\/KEY\?layout=duel&pin=2,[^&]+&hide=feed,card&background=transparent$/);
  expect(readWatchOptions(new URLSearchParams(path.split('?')[1]))).toEqual({ ...options, errors: [] });
  expect(watchPath('', DEFAULT_OPTIONS)).toBe('watch');
});

test('a bad option is named, and its default holds', () => {
  const { errors, ...options } = readWatchOptions(new URLSearchParams('layout=wide&hide=feed,all&hold=0'));
  expect(options).toEqual(DEFAULT_OPTIONS);
  expect(errors.map((error) => error().match(/layout|hide|hold/)[0])).toEqual(['layout', 'hold', 'hide']);
});

describe('between rounds', () => {
  function knockOut(settings) {
    const sim = new Simulation(settings);
    const [host, guest] = sim.start(2);
    const spectator = sim.watch();
    sim.pass(5000);
    topOut(guest.own);
    sim.until(() => spectator.client.round.result);
    return { sim, host, spectator };
  }

  /** Each segment in turn, with its round and how long it lasted. */
  function broadcast({ sim, spectator }, duration, timeline = new BroadcastTimeline(true)) {
    const cuts = [];
    for (let time = 0; time < duration; time += 100, sim.pass(100)) {
      timeline.update(spectator.client.round, sim.now + spectator.skew);
      const shot = `${timeline.segment} ${timeline.round.header.number}`;
      if (cuts.at(-1)?.[0] !== shot) cuts.push([shot, 0]);
      cuts.at(-1)[1] += 100;
    }
    return cuts;
  }

  test('the card and the whole replay fit before the next round', () => {
    expect(broadcast(knockOut({ firstTo: 2 }), 7000)).toEqual([
      ['card 1', CARD_MS],
      ['replay 1', REPLAY_MS],
      ['live 2', 7000 - CARD_MS - REPLAY_MS],
    ]);
  });

  test('after the last round the card comes back and stays', () => {
    expect(broadcast(knockOut(), 60_000).map(([shot]) => shot)).toEqual(['card 1', 'replay 1', 'card 1']);
  });

  test('a series that is cut short between rounds gives way to the waiting card', () => {
    const { sim, host, spectator } = knockOut({ firstTo: 2 });
    const timeline = new BroadcastTimeline(true);
    broadcast({ sim, spectator }, 500, timeline);
    host.client.leave();
    sim.pass(CARD_MS + REPLAY_MS);
    const now = sim.now + spectator.skew;
    timeline.update(spectator.client.round, now);
    expect([timeline.segment, timeline.isIdle(now)]).toEqual(['waiting', true]);
  });

  test('a round that begins cuts the replay short', () => {
    const match = knockOut();
    match.host.client.request({ type: 'start' });
    expect(broadcast(match, 3300).at(-1)[0]).toBe('live 1');
  });

  test('the replay runs at half speed into the very knock-out', () => {
    const { sim, spectator } = knockOut();
    const replay = decidingMoment(spectator.client.round);
    const { game } = replay.wells[1].well;
    const from = game.time;
    replay.playTo(1000);
    expect([game.time - from, game.end]).toEqual([500, null]);
    replay.playTo(REPLAY_MS);
    expect(checksum(game)).toBe(checksum(sim.seats[1].game));
    expect(decidingMoment(sim.watch().client.round)).toBeNull();
  });

  test('a Duel is decided where its winner went ahead for good', () => {
    const sim = new Simulation({ mode: 'duel' });
    const [a, b] = sim.start(2);
    const spectator = sim.watch();
    press(a.own, 'hard');
    sim.pass(10_000);
    press(b.own, 'hard', 'hard', 'hard');
    sim.finish();
    const replay = decidingMoment(spectator.client.round);
    const lead = () => replay.wells[0].well.game.score - replay.wells[1].well.game.score;
    expect([replay.wells[0].seat, Math.sign(lead())]).toEqual([1, -1]);
    replay.playTo(REPLAY_MS);
    expect(lead()).toBeGreaterThan(0);
  });
});

describe('the follower', () => {
  function tune(key) {
    const world = { now: 0, open: new Set(), busiest: null, listener: null, told: [] };
    const welcome = (watchKey) =>
      writeJsonMessage({ type: 'welcome', now: 0, watchKey, player: null, chat: [] });
    const dial = (entry, listener) => {
      world.listener = listener;
      queueMicrotask(() =>
        world.open.has(entry.key) ? listener.handleMessage(welcome(entry.key)) : listener.closed('noRoom'),
      );
      return { send() {}, close() {} };
    };
    const follower = new RoomFollower(key, {
      dial,
      now: () => world.now,
      findBusiest: async () => world.busiest,
      onChange: (message) => world.told.push(message?.type),
      onPrivate: () => world.told.push('private'),
    });
    const pass = async (idle = true) => {
      for (const end = world.now + 3000; world.now < end; world.now += 250) await follower.update(idle);
      return follower.client?.watchKey || null;
    };
    return { world, follower, pass };
  }

  test('waits for a room, and comes back after any fault', async () => {
    const { world, follower, pass } = tune('a');
    expect([await pass(), follower.fault]).toEqual([null, 'noRoom']);
    world.open.add('a');
    expect([await pass(), follower.fault]).toEqual(['a', null]);
    world.listener.closed('shutdown');
    expect([await pass(), follower.client.connection.status]).toEqual(['a', 'open']);
  });

  test.each([
    ['', null, ['private']],
    ['a', 'a', ['room']],
  ])('with the key "%s", a room that turns private leaves it on %s', async (key, followed, told) => {
    const { world, pass } = tune(key);
    Object.assign(world, { open: new Set(['a']), busiest: 'a' });
    await pass();
    Object.assign(world, { busiest: null, told: [] });
    world.listener.handleMessage(writeJsonMessage({ type: 'room', state: { settings: { listed: false } } }));
    expect(world.told.filter(Boolean)).toEqual(told);
    expect(await pass(false)).toBe(followed);
  });

  test('without a key it follows the busiest room, but not out of a series', async () => {
    const { world, pass } = tune('');
    world.open = new Set(['a', 'b']);
    expect(await pass()).toBeNull();
    world.busiest = 'a';
    expect(await pass()).toBe('a');
    world.busiest = 'b';
    expect([await pass(false), await pass()]).toEqual(['a', 'b']);
  });
});
