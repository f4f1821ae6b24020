#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, program } from 'commander';
import { description, version } from '../../package.json';
import { pageOfHost } from '../net/address.ts';
import { DEFAULT_PORT, MAX_BOT_LEVEL } from '../net/limits.ts';

// Each command loads its own code, so that `verify` and `--help` do not wait for the server's.

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

function address(text: string): string {
  // Node takes an empty host to mean every interface.
  if (text.trim() === '') throw new InvalidArgumentError('It takes an address such as 192.168.1.20.');
  return text;
}

function serverUrl(text: string): string {
  const page = pageOfHost(text);
  if (!page) throw new InvalidArgumentError('It takes a URL such as http://127.0.0.1:45454.');
  const { origin, pathname } = new URL(page);
  return origin + pathname.replace(/\/?$/, '/');
}

const clientDir = process.env.CLIENT_DIR ?? fileURLToPath(new URL('../client', import.meta.url));

program
  .name('stackglow')
  .description(description)
  .version(version)
  .showSuggestionAfterError(false)
  .option('--port <N>', 'the port to serve on; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT)
  .option('--host <ADDR>', 'the address to listen on (default: 127.0.0.1, or all with --lan)', address)
  .option('--lan', 'let in guests from the local network, and announce the server there')
  .action(async (options) => (await import('./serve.ts')).serve({ ...options, clientDir }));

program
  .command('verify')
  .description('replay a file and print its result as JSON')
  .argument('<FILE>')
  .action(async (file) => (await import('./verify.ts')).verify(file));

program
  .command('bots')
  .description('seat bots in a room, where they play round after round')
  .requiredOption('--server <URL>', 'the server to play on', serverUrl)
  .option('--room <CODE>', 'the room to join; without it, a public one is opened')
  .option('--count <N>', 'how many bots', wholeNumber(1, 99), 2)
  .option('--level <1-10>', 'how well they play', wholeNumber(1, MAX_BOT_LEVEL), 5)
  .action(async (options) => (await import('./bots.ts')).seatBots(options));

program
  .command('find')
  .description('list the servers on the local network, and their rooms')
  .action(async () => (await import('./find.ts')).find());

program.parseAsync().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
