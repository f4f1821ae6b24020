import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { readReplay, summarize } from '../../src/game/index.ts';
import { Leaderboards } from '../../src/net/index.ts';
import { runCli } from './cli-process.ts';
import {
  connect,
  creating,
  expectOneLine,
  finishRound,
  health,
  serveForTest,
  startRound,
  until,
} from './live-client.ts';
import { playRanked } from './ranked-player.ts';
import { freePort, scratchFolder } from './services.ts';
import { flagsOf, onBothDatabases } from './storages.ts';

const boardOf = async ({ url }) => (await new Leaderboards(url).runs('marathon', 'all')).rows;
const secretOf = (n) => String(n).padStart(32, '0');

async function expectRoomsToGoOn(server) {
  const players = await startRound(server.url);
  await finishRound(players);
  await until(() => players.guest.heard('notice').length > 0);
  expect(players.guest.heard('notice')).toMatchObject([{ notice: 'notStored' }]);
  expect(server.stderr).toContain('the database failed');
}

onBothDatabases(({ fresh, postgres }) => {
  test('a round of an unfinished series survives kill -9 as its winner is announced', async () => {
    const flags = flagsOf(await fresh());
    const server = await serveForTest(flags);
    await finishRound(await startRound(server.url, server.url, { firstTo: 3 }));
    await server.stop('SIGKILL');
    const boards = new Leaderboards((await serveForTest(flags)).url, 'a'.repeat(32));
    expect((await boards.matches()).rows).toMatchObject([
      {
        seats: [
          { wins: 1, place: 1 },
          { wins: 0, place: 2 },
        ],
      },
    ]);
    expect((await boards.ratings()).own).toMatchObject({ rating: 1581, rounds: 1 });
  });

  test('every result that was acknowledged survives kill -9 in the middle of others', async () => {
    const flags = flagsOf(await fresh());
    const server = await serveForTest(flags);
    const players = await startRound(server.url);
    await finishRound(players);
    await until(() => players.host.heard('stored').length > 0);
    const [match] = players.host.heard('stored');
    expect(match.rating).toEqual({ before: 1500, after: 1581 });

    const acknowledged = [];
    // The others would try to reconnect for half a minute. A second is enough to read what was sent before the kill.
    const givingUp = server.exited.then(() => sleep(1000));
    const runs = Array.from({ length: 20 }, async (_, n) => {
      const { id } = await playRanked(server.url, `Runner ${n}`, secretOf(n), givingUp);
      if (id && acknowledged.push(id) === 5) server.child.kill('SIGKILL');
    });
    await Promise.all(runs);
    expect(await server.exited).toMatchObject({ code: null });

    const again = await serveForTest(flags);
    const boards = new Leaderboards(again.url, 'a'.repeat(32));
    const rows = await boardOf(again);
    expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    for (const { id, score } of rows)
      expect(summarize(readReplay(await boards.replay(id))).score).toBe(score);
    expect((await boards.matches()).rows).toMatchObject([{ id: match.id }]);
    expect((await boards.ratings()).own).toMatchObject({ rank: 1, name: 'Host', rating: 1581 });
    expect(summarize(readReplay(await boards.replay(match.id))).wins).toEqual([1, 0]);
  });

  test('beside a running server, the operator backs up, removes and bars, and then restores elsewhere', async () => {
    const [flags, otherFlags] = [flagsOf(await fresh()), flagsOf(await fresh())];
    const server = await serveForTest(flags);
    const operate = async (...args) =>
      expect(await runCli(args).exited).toMatchObject({ code: 0, stderr: '' });
    const { id } = await playRanked(server.url, 'Ada');
    await playRanked(server.url, 'Rude', secretOf(1));
    const whole = await boardOf(server);
    const folder = scratchFolder();
    const file = join(folder, 'backup.db');
    await operate('backup', file, ...flags);
    expect(readdirSync(folder)).toEqual(['backup.db']);
    await expectOneLine(['backup', file, ...flags], 'exists already');

    await operate('remove', '--entry', id, ...flags);
    await expectOneLine(['remove', '--entry', id, ...flags], 'No run or match');
    expect(await new Leaderboards(server.url).replay(id)).toBe('noEntry');
    await operate('remove', '--name', 'rude', ...flags);
    expect(await boardOf(server)).toEqual([]);
    expect(await playRanked(server.url, 'RUDE', secretOf(2))).toEqual({ fault: 'barred' });
    const host = await connect(server.url, creating());
    for (const entry of [creating(), { type: 'quick' }, { type: 'join', code: host.player.code }]) {
      expect((await connect(server.url, { ...entry, name: 'Rude' })).connection.fault).toBe('barred');
    }

    const { player } = JSON.parse((await runCli(['players', 'ada', ...flags]).exited).stdout);
    await operate('remove', '--player', player, ...flags);
    const renamed = { ...creating(), name: 'Not Ada', secret: 'a'.repeat(32) };
    expect((await connect(server.url, renamed)).connection.fault).toBe('barred');
    expect(await playRanked(server.url, 'Ada', secretOf(3))).toHaveProperty('id');
    await operate('allow', '--player', player, ...flags);
    expect((await connect(server.url, renamed)).connection.status).toBe('open');

    await expectOneLine(['restore', file, ...flags], 'already holds results');
    await operate('restore', file, ...otherFlags);
    expect(whole).toHaveLength(2);
    expect(await boardOf(await serveForTest(otherFlags))).toEqual(whole);
  });

  if (!postgres) {
    test("a running server's own file is no backup, and --data wins over a variable for Postgres", async () => {
      const { data } = await fresh();
      const server = await serveForTest(['--data', data], [], {
        STACKGLOW_DATABASE: `postgres://127.0.0.1:${await freePort()}/x`,
      });
      expect(await playRanked(server.url)).toHaveProperty('id');
      await expectOneLine(['restore', join(data, 'stackglow.db')], 'stackglow backup');
    });
    return;
  }

  test('while Postgres is down, rooms go on and players are told, and it is used again once it is back', async () => {
    const flags = flagsOf(await fresh());
    const server = await serveForTest(flags);
    await playRanked(server.url);
    onTestFinished(() => postgres().start());
    await postgres().stop();
    const startedMeanwhile = await serveForTest(flags);
    expect(await playRanked(server.url)).toEqual({ fault: 'storage' });
    expect(await new Leaderboards(server.url).ratings()).toBe('storage');
    expect(await health(server.url)).toEqual({ code: 200, status: 'degraded', database: 'down' });
    await expectRoomsToGoOn(server);
    await postgres().start();
    expect(await playRanked(startedMeanwhile.url, 'Bob', secretOf(1))).toHaveProperty('id');
    expect(await boardOf(server)).toHaveLength(2);
  });

  test('a database that does not exist gets one line, without the password', async () => {
    const url = postgres().urlOf('nothing').replace('@', ':hunter2@');
    expect(await expectOneLine(['--port', '0', '--database', url], 'does not exist')).not.toContain(
      'hunter2',
    );
  });
});

const OWN_MOUNTS = ['unshare', '--map-root-user', '--mount'];

/** Runs a command with 600 kB of room in `data`: on a disk that small, or else under a limit on file size. */
function cramped(data) {
  const mount = `mount -t tmpfs -o size=600k tmpfs ${data}`;
  const canMount = spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), 'sh', '-c', mount]).status === 0;
  return [
    ...(canMount ? OWN_MOUNTS : []),
    'sh',
    '-c',
    `${canMount ? mount : 'ulimit -f 1200'} && exec "$@"`,
    'sh',
  ];
}

test.skipIf(process.platform === 'win32')(
  'when the disk is full, rooms go on, players are told, and boards stay whole',
  async () => {
    const data = scratchFolder();
    const server = await serveForTest(['--data', data], cramped(data));
    const verdicts = [];
    while (verdicts.length < 50 && !verdicts.at(-1)?.unranked) {
      verdicts.push(await playRanked(server.url, 'Ada', secretOf(verdicts.length)));
    }
    expect(verdicts.pop()).toEqual({ unranked: 'storage' });
    expect(verdicts.length).toBeGreaterThan(0);
    expect(await health(server.url)).toMatchObject({ status: 'degraded' });
    expect((await boardOf(server)).map(({ id }) => id).sort()).toEqual(verdicts.map(({ id }) => id).sort());
    await expectRoomsToGoOn(server);
  },
);
