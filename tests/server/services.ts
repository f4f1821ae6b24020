import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

// A real Postgres and a real Redis on loopback. Shared by tests and benchmarks, so it imports nothing of vitest.

const DEBIAN = '/usr/lib/postgresql';
const folders = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
];
const pathOf = (program) => folders.map((folder) => join(folder, program)).find(existsSync);

/** Whether to skip what needs a program. CI skips nothing. */
export const lacks = (program) => !pathOf(program) && !process.env.CI;

const scratch = [];
/** An empty folder, until `removeScratch` or the end of the process. */
export function scratchFolder() {
  scratch.push(mkdtempSync(join(tmpdir(), 'stackglow-')));
  return scratch.at(-1);
}

export function removeScratch() {
  for (const folder of scratch.splice(0)) rmSync(folder, { recursive: true, force: true });
}
process.on('exit', removeScratch);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A program that can be stopped and started again. It is up once it has printed `ready`. */
async function service(program, args, { ready, signal, ...options }) {
  let running = null;
  const handle = {
    async start() {
      if (running) return;
      const child = spawn(pathOf(program) ?? program, args, options);
      running = { child, closed: once(child, 'close') };
      let output = '';
      await new Promise((resolve, reject) => {
        const handleOutput = (text) => {
          output = (output + text).slice(-4000);
          if (output.includes(ready)) resolve();
        };
        child.stdout.on('data', handleOutput);
        child.stderr.on('data', handleOutput);
        running.closed.then(() => reject(new Error(`${program} ended: ${output}`)), reject);
      });
    },
    signal: (name) => running.child.kill(name),
    async stop() {
      running?.child.kill(signal);
      await running?.closed;
      running = null;
    },
  };
  await handle.start();
  return handle;
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', scratchFolder()];
  const redis = await service('redis-server', args, { ready: 'Ready to accept', signal: 'SIGKILL' });
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** Postgres refuses to run as root. */
function postgresUser() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, 'postgres']).stdout));
  return { uid, gid };
}

/** `prepare` is given the cluster's folder before the server starts, and returns more of its arguments. */
export async function startPostgres(prepare = () => []) {
  const [folder, port, user] = [scratchFolder(), await freePort(), postgresUser()];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const cluster = ['-D', join(folder, 'cluster')];
  execFileSync(
    pathOf('initdb') ?? 'initdb',
    [...cluster, '-U', 'stackglow', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const args = [...cluster, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', ...prepare(cluster[1], user)];
  const postgres = await service('postgres', args, {
    ...options,
    ready: 'ready to accept',
    signal: 'SIGINT',
  });
  const urlOf = (name) => `postgres://stackglow@127.0.0.1:${port}/${name}`;
  let made = 0;
  /** `options` follow the name in "create database". */
  async function newDatabase(options = '') {
    const name = `test${++made}`;
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(`create database ${name} ${options}`).finally(() => client.end());
    return urlOf(name);
  }
  return { ...postgres, urlOf, newDatabase };
}
