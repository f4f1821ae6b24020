import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import compression from 'compression';
import sirv from 'sirv';
import { POLICY_PLACEHOLDER } from './policy-placeholder.ts';

const A_YEAR = 365 * 24 * 60 * 60;
/** Hidden files and databases are never served, in case CLIENT_DIR names a folder that has any. */
const PRIVATE_PATH = /[\\/]\.(?!well-known\/)|\.db\b/i;

/**
 * Tone.js makes its clock's worker from a blob, a kiosk's slides are blobs, and panels are placed by inline styles.
 * Framing is left open, because streamers' scenes and the link builder show the overlay in a frame.
 */
function policyOf(roomsElsewhere: boolean): string {
  return [
    "default-src 'self'",
    "script-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    `connect-src 'self'${roomsElsewhere ? ' ws: wss:' : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * The service worker keeps the page with the headers that it came with. So the policy is made a part of the page's
 * revision in the worker's script, and browsers fetch the page again when the policy changes.
 */
async function sendServiceWorker(folder: string, policy: string, response: ServerResponse): Promise<void> {
  const script = await readFile(join(folder, 'sw.js'), 'utf8');
  const hash = createHash('sha256').update(policy).digest('hex').slice(0, 16);
  response.writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-cache' });
  response.end(script.replace(POLICY_PLACEHOLDER, hash));
}

/** Serves the built client. Files under /assets carry a hash in their name, and all others are revalidated. */
export function serveSite(folder: string, roomsElsewhere: boolean): RequestListener {
  const policy = policyOf(roomsElsewhere);
  // The library's types ask for Express's request, but it reads only what Node's own has.
  const compress = compression() as unknown as (
    ...args: [...Parameters<RequestListener>, next: () => void]
  ) => void;
  const files = sirv(folder, {
    // This makes sirv look at the disk for each request, so that a rebuild under a running server breaks nothing.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      const hashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', hashed ? `public, max-age=${A_YEAR}, immutable` : 'no-cache');
    },
  });
  return (request, response) => {
    // No file is large enough to need a range, and sirv throws at one that runs backwards.
    delete request.headers.range;
    // These are set here so that a 304 has them too, which updates the headers of the browser's cached copy.
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const path = decodePercents((request.url ?? '').split('?')[0]);
    const notFound = () => void response.writeHead(404).end();
    compress(request, response, () => {
      if (PRIVATE_PATH.test(path)) notFound();
      else if (path === '/sw.js') sendServiceWorker(folder, policy, response).catch(notFound);
      else files(request, response);
    });
  };
}
