import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readReplay } from '../../../src/game/index.ts';
import {
  createEvent,
  DeskClient,
  EntrantClient,
  EventClient,
  eventSettings,
  listEvents,
} from '../../../src/net/events/index.ts';
import { dialServer, Leaderboards } from '../../../src/net/index.ts';
import { copyDatabase } from '../../../src/server/database/copy.ts';
import { Store } from '../../../src/server/database/store.ts';
import { EventBot } from '../../../src/server/events/event-bot.ts';
import { EventHost } from '../../../src/server/events/event-host.ts';
import { EventStore } from '../../../src/server/events/event-store.ts';
import { entriesOfPlayer } from '../../../src/server/events/player-actions.ts';
import { runCli } from '../cli-process.ts';
import { connect, expectOneLine, serveForTest, stopAfterTest, until } from '../live-client.ts';
import { addMatch, addRun, match, open, run } from '../results.ts';
import { freePort, lacks, scratchFolder, startRedis } from '../services.ts';
import { topOut } from '../simulation.ts';
import { flagsOf, onBothDatabases } from '../storages.ts';
import { tokenOf } from './simulation.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

const viewOf = async ({ url }, key) => (await fetch(`${url}api/event?key=${key}`)).json();
const faultOf = (request) =>
  request.then(
    () => null,
    ({ fault }) => fault,
  );

/** An entrant on real sockets, who tops out whenever `loses()` and otherwise presses nothing. */
async function enter({ url }, key, name, loses = () => false) {
  const driverFor = (run) => ({ update: (time) => (loses() ? topOut(run) : run.advance(time)) });
  const bot = new EventBot(url, key, { driverFor }, dialServer(url));
  const timer = setInterval(() => bot.update(performance.now()), 25);
  await bot.entrant.act({ type: 'signUp', name });
  void bot.attend();
  onTestFinished(() => {
    clearInterval(timer);
    bot.quit();
  });
  return bot;
}

/** What one process has of events, on a real database and without rooms. */
async function hostOn(options) {
  const store = new Store(options);
  await store.start();
  onTestFinished(() => store.close());
  return new EventHost({
    store: new EventStore(store),
    date: Date.now,
    canRunEvents: () => true,
    rooms: { spare: () => 0 },
  });
}

/** The player's secret is their name, as in `results.ts`. */
async function signUp(host, key, name, token) {
  const action = { type: 'signUp', name, secret: name };
  await (await host.find(key)).change((state, now) => entriesOfPlayer(state, tokenOf(token), action, now));
}

test('the refusal of a list of names has its cause in a field', async () => {
  const { url } = await serveForTest();
  const { key, desk } = await createEvent(url, {});
  const adding = new DeskClient(url, key, desk).act({ type: 'addNames', text: '{line}\nAnn\n{line}' });
  await expect(adding).rejects.toMatchObject({
    fault: 'malformed',
    message: 'Lines 1 and 3 both have the name "{line}"',
    problem: { kind: 'nameIsRepeated', values: { first: 1, line: 3, name: '{line}' } },
  });
});

onBothDatabases(({ fresh }) => {
  test('an event survives kill -9 with every round that anybody has heard of', async () => {
    const flags = [...flagsOf(await fresh()), '--port', `${await freePort()}`];
    let server = await serveForTest(flags);
    const { key, desk } = await createEvent(server.url, { finalFirstTo: 2, startAt: 2 });
    await new DeskClient(server.url, key, desk).act({ type: 'logo', image: `data:image/png;base64,${PNG}` });
    const ann = await enter(server, key, 'Ann');
    await enter(server, key, 'Bo', () => true);
    await until(() => ann.player?.client.round?.result);
    await server.stop('SIGKILL');

    server = await serveForTest(flags);
    expect(await viewOf(server, key)).toMatchObject({
      phase: 'running',
      matches: [{ wins: [1, 0], winner: null }],
    });
    await until(async () => (await listEvents(server.url)).events[0].champion === 'Ann');
    const { matches, standings, logo } = await viewOf(server, key);
    expect(matches).toMatchObject([{ id: 'F1-1', wins: [2, 0], winner: 1 }]);
    expect(standings).toMatchObject([
      { name: 'Ann', rank: 1 },
      { name: 'Bo', rank: 2 },
    ]);
    expect(readReplay(await new Leaderboards(server.url).replay(matches[0].replay)).rounds).toHaveLength(2);
    expect(Buffer.from(await (await fetch(server.url + logo)).arrayBuffer()).toString('base64')).toBe(PNG);

    expect((await runCli(['remove-event', key, ...flags.slice(0, 2)]).exited).code).toBe(0);
    await until(async () => (await viewOf(server, key)).fault === 'noEvent');
    expect(await new Leaderboards(server.url).replay(matches[0].replay)).toBe('noEntry');
  });

  test('sign-ups that reach two processes at once all get a place of their own', async () => {
    const options = await fresh();
    const hosts = [await hostOn(options), await hostOn(options)];
    const { key } = await hosts[0].create(eventSettings());
    const faults = await Promise.all(
      Array.from({ length: 24 }, (_, n) => faultOf(signUp(hosts[n % 2], key, `P${n >> 1}`, n))),
    );
    expect(faults.filter(Boolean)).toEqual(Array(12).fill('nameTaken'));
    const { live } = await (await hostOn(options)).find(key);
    expect(new Set(live.entrants.all.map(({ id }) => id)).size).toBe(12);
  });

  test("seeds and head-to-head come from the server's stored results, and a backup holds the event", async () => {
    const options = await fresh();
    const [db, host] = [await open(options), await hostOn(options)];
    for (const winner of [1, 1, 0, 1]) await addMatch(db, match(['Ann', 'Bo'], [winner]));
    await addMatch(db, match(['Ann', 'Cy'], [1]));
    const drawnBy = async (seeding) => {
      const { key } = await host.create(eventSettings({ seeding }));
      for (const [n, name] of ['Ann', 'Bo'].entries()) await signUp(host, key, name, n);
      const later = { date: Date.now() + 1000 };
      const runs = [
        run('Ann', 50_000, later),
        run('Bo', 60_000, later),
        run('Bo', 30_000),
        run('Bo', 9000, { ...later, mode: 'dig' }),
      ];
      if (seeding === 'qualifier') for (const each of runs) await addRun(db, each);
      const event = await host.find(key);
      await event.change(() => [{ type: 'settings', settings: { startAt: 2 } }]);
      await event.startIfDue();
      await host.tick();
      return event;
    };
    expect((await drawnBy('rating')).live.bracket.matches).toMatchObject([
      { sides: [2, 1], headToHead: [3, 1] },
    ]);
    const { key, live } = await drawnBy('qualifier');
    expect(live.entrants.all.map(({ qualifier }) => qualifier)).toEqual([50_000, 60_000]);

    const copy = { data: scratchFolder() };
    await copyDatabase(db, await open(copy));
    expect((await (await hostOn(copy)).find(key)).live.log).toEqual(live.log);
  });
});

describe.skipIf(lacks('redis-server'))('two processes with one Redis', () => {
  test('share the matches, and one finishes the event when the other is killed', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const flags = ['--redis', redis.url, '--data', scratchFolder()];
    const [doomed, survivor] = [await serveForTest(flags), await serveForTest(flags)];
    const { key } = await createEvent(doomed.url, { firstTo: 1, finalFirstTo: 1, startAt: 4 });
    let killed = false;
    const bots = [];
    for (const name of ['A', 'B', 'C', 'D']) {
      const isBeaten = () => killed && bots[name.charCodeAt(0) - 65].player.client.round.seat === 1;
      bots.push(await enter(survivor, key, name, isBeaten));
    }
    await until(() => bots.every(({ player }) => player?.client.round));
    expect(await (await fetch(`${doomed.url}metrics`)).text()).toMatch(/^stackglow_rounds 1$/m);
    await doomed.stop('SIGKILL');
    killed = true;
    await until(async () => (await viewOf(survivor, key)).phase === 'finished');
    const { matches } = await viewOf(survivor, key);
    expect(matches.map(({ winner, ending }) => `${winner} ${ending}`)).toEqual([
      '1 played',
      '2 played',
      '1 played',
    ]);
  });
});

test('`stackglow event` and `stackglow bots --event` play one out, through a restart', async () => {
  const folder = scratchFolder();
  const flags = ['--data', folder, '--port', `${await freePort()}`];
  const { url, stop } = await serveForTest(flags);
  const names = join(folder, 'names.csv');
  writeFileSync(names, 'Name;Club\r\nAbsent;North\r\n');
  const options = ['--first', '1', '--final', '1', '--start-at', '2', '--names', names];
  const links = JSON.parse((await runCli(['event', '--server', url, ...options]).exited).stdout);
  const key = links.event;
  expect(links).toMatchObject({ join: `${url}#/join/${key}`, watch: `${url}#/onair/${key}` });
  expect(links.desk).toMatch(new RegExp(`#/desk/${key}/[0-9a-f]{32}$`));

  const bots = stopAfterTest(runCli(['bots', '--server', url, '--event', key, '--level', '1', '--pps', '8']));
  expect(JSON.parse(await bots.printed(/.*\n/))).toMatchObject({ watch: links.watch, bots: 2 });
  await stop('SIGKILL');
  await serveForTest(flags);
  expect(await bots.exited).toMatchObject({ code: 0, stderr: '' });
  const { phase, entrants, matches } = await viewOf({ url }, key);
  expect([phase, matches[0].ending]).toEqual(['finished', 'played']);
  expect(entrants.map(({ name }) => name)).toEqual(['Bot 1', 'Bot 2', 'Absent']);
  await expectOneLine(['bots', '--server', url, '--event', key], 'The event has started');
  await expectOneLine(['bots', '--server', url, '--event', 'WRONG'], 'No event has this key');
});

test('only the desk rules, and no public route tells a result before the delay', async () => {
  const server = await serveForTest();
  const { url } = server;
  const { key, desk: secret } = await createEvent(url, { finalFirstTo: 1, delay: 300 });
  const other = await createEvent(url, { listed: false });
  const desk = new DeskClient(url, key, secret);
  const players = [1, 2].map((number) => new EntrantClient(url, key, tokenOf(number)));
  for (const [n, player] of players.entries())
    await player.act({ type: 'signUp', name: `P${n + 1}`, secret: tokenOf(n + 11) });
  for (const wrong of [tokenOf(1), other.desk, '', 'x']) {
    const stranger = new DeskClient(url, key, wrong);
    const tries = [stranger.refresh(), stranger.act({ type: 'start' }), stranger.results('csv', 'rulings')];
    expect(await Promise.all(tries.map(faultOf))).toEqual(['notAllowed', 'notAllowed', 'notAllowed']);
  }
  expect(await faultOf(desk.act({ type: 'logo', image: 'data:image/png;base64,PHN2Zz4=' }))).toBe(
    'malformed',
  );

  await desk.act({ type: 'start' });
  for (const player of players) {
    await until(async () => (await player.refresh()).match?.status === 'called');
    await player.act({ type: 'confirm', match: 'F1-1' });
  }
  await until(async () => (await desk.refresh()).matches[0].watchKey);
  const code = desk.view.matches[0].watchKey;
  await until(async () =>
    (await fetch(`${url}metrics`).then((answer) => answer.text())).includes('stackglow_rooms 1'),
  );
  const clients = await Promise.all(
    players.map(({ token }) => connect(url, { type: 'join', code, token, name: 'P' })),
  );
  await until(() => clients[0].round);
  const { matchId } = clients[0].round.header;
  const paths = [
    `event?key=${key}`,
    'events',
    'server',
    'busiest',
    'ratings',
    `standings?key=${code}`,
    `replay?id=${matchId}`,
  ];
  paths.push(
    ...['format=json', 'format=csv', 'format=csv&table=matches'].map(
      (query) => `event/results?key=${key}&${query}`,
    ),
  );
  const answers = () =>
    Promise.all(
      paths.map(async (path) => (await (await fetch(`${url}api/${path}`)).text()).replace(/"now":\d+/, '')),
    );
  const before = await answers();
  clients[1].leave();
  await until(async () => (await desk.refresh()).phase === 'finished');
  expect(await answers()).toEqual(before);
  expect(await (await desk.results('csv')).text()).toContain('1,P1');

  await desk.act({ type: 'settings', settings: { delay: 0 } });
  expect((await new EventClient(url, key).refresh()).standings[0]).toMatchObject({ name: 'P1', wins: 1 });
  expect((await listEvents(url)).events.map(({ key }) => key)).toEqual([key]);
});

test('the operator chooses who may create an event', async () => {
  const data = ['--data', scratchFolder()];
  const [guarded, closed] = [
    await serveForTest([...data, '--events', 'operator']),
    await serveForTest(['--events', 'nobody']),
  ];
  const operatorKey = (await runCli(['key', ...data]).exited).stdout.trim();
  const tries = [[guarded], [guarded, 'WRONG'], [guarded, operatorKey], [closed, operatorKey]];
  const faults = await Promise.all(tries.map(([{ url }, key]) => faultOf(createEvent(url, {}, key))));
  expect(faults).toEqual(['unauthorized', 'unauthorized', null, 'notAllowed']);
  expect((await listEvents(guarded.url)).creators).toBe('operator');
});
