import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CLIENT_DIR, serveFolder } from '../tests/support/chromium.ts';

/** The commit of the first release, which the scene's cost is compared with. */
const RELEASE = '4a8ed1f';

/**
 * Builds the first release's client from the repository's history, once, and gives its folder. It uses today's
 * packages, which is the only reason that `postprocessing` is among them.
 */
export function releaseClient() {
  // Vite ignores a tsconfig.json that lies under node_modules, so the usual cache folder will not do.
  const root = join(tmpdir(), `stackglow-${RELEASE}`);
  const client = join(root, 'dist/client');
  if (existsSync(join(client, 'index.html'))) return client;
  mkdirSync(root, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x', '-C', root], { input: archive });
  if (!existsSync(join(root, 'node_modules')))
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  execFileSync(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build'], {
    cwd: root,
    stdio: 'pipe',
  });
  return client;
}

/** Serves the first release's client and this build's, each on a port of its own. */
export async function serveBothBuilds() {
  const release = await serveFolder(releaseClient());
  const today = { ...(await serveFolder(CLIENT_DIR)), hasWorlds: true };
  return { release, today, close: () => [release, today].map((site) => site.close()) };
}
