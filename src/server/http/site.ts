import type { RequestListener } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';

const A_YEAR = 365 * 24 * 60 * 60;

/**
 * Tone.js makes its clock's worker from a blob, and panels are placed by inline styles. Framing is left open,
 * because streamers' scenes and the link builder show the overlay in a frame.
 */
function policyOf(roomsElsewhere: boolean): string {
  return [
    "default-src 'self'",
    "script-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "media-src 'self' blob:",
    `connect-src 'self'${roomsElsewhere ? ' ws: wss:' : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Serves the built client. Files under /assets carry a hash in their name, and all others are revalidated. */
export function serveSite(folder: string, roomsElsewhere: boolean): RequestListener {
  const policy = policyOf(roomsElsewhere);
  // Its types ask for Express's request, but it reads only what Node's own has.
  const compress = compression() as unknown as (
    ...args: [...Parameters<RequestListener>, next: () => void]
  ) => void;
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a rebuild under a running server breaks nothing.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      const hashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', hashed ? `public, max-age=${A_YEAR}, immutable` : 'no-cache');
      response.setHeader('Content-Security-Policy', policy);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // No file is large enough to need a range, and sirv throws at one that runs backwards.
    delete request.headers.range;
    compress(request, response, () => files(request, response));
  };
}
