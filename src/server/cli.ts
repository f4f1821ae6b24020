#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, program } from 'commander';
import { description, version } from '../../package.json';

// Each command loads its own code, so that `verify` and `--help` do not wait for the server's.

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

const clientDir = process.env.CLIENT_DIR ?? fileURLToPath(new URL('../client', import.meta.url));

program
  .name('stackglow')
  .description(description)
  .version(version)
  .showSuggestionAfterError(false)
  .option('--port <N>', 'the port to serve on; 0 takes a free one', wholeNumber(0, 65535), 45454)
  .option('--host <ADDR>', 'the address to listen on', '127.0.0.1')
  .action(async (options) => (await import('./serve.ts')).serve({ ...options, clientDir }));

program
  .command('verify')
  .description('replay a file and print its result as JSON')
  .argument('<FILE>')
  .action(async (file) => (await import('./verify.ts')).verify(file));

program.parseAsync().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
