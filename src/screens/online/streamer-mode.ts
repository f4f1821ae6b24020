import { signal } from '@preact/signals';
import { maskCode } from '../../net/index.ts';
import { tryStorage } from '../../shell/identity.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';
import { watchKey } from '../../storage/index.ts';

const MODE = 'stackglow.streamer';
const CODE = 'stackglow.hidden-code';

/** What stands in the address for the code, which the tab keeps instead. */
export const HIDDEN_ROOM = 'hidden';

const storedMode = () => tryStorage(() => localStorage.getItem(MODE)) === 'on';

/** Whether this browser keeps join codes off its screen. */
export const streamerMode = signal(storedMode());
watchKey(MODE, () => {
  streamerMode.value = storedMode();
});

export function keepStreamerMode(on: boolean): void {
  streamerMode.value = on;
  tryStorage(() => localStorage.setItem(MODE, on ? 'on' : 'off'));
}

/** Stands in for the tab's storage where that is blocked. */
let keptCode = '';

/** The route of a room. In streamer mode the tab keeps the code, and the route does not name it. */
export function roomPath(code: string): string {
  if (!streamerMode.peek()) return `room/${encodeURIComponent(code)}`;
  keptCode = code;
  writeTabItem(CODE, code);
  return `room/${HIDDEN_ROOM}`;
}

/** Points the address at a room, so that a reload comes back to it and does not open another. */
export function addressRoom(code: string): void {
  const [, search = ''] = location.hash.split('?');
  const options = search.split('&').filter((option) => option && !/^streamer(=|$)/.test(option));
  const path = `#/${roomPath(code)}`;
  history.replaceState(history.state, '', options.length > 0 ? `${path}?${options.join('&')}` : path);
}

export function hiddenCode(): string {
  return keptCode || (readTabItem(CODE) ?? '');
}

/** For chat, in which a player may have typed the code. */
export function masked(text: string, code: string): string {
  return streamerMode.value ? maskCode(text, code) : text;
}

/** Whether a box must hide what is being typed into it, because that is turning into the code. */
export function beginsCode(text: string, code: string): boolean {
  return masked(text, code.slice(0, 3)) !== text;
}
