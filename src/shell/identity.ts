import { hex } from '@scure/base';
import * as v from 'valibot';
import { type Identity, MAX_NAME_LENGTH, SecretSchema, tidyText } from '../net/index.ts';
import { t } from '../ui/text/messages.ts';

const NAME = 'stackglow.name';
const SECRET = 'stackglow.secret';
const SEAT = 'stackglow.seat';

/** Where storage is blocked, a player lasts for the visit and a seat does not outlive a reload. */
export function tryStorage<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

function madeUpName(): string {
  const [start, end] = [t('nameStarts'), t('nameEnds')].map((list) => {
    const words = list.split(' ');
    return words[Math.floor(Math.random() * words.length)];
  });
  return t('madeUpName', { start, end });
}

let name = '';

export function playerName(): string {
  // A made-up name is kept too, so that a reload does not change it.
  return name || chooseName(tryStorage(() => localStorage.getItem(NAME)) ?? '');
}

/** Returns the name in force, which stays as it was if nothing of `text` would show. */
export function chooseName(text: string): string {
  name = tidyText(text, MAX_NAME_LENGTH) || name || madeUpName();
  tryStorage(() => localStorage.setItem(NAME, name));
  return name;
}

let secret = '';

/** The player that this browser is. It is read each time, because another tab may have imported one. */
export function identity(): Identity {
  const stored = tryStorage(() => localStorage.getItem(SECRET));
  if (v.is(SecretSchema, stored)) secret = stored;
  else keepSecret(secret || hex.encode(crypto.getRandomValues(new Uint8Array(16))));
  return { name: playerName(), secret };
}

function keepSecret(chosen: string): void {
  secret = chosen;
  tryStorage(() => localStorage.setItem(SECRET, secret));
}

export function become(player: Identity): void {
  chooseName(player.name);
  keepSecret(player.secret);
}

/** A seat belongs to one tab, so that two tabs are two players. */
export function keepSeat(code: string, token: string | null): void {
  const key = `${SEAT}.${code}`;
  tryStorage(() => (token ? sessionStorage.setItem(key, token) : sessionStorage.removeItem(key)));
}

export function seatToken(code: string): string | undefined {
  return tryStorage(() => sessionStorage.getItem(`${SEAT}.${code}`)) ?? undefined;
}
