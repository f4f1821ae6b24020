import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fetchServerInfo, Leaderboards } from '../../src/net/index.ts';
import { HAS_SIGNALS } from './cli-process.ts';
import {
  connect,
  creating,
  enqueue,
  expectOneLine,
  finishRound,
  health,
  joining,
  serveForTest,
  startRound,
  until,
} from './live-client.ts';
import { startProxy } from './proxy.ts';
import { playRanked } from './ranked-player.ts';
import { freePort, lacks, scratchFolder, startRedis } from './services.ts';

async function twoProcesses() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const flags = ['--redis', redis.url, '--data', scratchFolder()];
  return { redis, servers: await Promise.all([serveForTest(flags), serveForTest(flags)]) };
}

async function gauge({ url }, name) {
  return Number(
    (await (await fetch(`${url}metrics`)).text()).match(new RegExp(`^stackglow_${name} (.*)`, 'm'))[1],
  );
}

/** The process that hosts the only room, and then the other. */
async function byRoom(servers) {
  return (await gauge(servers[0], 'rooms')) === 1 ? servers : servers.toReversed();
}

const codesOn = async ({ url }) => (await fetchServerInfo(url)).rooms.map(({ code }) => code);

describe.skipIf(lacks('redis-server'))('two processes with one Redis', () => {
  test('players who enter by different processes meet, by quick play and by code, and share results', async () => {
    const { servers } = await twoProcesses();
    const [a, b] = servers;
    const quick = await Promise.all(
      [a, b, a, b].map(({ url }) => connect(url, { type: 'quick', name: 'Quick' })),
    );
    expect(new Set(quick.map(({ player }) => player.code)).size).toBe(1);

    const players = await startRound(a.url, b.url);
    await finishRound(players);
    expect(players.host.round.result.places).toEqual([1, 2]);
    const { id } = await playRanked(a.url);
    expect((await new Leaderboards(b.url).runs('marathon', 'all')).rows).toMatchObject([{ id }]);
    for (const server of servers) {
      expect(await gauge(server, 'rooms')).toBe(1);
      expect(await codesOn(server)).toHaveLength(2);
      const standings = await fetch(`${server.url}api/standings?key=${players.host.watchKey}`);
      expect(await standings.json()).toMatchObject({ champion: 1 });
    }
  });

  test('the queue outlives its process, pairs players of different processes, and rates a leaver', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const flags = ['--redis', redis.url, '--data', scratchFolder()];
    const [doomed, a, b] = await Promise.all([0, 1, 2].map(() => serveForTest(flags)));
    const [secretA, secretB] = ['a', 'b'].map((digit) => digit.repeat(32));
    const opener = enqueue(doomed.url, 'Opener', 'c'.repeat(32));
    await until(() => opener.status);
    opener.stop();
    const ada = enqueue(a.url, 'Ada', secretA);
    await until(() => ada.status?.others === 0);
    await doomed.stop('SIGKILL');
    await until(() => ada.fault);
    const bo = enqueue(b.url, 'Bo', secretB);
    await until(() => ada.match && bo.match);
    const [stayer, leaver] = await Promise.all([
      connect(a.url, { type: 'join', name: 'Ada', ...ada.match }),
      connect(b.url, { type: 'join', name: 'Bo', ...bo.match }),
    ]);
    await until(() => leaver.round);
    leaver.leave();
    await until(() => stayer.round?.result);
    expect(stayer.round.result.champion).toBe(stayer.round.seat);
    const { rows } = await new Leaderboards(b.url).ratings();
    expect(rows).toMatchObject([
      { name: 'Ada', rating: 1600, rounds: 3 },
      { name: 'Bo', provisional: true },
    ]);
  });

  test('killing one process ends only its rooms, with a message', async () => {
    const { servers } = await twoProcesses();
    const opener = await connect(servers[0].url, creating());
    const [doomed, survivor] = await byRoom(servers);
    const victim = await connect(survivor.url, joining(opener));
    const players = await startRound(survivor.url);
    expect(await gauge(survivor, 'rounds')).toBe(1);

    await doomed.stop('SIGKILL');
    await until(() => victim.connection.fault);
    expect(victim.connection.fault).toBe('closed');
    expect(await codesOn(survivor)).toEqual([players.host.player.code]);
    await finishRound(players);
    expect(players.host.traffic.log.filter(({ text }) => text.startsWith('connection'))).toHaveLength(1);
    expect((await connect(survivor.url, creating())).connection.status).toBe('open');
  });

  test.skipIf(!HAS_SIGNALS)(
    'SIGTERM lets a running round finish, and new players go to the other process',
    async () => {
      const { servers } = await twoProcesses();
      const players = await startRound(servers[0].url, servers[1].url);
      const [stopping, other] = await byRoom(servers);
      stopping.child.kill('SIGTERM');
      await until(() => players.guest.heard('notice').length > 0);
      expect(await health(stopping.url)).toMatchObject({ code: 503, status: 'stopping' });
      expect((await connect(stopping.url, creating())).connection.fault).toBe('shutdown');
      await until(async () => (await codesOn(other)).length === 0);
      await connect(other.url, { type: 'quick', name: 'New' });
      await connect(other.url, creating());
      expect(await gauge(other, 'rooms')).toBe(2);

      await finishRound(players);
      expect(await stopping.exited).toMatchObject({ code: 0, stderr: '' });
      await until(() => players.host.connection.fault === 'shutdown');
      expect((await new Leaderboards(other.url).ratings()).rows).toHaveLength(2);
    },
  );

  test.skipIf(!HAS_SIGNALS)(
    'a Redis that refuses to write, or hangs, is reported and ends no room',
    async () => {
      const { redis, servers } = await twoProcesses();
      const [{ url }] = servers;
      const untilRedis = (state) =>
        until(async () =>
          (await Promise.all(servers.map(({ url }) => health(url)))).every(({ redis }) => redis === state),
        );
      const host = await connect(url, creating());
      const guest = await connect(url, joining(host));
      const admin = new Redis(redis.url);
      await admin.config('SET', 'maxmemory', '1');
      guest.leave();
      await untilRedis('down');
      await admin.config('SET', 'maxmemory', '0').finally(() => admin.disconnect());
      await untilRedis('up');

      redis.signal('SIGSTOP');
      await untilRedis('down');
      host.connection.link.close();
      await until(() => host.connection.status === 'reconnecting');
      expect(await codesOn({ url })).toEqual([]);
      redis.signal('SIGCONT');
      await until(() => host.connection.status !== 'reconnecting');
      expect([host.connection.status, host.state.members.length]).toEqual(['open', 1]);
    },
  );

  test('rounds go on while Redis is down, and their rooms are listed again when it is back empty', async () => {
    const { redis, servers } = await twoProcesses();
    const players = await startRound(servers[0].url, servers[1].url);
    await redis.stop();
    await until(async () => (await health(servers[0].url)).redis === 'down');
    expect((await connect(servers[0].url, creating())).connection.fault).toBe('busy');
    await finishRound(players);
    await redis.start();
    for (const server of servers) {
      await until(async () => (await codesOn(server)).includes(players.host.player.code));
      await until(async () => (await connect(server.url, joining(players.host))).player);
    }
  });
});

describe.skipIf(lacks('redis-server'))('a Redis that fails over', () => {
  /** Two processes that reach Redis through a proxy, which stands for a name that is moved to another machine. */
  async function behindProxy() {
    const [old, next] = await Promise.all([startRedis(), startRedis()]);
    const admin = new Redis(old.url);
    onTestFinished(() => Promise.all([admin.disconnect(), old.stop(), next.stop()]));
    const proxy = await startProxy(old.url);
    const flags = ['--redis', proxy.url, '--data', scratchFolder()];
    const servers = await Promise.all([serveForTest(flags), serveForTest(flags)]);
    return { admin, proxy, next, servers, host: await connect(servers[0].url, creating()) };
  }

  /** One of the two has to reach the room through Redis. */
  async function expectBothToSeatGuests(servers, host) {
    for (const { url } of servers) {
      await until(async () => (await connect(url, joining(host))).player);
      await until(async () => (await health(url)).status === 'ok');
    }
  }

  test('a read that is answered MASTERDOWN fails alone, and a room that closed meanwhile leaves the list', async () => {
    const { admin, servers, host } = await behindProxy();
    const leaver = await connect(servers[0].url, creating());
    await admin.config('SET', 'replica-serve-stale-data', 'no');
    await admin.replicaof('127.0.0.1', await freePort());
    leaver.leave();
    for (const { url } of servers) expect((await fetch(`${url}api/busiest`)).status).toBe(503);
    await admin.replicaof('NO', 'ONE');
    await expectBothToSeatGuests(servers, host);
    await until(async () => (await codesOn(servers[0])).join() === host.player.code);
    expect(await playRanked(servers[0].url)).toHaveProperty('id');
  });

  test.each([
    ['becomes a replica', async ({ admin }) => admin.replicaof('127.0.0.1', await freePort())],
    ['goes silent', ({ proxy }) => proxy.silence()],
  ])('when the old primary %s, both processes move to the new one', async (_, retire) => {
    const cluster = await behindProxy();
    cluster.proxy.target = cluster.next.url;
    await retire(cluster);
    await expectBothToSeatGuests(cluster.servers, cluster.host);
  });
});

test('a Redis that does not answer gets one line, without the password', async () => {
  const url = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  expect(await expectOneLine(['--port', '0', '--redis', url], '--redis')).not.toContain('hunter2');
});
