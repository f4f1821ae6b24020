import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { createReplay, RULE_SETS, Run, recordRound, writeReplay } from '../../src/game/index.ts';
import { bytesOf, SINGLE, soloFile } from '../imports/tetrio-files.ts';
import { CLEAN_STOP, HAS_SIGNALS, runCli } from './cli-process.ts';
import { connect, creating, expectOneLine, serveForTest, stopAfterTest, until } from './live-client.ts';
import { press } from './simulation.ts';

test('--version and --help answer', async () => {
  expect((await runCli(['--version']).exited).stdout).toBe(`${version}\n`);
  expect((await runCli(['--help']).exited).stdout).toMatch(/--lan.*verify.*bots.*find/s);
});

test.each([
  [['--prot', '1'], '--prot'],
  [['--port', '70000'], '--port'],
  [['--host', ''], '--host'],
  [['--data', 'package.json'], '--data'],
  [['--database', 'mysql://127.0.0.1/x'], '--database'],
  [['--redis', '6379'], '--redis'],
  [['--public-address', 'a b'], '--public-address'],
  [['--trust-proxy', 'mine'], '--trust-proxy'],
  [['--log-level', 'loud'], '--log-level'],
  [['--invite', '192.0.2.1'], '--invite'],
  [['kiosk', '--browser', './no-such-browser'], 'no browser at ./no-such-browser'],
  [['kiosk', '--print-service', '--options', 'pin=reset'], 'forget the PIN'],
  [['open', 'sprint'], 'flags for the browser'],
  [['remove'], '--entry'],
  [['remove', '--name', ' '], '--name'],
  [['allow'], '--player'],
  [['backup', ''], 'It takes a file'],
  [['bots', '--server', '127.0.0.1', '--room', ''], '--room'],
  [['backup', 'copy.db'], 'there is no database'],
  [['restore', 'package.json'], 'not a Stackglow backup'],
  [['bots'], '--server'],
  [['bots', '--server', '127.0.0.1', '--level', '11'], '--level'],
  [['verify', 'no-such-file.json'], 'no such file'],
  [['import', 'no-such-file.ttrm'], 'no such file'],
  [['import', 'package.json'], 'not a TETR.IO replay'],
  [['review', 'no-such-file.json'], 'no such file'],
  [['verify', 'package.json'], 'not a stackglow-replay'],
])('%j gets one line that names the cause', (args, words) => expectOneLine(args, words));

test('kiosk --print-service prints a unit for the rest of its command line', async () => {
  const { stdout } = await runCli(['kiosk', '--lan', '--print-service', '--options', 'price=2']).exited;
  expect(stdout).toMatch(/^ExecStart=\S.*cli\.js"? kiosk --lan --options price=2$/m);
});

test('verify prints the result of a replay', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'stackglow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = new Run({ mode: 'marathon', rules: RULE_SETS.modern, seed: 1 });
  press(run, 'hard', 'hard');
  run.advance(1234);
  const file = join(folder, 'game.json');
  writeFileSync(file, writeReplay(createReplay(['Ada'], [recordRound([run])])));
  const { stdout } = await runCli(['verify', file]).exited;
  expect(JSON.parse(stdout)).toMatchObject({ lines: 0, score: run.game.score, pieces: 2, time: 1234 });
});

test('import prints the wells of a replay, and writes one that verify and review read', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'stackglow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, out] = [join(folder, 'game.ttr'), join(folder, 'game.json')];
  writeFileSync(file, bytesOf(soloFile(SINGLE)));
  await expectOneLine(['import', file, '--out', file], 'the file that is being imported');
  const { stdout } = await runCli(['import', file, '--out', out]).exited;
  expect(JSON.parse(stdout)).toEqual({ rounds: [[{ name: 'ada', pieces: 5, lines: 1, exact: true }]] });
  const verified = await runCli(['verify', out]).exited;
  expect(JSON.parse(verified.stdout)).toMatchObject({ pieces: 5, lines: 1, custom: ['imported'] });

  const reviews = await Promise.all([file, out].map((each) => runCli(['review', each]).exited));
  expect(reviews[1].stdout).toBe(reviews[0].stdout);
  const [[well]] = JSON.parse(reviews[0].stdout).rounds;
  expect(well).toMatchObject({ name: 'ada', pieces: 5, lines: 1, exact: true, accuracy: expect.any(Number) });
  const grade = expect.stringMatching(/^(best|good|inaccuracy|mistake|blunder)$/);
  expect(well.moves).toMatchObject(Array(5).fill({ grade }));
});

test('a server keeps to loopback, names a port in use, and tells its players when it stops', async () => {
  const server = await serveForTest();
  const { hostname, port } = new URL(server.url);
  expect(hostname).toBe('127.0.0.1');
  await expectOneLine(['--port', port], `Port ${port} is in use`);
  await expectOneLine(['bots', '--server', server.url, '--room', 'WRONG'], 'No room has that code');
  const client = await connect(server.url, creating());
  expect(await server.stop()).toMatchObject(CLEAN_STOP);
  if (HAS_SIGNALS) await until(() => client.connection.fault === 'shutdown');
  await expectOneLine(['bots', '--server', server.url], 'No Stackglow server answers');
});

test('bots open a room, play through the protocol, and give up their seats when stopped', async () => {
  const server = await serveForTest();
  const bots = stopAfterTest(runCli(['bots', '--server', server.url, '--count', '3', '--level', '7']));
  const { room, watch } = JSON.parse(await bots.printed(/.*\n/));
  expect(room).toMatch(/^\w{5}$/);
  const spectator = await connect(server.url, {
    type: 'watch',
    key: watch.replace(`${server.url}#/watch/`, ''),
  });
  await until(() => spectator.round?.wells.filter(({ game }) => game.pieces >= 3).length === 3);
  expect(await bots.stop()).toMatchObject(CLEAN_STOP);
  if (HAS_SIGNALS) await until(() => spectator.connection.fault === 'closed');
});

test("a room's own bots play, with their thread in order", async () => {
  const server = await serveForTest();
  const host = await connect(server.url, creating());
  host.request({ type: 'addBots', level: 8, count: 1 });
  host.request({ type: 'start' });
  await until(() => host.round?.wells[1].game.pieces >= 4);
  expect(await server.stop()).toMatchObject(CLEAN_STOP);
});
