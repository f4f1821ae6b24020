// Runs every NAME.bench.ts (or NAME.soak.ts) of this folder, each in a process of its own.
// `npm run bench -- engine game.jsonl` runs one, and hands it the other arguments.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const [kind, only, ...rest] = process.argv.slice(2);
const suffix = `.${kind}.ts`;
const names = readdirSync('bench')
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
if (only && !names.includes(only)) {
  console.error(`There is no ${kind} "${only}". Choose from: ${names.join(', ')}`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of only ? [only] : names) {
  console.log(`\n${name}`);
  const args = ['--expose-gc', '--import', 'tsx', `bench/${name}${suffix}`, ...rest];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
