import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HAS_SIGNALS, runCli } from './cli-process.ts';
import { connect, creating, expectOneLine, health, serveForTest, startRound, until } from './live-client.ts';
import { playRanked } from './ranked-player.ts';
import { freePort, scratchFolder } from './services.ts';

test('health, metrics and the log tell what a server is doing, and no secret', async () => {
  const server = await serveForTest(['--log-level', 'debug']);
  const host = await connect(server.url, creating(false));
  const { id } = await playRanked(server.url, 'Ada', 'c'.repeat(32));
  expect(await health(server.url)).toEqual({ code: 200, status: 'ok', database: 'up' });
  const metrics = (await (await fetch(`${server.url}metrics`)).text()).split('\n');
  const expected = ['stackglow_rooms 1', 'stackglow_players 1', 'stackglow_results_total{kind="run"} 1'];
  expect(metrics).toEqual(expect.arrayContaining(expected));
  await until(() => server.stderr.includes('a run was stored'));
  const { stderr } = await server.stop();
  const lines = stderr
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 'info', msg: 'a run was stored', id }));
  for (const secret of ['c'.repeat(32), host.player.token]) expect(stderr).not.toContain(secret);
});

test('the page may load and reach nothing but its own server', async () => {
  const server = await serveForTest();
  const policy = (await fetch(server.url)).headers.get('content-security-policy').split('; ');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'self'", "connect-src 'self'"]));
  expect(policy.find((rule) => rule.startsWith('script-src'))).not.toContain('unsafe');
});

test('an empty CLIENT_DIR is unset, and one without a page is refused', async () => {
  const server = await serveForTest([], [], { CLIENT_DIR: '', STACKGLOW_HOST: ' ' });
  const statuses = ['', 'package.json'].map(async (path) => (await fetch(server.url + path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 404]);
  await expectOneLine(['--port', '0'], 'no index.html', { CLIENT_DIR: '.' });
});

test('every flag of the server has a variable, and a flag wins over it', async () => {
  const help = (await runCli(['--help']).exited).stdout.replace(/\s+/g, ' ');
  const flags = help.slice(0, help.indexOf('Commands:')).match(/--[a-z-]+/g);
  const variables = flags.map((flag) => `STACKGLOW_${flag.slice(2).toUpperCase().replaceAll('-', '_')}`);
  expect(variables.filter((name) => !help.includes(name))).toEqual(['STACKGLOW_VERSION', 'STACKGLOW_HELP']);
  await expectOneLine([], 'STACKGLOW_PORT', { STACKGLOW_PORT: 'many' });

  const port = await freePort();
  const server = await serveForTest([], [], {
    STACKGLOW_PORT: `${port}`,
    STACKGLOW_LAN: 'false',
    STACKGLOW_REDIS: '',
  });
  expect(new URL(server.url).port).not.toBe(`${port}`);
  expect(await (await fetch(`${server.url}api/server`)).json()).toMatchObject({ lan: false });
});

test.skipIf(process.platform !== 'linux')(
  "without a flag, results go to the user's data folder",
  async () => {
    const folder = scratchFolder();
    await serveForTest([], [], { STACKGLOW_DATA: '', XDG_DATA_HOME: folder });
    expect(existsSync(join(folder, 'stackglow/stackglow.db'))).toBe(true);
  },
);

test.skipIf(!HAS_SIGNALS).each([
  ['--drain has run out', ['--drain', '1'], false],
  ['a second signal comes', [], true],
])('SIGTERM waits for a round only until %s', async (_, flags, again) => {
  const server = await serveForTest(flags);
  const { host } = await startRound(server.url);
  server.child.kill('SIGTERM');
  await until(() => host.heard('notice').length > 0);
  if (again) server.child.kill('SIGTERM');
  expect(await server.exited).toMatchObject({ code: 0, stderr: '' });
  await until(() => host.connection.fault === 'shutdown');
  expect(host.round.result).toBeNull();
});
