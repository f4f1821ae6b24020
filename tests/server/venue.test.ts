import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dayOf, sumOf } from '../../src/net/arcade/books.ts';
import { MAX_GAME_BYTES, PAIRING_CODE_LIFE_MS } from '../../src/net/arcade/venue.ts';
import { CabinetClient, OperatorClient } from '../../src/net/arcade/venue-client.ts';
import { restore } from '../../src/server/operate.ts';
import { startServer } from '../../src/server/server.ts';
import { operatorPageRoutes } from '../../src/server/venue/operator-page-routes.ts';
import { marathon, pairedCabinet, startCabinet } from '../support/venue.ts';
import { runCli } from './cli-process.ts';
import { startProxy } from './proxy.ts';
import { scratchFolder } from './services.ts';
import { flagsOf, onBothDatabases } from './storages.ts';

async function serve(storage = { data: scratchFolder() }) {
  const server = await startServer({ port: 0, host: '127.0.0.1', clientDir: scratchFolder(), ...storage });
  let closing = null;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const key = await server.operatorKey();
  const operator = new OperatorClient(server.url, key);
  const scores = async () => (await operator.tables(0)).scores;
  return { url: server.url, key, operator, close, scores };
}

const bookRow = (counts) => ({ day: dayOf(Date.now()), mode: null, ...sumOf([counts]) });
const refusedAs = (asking, fault) => expect(asking).rejects.toMatchObject({ fault });

onBothDatabases(({ fresh }) => {
  test('a score outlasts a cut network, a lost answer and a power cut, and counts once', async () => {
    const { url, operator, scores } = await serve(await fresh());
    const network = await startProxy(url);
    const [left, right] = [
      await pairedCabinet(network.url, operator, 'Left'),
      await pairedCabinet(url, operator, 'Right'),
    ];

    network.cut = { at: 'cabinet/game', delivered: true, staysDown: true };
    left.play(marathon(1, 2, 'ONE'));
    await left.link.sync();
    expect([left.link.connection.value, left.store.queue.size, (await scores()).length]).toEqual([
      'down',
      1,
      1,
    ]);
    const unsigned = marathon(2, 5, '---');
    left.play(unsigned, { open: true }).sign(unsigned.scores[0].id, 'TWA');
    await left.link.sync();

    network.refusing = false;
    const rebooted = await startCabinet(network.url, left.store);
    await rebooted.link.sync();
    await right.link.sync();
    expect(rebooted.link.queue.length.value).toBe(0);
    expect([rebooted.names(), right.names()]).toEqual(Array(2).fill(['TWA', 'ONE']));
    right.play(marathon(2, 5, 'CPY'));
    await right.link.sync();
    expect(await scores()).toMatchObject([{ name: 'TWA', cabinet: 'Left' }, { name: 'ONE' }]);

    // A second tab posts the game while its initials are being entered.
    const signing = marathon(3, 6, 'JOA');
    const posting = right.play(signing, { open: true });
    await (await startCabinet(url, right.store)).link.sync();
    expect((await scores())[0].name).toBe('JOA');
    posting.sign(signing.scores[0].id, 'JOY');
    posting.close();
    await right.link.sync();
    expect((await scores()).map(({ name }) => name)).toEqual(['JOY', 'TWA', 'ONE']);
  });

  test('the page changes settings, removes and allows, and its backup restores the venue', async () => {
    const first = await serve(await fresh());
    const { operator } = first;
    const cabinet = await pairedCabinet(first.url, operator, 'Left');
    const games = [marathon(1, 5, 'BAD'), marathon(2, 4, 'EVE'), marathon(3, 3, 'ADA')];
    for (const game of games) cabinet.play(game);
    cabinet.books = [bookRow({ coins: 3 })];
    await cabinet.link.sync();
    cabinet.books = [bookRow({ coins: 4 })];
    cabinet.faults = [{ date: 5, kind: 'restart', detail: 'sprint' }];
    cabinet.doing = 'playing';
    const [{ id }] = (await operator.venue()).cabinets;
    await Promise.all(
      [{ price: 2 }, { title: '街机厅' }].map((settings) => operator.order({ id, settings })),
    );
    await cabinet.link.sync();
    expect(cabinet.settings.price).toBe(0);
    expect((await operator.venue()).cabinets[0].change).toEqual({ price: 2, title: '街机厅' });
    cabinet.doing = 'menu';
    await cabinet.link.sync();
    const [view] = (await operator.venue()).cabinets;
    expect(view).toMatchObject({
      books: cabinet.books,
      faults: cabinet.faults,
      status: { settings: { price: 2 } },
    });
    expect(view.change).toEqual({});

    expect(await operator.remove({ entry: (await first.scores())[1].entry })).toMatchObject({ scores: 1 });
    expect(await operator.remove({ name: 'bad' })).toMatchObject({ scores: 1 });
    for (const game of [games[1], marathon(4, 2, 'BAD')]) cabinet.play(game);
    await cabinet.link.sync();
    expect(cabinet.names()).toEqual(['ADA', '---']);
    expect(cabinet.erased).toEqual(new Set(games.slice(0, 2).map(({ scores }) => scores[0].id)));
    expect(await operator.bars()).toEqual({ names: ['bad'], players: [] });
    await operator.allow({ name: 'BAD' });
    await refusedAs(operator.allow({ name: 'BAD' }), 'noEntry');

    const file = join(scratchFolder(), 'backup.db');
    writeFileSync(file, Buffer.from(await (await operator.backup()).arrayBuffer()));
    const before = await first.scores();
    await first.close();
    const storage = await fresh();
    const second = await serve(storage);
    await restore(file, storage);
    expect(second.key).not.toBe(first.key);
    expect(await second.scores()).toEqual(before);
    expect(await second.operator.replay(before[0].game)).toBe(games[2].replay);
    expect(await second.operator.books(id)).toEqual(cabinet.books);
    const moved = await startCabinet(second.url, cabinet.store);
    await moved.link.sync();
    expect(moved.link.connection.value).toBe('up');
    expect([await second.operator.clear('sprint'), await second.operator.clear('marathon')]).toEqual([
      { scores: 0 },
      { scores: 2 },
    ]);
    await moved.link.sync();
    expect([moved.names(), moved.erased.size]).toEqual([[], 4]);
  });
});

test('a server that comes back from an older backup is sent the books again', async () => {
  const { url, operator, close } = await serve();
  const network = await startProxy(url);
  const cabinet = await pairedCabinet(network.url, operator, 'Left');
  const file = join(scratchFolder(), 'backup.db');
  writeFileSync(file, Buffer.from(await (await operator.backup()).arrayBuffer()));
  cabinet.books = [bookRow({ coins: 3 })];
  await cabinet.link.sync();

  await close();
  await cabinet.link.sync();
  const older = { data: scratchFolder() };
  await restore(file, older);
  const restored = await serve(older);
  network.target = restored.url;
  await cabinet.link.sync();
  expect((await restored.operator.venue()).cabinets[0].books).toEqual(cabinet.books);
});

test('a cabinet posts again the games of the tables that a restored backup lacks, but not a removed one', async () => {
  const first = await serve();
  const network = await startProxy(first.url);
  const { store, play, link } = await pairedCabinet(network.url, first.operator, 'Left');
  const file = join(scratchFolder(), 'backup.db');
  writeFileSync(file, Buffer.from(await (await first.operator.backup()).arrayBuffer()));
  play(marathon(1, 5, 'ADA'));
  play(marathon(2, 3, 'EVE'));
  await link.sync();
  const [kept, removed] = await first.scores();
  await first.operator.remove({ entry: removed.entry });
  await link.sync();
  expect([...store.queue.keys()]).toEqual([kept.game]);

  await first.close();
  const restarted = await startCabinet(network.url, store);
  expect(restarted.link.queue.length.value).toBe(0);
  const older = { data: scratchFolder() };
  await restore(file, older);
  const restored = await serve(older);
  network.target = restored.url;
  await restarted.link.sync();
  expect(await restored.scores()).toEqual([kept]);
});

test('a database that is replaced between two heartbeats is sent the books again, once', async () => {
  const first = await serve();
  const cabinet = await pairedCabinet(first.url, first.operator, 'Left');
  const file = join(scratchFolder(), 'backup.db');
  writeFileSync(file, Buffer.from(await (await first.operator.backup()).arrayBuffer()));
  const older = { data: scratchFolder() };
  await restore(file, older);
  const restored = await serve(older);
  cabinet.books = [bookRow({ coins: 3 })];
  cabinet.faults = [{ date: 5, kind: 'restart', detail: '' }];
  await cabinet.link.sync();

  // The cabinet's requests go on being answered, so it sees no outage.
  const realFetch = fetch;
  const rowsSent = [];
  const rerouted = vi.spyOn(globalThis, 'fetch').mockImplementation((url, call) => {
    if (String(url).endsWith('heartbeat')) rowsSent.push(JSON.parse(String(call.body)).books.length);
    return realFetch(String(url).replace(first.url, restored.url), call);
  });
  onTestFinished(() => rerouted.mockRestore());
  for (let n = 0; n < 3; n++) await cabinet.link.sync();
  expect(rowsSent).toEqual([0, 1, 0, 0]);
  const { books, faults } = cabinet;
  expect((await restored.operator.venue()).cabinets).toMatchObject([{ books, faults }]);
});

test('a code pairs one cabinet for ten minutes, and only a paired cabinet posts', async () => {
  const { url, operator, scores } = await serve();
  const [one, other] = ['a', 'b'].map((digit) => new CabinetClient(url, digit.repeat(32)));
  await refusedAs(one.post(marathon(1)), 'unauthorized');
  const { code } = await operator.createCode('Left');
  expect([await one.pair(code), await one.pair(code)]).toEqual(Array(2).fill({ name: 'Left' }));
  await refusedAs(other.pair(code), 'unauthorized');
  const game = marathon(1);
  await one.post(game);

  const late = await operator.createCode('Right');
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + PAIRING_CODE_LIFE_MS);
  await refusedAs(other.pair(late.code), 'unauthorized');
  clock.mockRestore();
  await other.pair(late.code);
  await refusedAs(other.post({ ...marathon(2), id: game.id }), 'forgery');
  await refusedAs(other.post({ ...game, scores: [{ ...game.scores[0], name: '<b>' }] }), 'malformed');
  await expect(other.post({ ...game, replay: ' '.repeat(MAX_GAME_BYTES) })).rejects.toThrow();

  await operator.order({ id: (await operator.venue()).cabinets[0].id, unpair: true });
  await refusedAs(one.post(marathon(3)), 'unauthorized');
  await refusedAs(one.pair(code), 'unauthorized');
  expect(await scores()).toHaveLength(1);
});

test('a replay can be had while its player signs, and a refused game holds up no other', async () => {
  const { url, operator, scores } = await serve();
  const cabinet = await pairedCabinet(url, operator, 'Left');
  const [forged, game] = [marathon(1), marathon(2, 3, 'ASS')];
  forged.scores[0].mark++;
  cabinet.play(forged);
  const posting = cabinet.play(game, { open: true });
  await cabinet.link.sync();
  expect(cabinet.faults).toMatchObject([
    { kind: 'refused', detail: expect.stringContaining('does not give') },
  ]);
  expect([await operator.replay([...cabinet.store.queue.keys()][0]), await scores()]).toEqual([
    game.replay,
    [],
  ]);
  // A server that keeps to loopback has no address for a phone.
  expect(posting.link).toBeNull();
  cabinet.doing = 'attract';
  await cabinet.link.sync();
  cabinet.settings.filterInitials = false;
  cabinet.play(marathon(3, 2, 'ASS'));
  await cabinet.link.sync();
  expect(cabinet.names()).toEqual(['---', 'ASS']);
});

test("a cabinet hears of another's challenge, for as long as that is open", async () => {
  const { url, operator } = await serve();
  const [left, right] = [
    await pairedCabinet(url, operator, 'Left'),
    await pairedCabinet(url, operator, 'Right'),
  ];
  for (const code of ['BCDFG', null]) {
    left.link.offerChallenge(code);
    for (const { link } of [left, right]) await link.sync();
    expect([left.link.challenges.value, right.link.challenges.value]).toEqual([
      [],
      code ? [{ cabinet: 'Left', code }] : [],
    ]);
  }
  expect(left.link.others.value).toBe(1);
});

test("every route of the operator's needs the key, and guesses of keys and codes run out", async () => {
  const { url, key, operator } = await serve();
  for (const route of Object.keys(operatorPageRoutes())) {
    const [method, path] = route.split(' ');
    expect((await fetch(new URL(path, url), { method })).status, route).toBe(401);
  }
  const { code } = await new OperatorClient(url, ` ${key.toLowerCase().replaceAll('-', ' ')}`).createCode(
    'Left',
  );
  const faultsOf = async (guess) => {
    const faults = await Promise.all(
      Array.from({ length: 15 }, (_, n) => guess(n).catch(({ fault }) => fault)),
    );
    // The limit gives one try back each minute, and a minute may turn during the test.
    expect(faults.filter((fault) => fault === 'unauthorized').length).toBeOneOf([10, 11]);
  };
  const cabinet = new CabinetClient(url, 'a'.repeat(32));
  await faultsOf((n) => cabinet.pair(String((Number(code) + 1 + n) % 1e6).padStart(6, '0')));
  await refusedAs(cabinet.pair(code), 'tooMany');
  expect((await operator.venue()).cabinets).toEqual([]);
  await faultsOf((n) => new OperatorClient(url, `WRONG${n}`).venue());
  await refusedAs(operator.venue(), 'tooMany');
});

test('the command line prints the key and a code, and a new key signs the old one out', async () => {
  const storage = { data: scratchFolder() };
  const { url, key, operator } = await serve(storage);
  const printed = async (...args) => (await runCli([...args, ...flagsOf(storage)]).exited).stdout.trim();
  const [sameKey, code] = await Promise.all([printed('key'), printed('pair', 'By the door')]);
  expect([sameKey, await new CabinetClient(url, 'a'.repeat(32)).pair(code)]).toEqual([
    key,
    { name: 'By the door' },
  ]);
  const renewed = new OperatorClient(url, await printed('key', '--new'));
  await refusedAs(operator.venue(), 'unauthorized');
  expect((await renewed.venue()).cabinets).toHaveLength(1);
});
