import type { RequestListener } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';

const A_YEAR = 365 * 24 * 60 * 60;

/** Serves the built client. Files under /assets carry a hash in their name, and all others are revalidated. */
export function serveSite(folder: string): RequestListener {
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
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => compress(request, response, () => files(request, response));
}
