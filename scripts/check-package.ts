// Installs the package outside the checkout, from its tarball and from this repository's last commit, and uses it.
// Each argument is another Node to run it on. It needs the registry, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../package.json';
import { playRanked } from '../tests/server/ranked-player.ts';
import { scratchFolder } from '../tests/server/services.ts';

const NODES = [process.execPath, ...process.argv.slice(2)];
const USE = `
import { type Plan, planMove, searchRequestFor } from 'stackglow/bot';
import { apply, createGame, type Game, RULE_SETS } from 'stackglow/game';
const game: Game = createGame({ mode: 'sprint', rules: RULE_SETS.modern, seed: 7 });
const plan: Plan = planMove(searchRequestFor(game, 6));
for (const type of plan.moves) apply(game, { type, at: 250, repeat: false });
// @ts-expect-error: without types this line would pass
export const wrong = () => apply(game, { type: 'jump', at: 300 });
// @ts-expect-error: likewise
export const unweighted = () => searchRequestFor(game, 6).weights.luck;
console.log(game.pieces);
`;

const output = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

async function checkServer(node, cli) {
  const server = spawn(node, [cli, '--port', '0', '--data', scratchFolder(), '--log-level', 'warn'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const closed = once(server, 'close');
  try {
    const [url] = String(await Promise.race([once(server.stdout, 'data'), closed])).match(/http:\S+/) ?? [];
    assert(url, 'It printed no URL');
    const [, script] = (await (await fetch(url)).text()).match(/src="(.*?\.js)"/);
    assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/);
    assert.deepEqual((await playRanked(url)).ranks, { today: 1, week: 1, all: 1 });
  } finally {
    server.kill();
  }
  assert.deepEqual(await closed, [0, null]);
}

async function check(kind, source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'use.ts'), USE);
  output(folder, 'npm', 'install', '--prefer-offline', '--no-audit', source);
  output(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  const cli = join(folder, 'node_modules/.bin/stackglow');
  assert.equal(output(folder, cli, '--version'), version);
  for (const node of NODES) {
    assert.equal(output(folder, node, 'use.js'), '1');
    await checkServer(node, realpathSync(cli));
    console.log(
      `From ${kind}, on Node ${output(folder, node, '--version')}: it serves, stores a run, and imports with types`,
    );
  }
}

const packed = scratchFolder();
output('.', 'npm', 'pack', '--pack-destination', packed);
await check('the tarball', join(packed, `stackglow-${version}.tgz`));
await check('a git URL', `git+${pathToFileURL(process.cwd())}`);
