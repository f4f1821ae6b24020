import { hex } from '@scure/base';
import * as v from 'valibot';
import { type Identity, MAX_NAME_LENGTH, SecretSchema, tidyText } from '../net/index.ts';
import { requestPersistence, watchKey } from '../storage/index.ts';
import { t } from '../ui/text/messages.ts';
import { readTabItem, writeTabItem } from './tab-storage.ts';

const NAME = 'stackglow.name';
const SECRET = 'stackglow.secret';
const SEAT = 'stackglow.seat';

/** Returns null if `use` throws, as it does where the browser's storage is blocked or full. */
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
/** What storage held after this tab's last choice. It differs from `name` where storage is full or blocked. */
let lastStored = '';

/** Calls `listener` when another tab renames the player or imports one. Returns what stops that. */
export function watchName(listener: () => void): () => void {
  return watchKey(NAME, listener);
}

export function playerName(): string {
  // The name is read each time, because another tab may have changed it.
  const stored = tryStorage(() => localStorage.getItem(NAME)) ?? '';
  if (stored === lastStored && name) return name;
  // A made-up name is stored too, so that a reload does not change it.
  return chooseName(stored);
}

/** Returns the name in force, which stays as it was if nothing of `text` would show. */
export function chooseName(text: string): string {
  name = tidyText(text, MAX_NAME_LENGTH) || name || madeUpName();
  tryStorage(() => localStorage.setItem(NAME, name));
  lastStored = tryStorage(() => localStorage.getItem(NAME)) ?? '';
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
  void requestPersistence();
}

export function switchPlayer(player: Identity): void {
  keepSecret(player.secret);
  chooseName(player.name);
}

/** A seat belongs to one tab, so that two tabs are two players. */
export function keepSeat(code: string, token: string | null): void {
  writeTabItem(`${SEAT}.${code}`, token || null);
}

export function seatToken(code: string): string | undefined {
  return readTabItem(`${SEAT}.${code}`) ?? undefined;
}
