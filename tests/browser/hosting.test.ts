import { expect, onTestFinished } from 'vitest';
import { serveCli } from '../server/cli-process.ts';
import { freePort } from '../server/services.ts';
import { action, CLIPBOARD, copyBy, test } from '../support/browser.ts';
import { CLIENT_DIR } from '../support/chromium.ts';

async function serve(args = []) {
  const server = await serveCli(args, [], { CLIENT_DIR });
  onTestFinished(() => server.stop());
  return server;
}

test('a player with an offline copy enters a room after the server is given a public address', async ({
  open,
}) => {
  const port = await freePort();
  const before = await serve(['--port', `${port}`]);
  const page = await open(before.url, { serviceWorkers: 'allow' });
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller?.state')).toBe('activated');
  await before.stop();
  // To the page at 127.0.0.1, localhost is another origin, which the first policy blocks.
  const after = await serve(['--port', `${port}`, '--public-address', `localhost:${port}`]);
  await page.goto('about:blank');
  await page.goto(`${after.url}#/room/new`);
  await page.locator('[data-stat=room]').waitFor();

  // The title screen installs the offline copy again, and it must not be the page that was saved before.
  await page.goto('about:blank');
  await page.goto(after.url);
  const savedPolicies = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const pages = await cache.matchAll('index.html', { ignoreSearch: true, ignoreVary: true });
      return pages.map(({ headers }) => headers.get('content-security-policy'));
    });
  await expect.poll(savedPolicies).toEqual([expect.stringContaining('wss:')]);
});

test('the host chooses which address the invitation names', async ({ open }) => {
  const { url } = await serve();
  const page = await open('about:blank', CLIPBOARD);
  const addresses = ['http://192.0.2.1:45454/', 'http://192.0.2.2:45454/'];
  const json = { ...(await (await fetch(`${url}api/server`)).json()), addresses };
  await page.route('**/api/server', (route) => route.fulfill({ json }));
  await page.goto(`${url}#/room/new`);
  await action(page, 'next-address').waitFor();
  expect(await copyBy(page, 'copy-link')).toContain(addresses[0]);
  const qrCode = await page.locator('.qr-code').innerHTML();
  await action(page, 'next-address').click();
  expect(await copyBy(page, 'copy-link')).toContain(addresses[1]);
  expect(await page.locator('.qr-code').innerHTML()).not.toBe(qrCode);
});
