// Installs, and with --build builds, whatever is missing or older than its sources.
// Plain JavaScript, because on a fresh clone it runs before anything is installed.
import { execSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function modified(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => modified(join(path, name))));
}

function refresh(stamp, sources, command) {
  if (modified(stamp) >= Math.max(...sources.map(modified))) return;
  try {
    // Standard output is left to the command that this one prepares for.
    execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error(`"${command}" failed. Its output is above.`);
    process.exit(1);
  }
  writeFileSync(stamp, '');
}

refresh(
  'node_modules/.package-lock.stamp',
  ['package-lock.json'],
  // A global install from git hands its own flags down to this one.
  'npm install --include=dev --ignore-scripts --global=false',
);
if (process.argv.includes('--build')) {
  refresh('dist/.stamp', ['src', 'assets', 'vite.config.ts', 'package-lock.json'], 'npm run build');
}
