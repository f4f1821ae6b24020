import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect as connectTcp } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { fetchLanServers, fetchServerInfo, VERSION } from '../../src/net/index.ts';
import { POLICY_PLACEHOLDER } from '../../src/server/http/policy-placeholder.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { startServer } from '../../src/server/server.ts';
import { connect, creating, finishRound, joining, startRound, until } from './live-client.ts';

const clientDir = mkdtempSync(join(tmpdir(), 'stackglow-'));
mkdirSync(join(clientDir, 'assets'));
writeFileSync(join(clientDir, 'index.html'), '<!doctype html>');
writeFileSync(join(clientDir, 'assets/main-1234.js'), '// code\n'.repeat(1000));
writeFileSync(join(clientDir, '.env'), 'PASSWORD=1');
writeFileSync(join(clientDir, 'sw.js'), `precache('index.html', '1-${POLICY_PLACEHOLDER}')`);
afterAll(() => rmSync(clientDir, { recursive: true }));

async function serve(limits = {}, options = {}) {
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    clientDir,
    data: join(clientDir, 'data'),
    limits: { ...SERVER_LIMITS, ...limits },
    ...options,
  });
  onTestFinished(() => server.close());
  return server.url;
}

async function post(url, body, type = 'application/json') {
  const response = await fetch(`${url}api/enter`, {
    method: 'POST',
    headers: { 'Content-Type': type },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

test('hashed files are compressed and cached for good, and the page is revalidated', async () => {
  const url = await serve();
  const script = await fetch(`${url}assets/main-1234.js`, { headers: { 'Accept-Encoding': 'gzip' } });
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(await script.text()).toHaveLength(8000);
  expect((await fetch(url)).headers.get('cache-control')).toBe('no-cache');
  expect(await (await fetch(url, { headers: { Range: 'bytes=5-2' } })).text()).toBe('<!doctype html>');
  for (const path of ['nothing', '%E0%A4%A', 'api/nothing', 'matchmake/create/room']) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
});

test("hidden files and a database in the client's folder are not served", async () => {
  const url = await serve();
  for (const path of ['.env', '%2eenv', 'data/stackglow.db', 'data/stackglow.%64b-wal']) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
});

test('a 304 carries the content security policy', async () => {
  const url = await serve({}, { publicAddress: '127.0.0.1:1' });
  const headers = { 'If-None-Match': (await fetch(url)).headers.get('etag') };
  const again = await fetch(url, { headers });
  expect([again.status, again.headers.get('content-security-policy')]).toEqual([
    304,
    expect.stringContaining('wss:'),
  ]);
  expect(await (await fetch(`${url}sw.js`)).text()).toMatch(/'1-[0-9a-f]{16}'/);
});

test("each address has a share of the server's rooms and bots, and is not shown in the list", async () => {
  const url = await serve({ roomsPerAddress: 2, botsPerAddress: 3 }, { trustProxy: ['loopback'] });
  const [first, second] = [await connect(url, creating()), await connect(url, creating())];
  first.request({ type: 'addBots', level: 1, count: 2 });
  await until(() => first.state.members.length === 3);
  for (const count of [2, 1]) second.request({ type: 'addBots', level: 1, count });
  await until(() => second.state.members.length > 1);
  expect([second.state.members.length, second.heard('refusal')]).toMatchObject([
    2,
    [{ refusal: 'botLimit' }],
  ]);
  expect(await (await fetch(`${url}api/server`)).text()).not.toContain('127.0.0.1');

  const body = JSON.stringify({ version: VERSION, entry: creating() });
  const statuses = [];
  for (const address of ['127.0.0.1', '2001:db8::1', '2001:db8::2', '2001:db8::3', '2001:db8:0:1::1']) {
    const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': address };
    statuses.push((await fetch(`${url}api/enter`, { method: 'POST', headers, body })).status);
  }
  expect(statuses).toEqual([429, 200, 200, 429, 200]);
});

test('without --lan, a server tells nothing of its machine and searches no network', async () => {
  const url = await serve();
  expect(await fetchServerInfo(url)).toEqual({
    version: VERSION,
    name: '',
    addresses: [],
    lan: false,
    rooms: [],
  });
  expect(await fetchLanServers(url)).toEqual([]);
});

test('a private room is joined by its code alone, and quick players meet in a public one', async () => {
  const url = await serve();
  const host = await connect(url, creating(false));
  const guest = await connect(url, { ...joining(host), code: host.player.code.toLowerCase() });
  expect(guest.state.members.map(({ name }) => name)).toEqual(['Host', 'Guest']);
  const [a, b] = await Promise.all([1, 2].map(() => connect(url, { type: 'quick', name: 'Quick' })));
  expect(a.player.code).toBe(b.player.code);
  expect((await fetchServerInfo(url)).rooms).toMatchObject([
    { code: a.player.code, players: 2, host: 'Quick' },
  ]);
});

test('a watch key is no join code, and a join code is no watch key', async () => {
  const url = await serve();
  const host = await connect(url, creating(false));
  const spectator = await connect(url, { type: 'watch', key: host.watchKey });
  expect([spectator.player, spectator.state.members.length]).toEqual([null, 1]);
  expect((await connect(url, { ...joining(host), code: host.watchKey })).connection.fault).toBe('noRoom');
  expect((await connect(url, { type: 'watch', key: host.player.code })).connection.fault).toBe('noRoom');
  host.leave();
  await until(() => spectator.connection.fault === 'closed');
  await until(async () => (await connect(url, joining(host))).connection.fault === 'noRoom');
});

test('99 players behind one address fit, and the next is told that the room is full', async () => {
  const url = await serve();
  const host = await connect(url, creating());
  const guests = await Promise.all(Array.from({ length: 98 }, () => connect(url, joining(host))));
  expect(guests.filter(({ connection }) => connection.status !== 'open')).toEqual([]);
  expect((await connect(url, joining(host))).connection.fault).toBe('full');
});

test('a cut socket comes back to the same seat', async () => {
  const url = await serve();
  const host = await connect(url, creating());
  const guest = await connect(url, joining(host));
  const { player } = guest;
  guest.connection.link.close();
  await until(() => guest.traffic.log.filter(({ text }) => text === 'connection open').length === 2);
  expect([guest.player, guest.state.members.length]).toEqual([player, 2]);
});

test.each([
  ['another version', JSON.stringify({ version: '0.0', entry: { type: 'fly' } }), 409, 'version'],
  ['no JSON', '{"version', 400, 'malformed'],
  ['no name', JSON.stringify({ version: VERSION, entry: { type: 'quick', name: '' } }), 400, 'malformed'],
  [
    'too much',
    JSON.stringify({ version: VERSION, entry: creating(), more: 'x'.repeat(5000) }),
    400,
    'malformed',
  ],
])('an entry with %s is refused', async (_, body, status, fault) => {
  expect(await post(await serve(), body)).toMatchObject({ status, fault });
});

test("another site's page cannot open a room", async () => {
  const url = await serve();
  const body = JSON.stringify({ version: VERSION, entry: creating() });
  expect(await post(url, body, 'text/plain')).toMatchObject({ status: 400 });
  const preflight = await fetch(`${url}api/enter`, { method: 'OPTIONS' });
  expect(preflight.headers.get('access-control-allow-origin')).toBeNull();
});

test.each([
  ['rooms', 1, 'busy'],
  ['newRoomsPerAddress', { burst: 1, perSecond: 0 }, 'tooMany'],
  ['entriesPerAddress', { burst: 1, perSecond: 0 }, 'tooMany'],
])('past the limit on %s, a client is told why', async (limit, value, fault) => {
  const url = await serve({ [limit]: value });
  const first = await connect(url, creating());
  const second = await connect(url, creating());
  expect([first.connection.fault, second.connection.fault]).toEqual([null, fault]);
});

test('past the limit on connections, a client is told why until some have closed', async () => {
  const url = await serve({ connectionsPerAddress: 3 });
  const sockets = [1, 2, 3].map(() => connectTcp(Number(new URL(url).port), '127.0.0.1'));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  expect((await connect(url, creating())).connection.fault).toBe('tooMany');
  for (const socket of sockets) socket.destroy();
  await until(() => fetchServerInfo(url));
});

test.each([
  ['an empty frame', [], 4400],
  ['a type that claims to be 4 GB long', [17, 0xdb, 0xff, 0xff, 0xff, 0xff], 4400],
  ["another of Colyseus's kinds", [13, 0xc1], 4400],
  ['a second handshake', [10], 4400],
  ['nonsense in a proper frame', [17, 0, 9, 9], 4400],
  ['a frame of 5 kB', Array(5000).fill(17), 1009],
])('a socket that sends %s is closed, and its room goes on', async (_, frame, code) => {
  const url = await serve();
  const host = await connect(url, creating());
  const seat = await post(url, JSON.stringify({ version: VERSION, entry: joining(host) }));
  const socket = new WebSocket(`${url}${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
  await once(socket, 'message');
  socket.send(Uint8Array.of(10));
  socket.send(Uint8Array.from(frame));
  const [closedWith, reason] = await once(socket, 'close');
  expect([closedWith, String(reason)]).toEqual([code, code === 4400 ? 'malformed' : '']);
  host.request({ type: 'chat', text: 'still here' });
  await until(() => host.chat.some(({ text }) => text === 'still here'));
});

test.each([
  [['loopback'], [200, 429, 200]],
  [[], [200, 429, 429]],
])('with the trusted proxies %j, three forwarded requests get %j', async (trustProxy, expected) => {
  const url = await serve({ readsPerAddress: { burst: 1, perSecond: 0 } }, { trustProxy });
  const statuses = [];
  for (const client of ['192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2']) {
    statuses.push((await fetch(`${url}api/ratings`, { headers: { 'X-Forwarded-For': client } })).status);
  }
  expect(statuses).toEqual(expected);
});

test.each([
  ['leaderboard?mode=versus', 400, 'mode'],
  ['leaderboard?period=year', 400, 'period'],
  ['ratings?page=0', 400, 'page'],
  ['matches?page=x', 400, 'page'],
  ['run?id=0123456789abcdef0123', 404, 'No run'],
  ['replay?id=%00', 404, 'No run or match'],
])('/api/%s is refused with its cause', async (path, status, cause) => {
  const answer = await fetch(`${await serve()}api/${path}`);
  expect([answer.status, (await answer.json()).detail]).toEqual([status, expect.stringContaining(cause)]);
});

test('a socket that skips the handshake is dropped before Colyseus reads it', async () => {
  const url = await serve();
  const host = await connect(url, creating());
  const seat = await post(url, JSON.stringify({ version: VERSION, entry: joining(host) }));
  const socket = new WebSocket(`${url}${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
  await once(socket, 'message');
  socket.send(Uint8Array.of(17, 0xdb, 0xff, 0xff, 0xff, 0xff));
  expect((await once(socket, 'close'))[0]).toBe(4400);
});

test('a crowded server, which gathers its messages, keeps them in order', async () => {
  const url = await serve({ crowd: 0 });
  const players = await startRound(url);
  const { host, guest } = players;
  await finishRound(players);
  expect(host.round.wells[1].game.pieces).toBe(guest.round.own.game.pieces);
  guest.request({ type: 'chat', text: 'bye' });
  guest.leave();
  await until(() => host.state.members.length === 1);
  expect(host.chat.slice(-2)).toMatchObject([{ text: 'bye' }, { kind: 'left' }]);
  host.connection.send(Uint8Array.of(9));
  await until(() => host.connection.fault === 'malformed');
});
