import { signal } from '@preact/signals';
import { tryStorage } from '../../shell/identity.ts';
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

/** Points the address at a room, so that a reload comes back to it and does not open another. */
export function addressRoom(code: string): void {
  tryStorage(() => sessionStorage.setItem(CODE, code));
  const [, search = ''] = location.hash.split('?');
  const options = search.split('&').filter((option) => option && !/^streamer(=|$)/.test(option));
  const path = `#/room/${streamerMode.peek() ? HIDDEN_ROOM : code}`;
  history.replaceState(null, '', options.length > 0 ? `${path}?${options.join('&')}` : path);
}

export function hiddenCode(): string {
  return tryStorage(() => sessionStorage.getItem(CODE)) ?? '';
}

/** For chat, in which a player may have typed the code. */
export function masked(text: string, code: string): string {
  return streamerMode.value ? text.replace(new RegExp(code, 'gi'), '•••••') : text;
}
