import { DEFAULT_PORT } from './limits.ts';

/** The page to open for an address as a player types it, or null if it is none. A link keeps its route. */
export function pageOfHost(typed: string): string | null {
  const text = typed.normalize('NFKC').replaceAll('。', '.').trim();
  const bare = !text.includes('://');
  try {
    const url = new URL(bare ? `http://${text}` : text);
    if (!/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.host)) return null;
    if (bare && !/:\d+([/#]|$)/.test(text)) url.port = String(DEFAULT_PORT);
    url.hash ||= '#/online';
    return url.href;
  } catch {
    return null;
  }
}

/** Whether a URL names the machine itself, and so is of no use on another. */
export function isLoopback(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}
