import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, Option } from 'commander';
import proxyAddress from 'proxy-addr';
import { pageOfHost } from '../net/address.ts';
import { MAX_BOT_LEVEL } from '../net/limits.ts';

// How the command line's values are read. Each reader's message follows the name of its flag.

export function variableOf(flagName: string): string {
  return `STACKGLOW_${flagName.toUpperCase().replaceAll('-', '_')}`;
}

/** A flag such as `--log-level <LEVEL>`, which STACKGLOW_LOG_LEVEL sets too. */
export function flag<T>(name: string, help: string, read?: (text: string) => T, standard?: T): Option {
  const option = new Option(name, help);
  const variable = variableOf(option.name());
  // Commander takes any value for "on", and a compose file leaves unset variables empty.
  const unset = option.isBoolean() ? /^(|0|false|no|off)$/i : /^$/;
  if (unset.test(process.env[variable]?.trim() ?? '')) delete process.env[variable];
  if (read) option.argParser(read);
  return option.env(variable).default(standard);
}

/** The folder that CLIENT_DIR names, or else the built client. Everything in that folder becomes public. */
export function clientFolder(builtClient: URL): string {
  const named = process.env.CLIENT_DIR;
  if (!named?.trim()) return fileURLToPath(builtClient);
  if (existsSync(join(named, 'index.html'))) return named;
  throw new Error(`Cannot serve CLIENT_DIR ${named}: it has no index.html`);
}

function refuse(wanted: string): never {
  throw new InvalidArgumentError(`It takes ${wanted}.`);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : refuse(`a whole number from ${min} to ${max}`);
}

export function decimal(min: number, max: number): (text: string) => number {
  return (text) =>
    Number(text) >= min && Number(text) <= max ? Number(text) : refuse(`a number from ${min} to ${max}`);
}

/** Node takes an empty host to mean every interface, and an empty path to mean the working directory. */
export function filled(wanted: string): (text: string) => string {
  return (text) => (text.trim() === '' ? refuse(wanted) : text);
}

/** Commander would repeat a wrong value, and with it a password. */
export function serviceUrl(name: string, example: string, scheme: RegExp): (text: string) => string {
  return (text) => {
    if (URL.canParse(text) && scheme.test(text)) return text;
    throw new Error(`error: ${name} takes a URL such as ${example}`);
  };
}

/** Colyseus wants the address without a scheme, and chooses `ws` or `wss` to match the page. */
export function publicAddress(text: string): string {
  const bare = text.replace(/^(http|ws)s?:\/\//, '').replace(/\/+$/, '');
  const valid = /^[\w.:[\]-]+(\/[\w.~-]+)*$/.test(bare) && URL.canParse(`http://${bare}`);
  return valid ? bare : refuse('an address such as play.example.org/one or 192.168.1.20:45454');
}

export function proxies(text: string): string[] {
  const list = text.split(',').map((entry) => entry.trim());
  try {
    proxyAddress.compile(list);
    return list;
  } catch {
    return refuse('addresses or ranges such as 127.0.0.1,10.0.0.0/8');
  }
}

export function serverUrl(text: string): string {
  const { origin, pathname } = new URL(pageOfHost(text) ?? refuse('a URL such as http://127.0.0.1:45454'));
  return origin + pathname.replace(/\/?$/, '/');
}

/** A bot as `stackglow arena` names it. */
export type PlayerSpec = { text: string } & ({ level: number } | { command: string });

export function playerSpec(text: string): PlayerSpec {
  const level = Number(/^level:(\d+)$/.exec(text)?.[1]);
  if (level >= 1 && level <= MAX_BOT_LEVEL) return { text, level };
  const [, command] =
    /^tbp:\s*(\S.*)$/s.exec(text) ?? refuse(`level:1 to level:${MAX_BOT_LEVEL}, or tbp:COMMAND`);
  return { text, command };
}

/** Gathers the flags that are passed on to a browser, which would open any other word as a page. */
export function browserFlag(text: string, earlier: string[]): string[] {
  return text.startsWith('--') ? [...earlier, text] : refuse('flags for the browser, such as --lang=de');
}
