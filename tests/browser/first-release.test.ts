import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { test, visit } from '../support/browser.ts';
import { CLIENT_DIR, serveFolder } from '../support/chromium.ts';

// These stand in for the first release, with the lock that its page holds and the name under which Workbox keeps it.
const OLD_PAGE = `<title>Old</title><script>
  const hold = () => location.hash && navigator.locks.request('stackglow.in-use', { mode: 'shared' }, () => new Promise(() => {}));
  addEventListener('hashchange', hold);
  hold();
  navigator.serviceWorker.register('./sw.js');
</script>`;
const OLD_WORKER = `
  const key = 'index.html?__WB_REVISION__=${'a'.repeat(32)}';
  oninstall = (event) => event.waitUntil(caches.open('workbox-precache-v2-' + registration.scope).then((cache) => cache.add(key)));
  onactivate = () => clients.claim();
  onfetch = (event) => event.request.mode === 'navigate' && event.respondWith(caches.match(key));`;

/** Opens a spectator's page of the first release. `upgrade` puts this build on its server. */
async function watchWithFirstRelease(open) {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  writeFileSync(join(folder, 'index.html'), OLD_PAGE);
  writeFileSync(join(folder, 'sw.js'), OLD_WORKER);
  const site = await serveFolder(folder);
  onTestFinished(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  const page = await open(`${site.url}#/watch/KEY?quality=low`, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  async function upgrade() {
    cpSync(CLIENT_DIR, folder, { recursive: true });
    // A browser that has just started puts off checks for updates, but not a registration with other options.
    await page.evaluate(() => void navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' }));
  }
  return { page, url: site.url, upgrade };
}

test("a spectator's page of the first release loads this one by itself", async ({ open }) => {
  const { page, url, upgrade } = await watchWithFirstRelease(open);
  await upgrade();
  await page.waitForSelector('.air');
  expect(page.url()).toBe(`${url}#/watch/KEY?quality=low`);
});

test('it waits while another tab of the first release may be in a game', async ({ open }) => {
  const { page, url, upgrade } = await watchWithFirstRelease(open);
  await visit(await open(url, { context: page.context() }), '#/marathon');
  await upgrade();
  const newWorker = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(newWorker).toBe('installed');
  // A worker that skips waiting is in that state for a moment too.
  await page.waitForTimeout(1000);
  expect([await newWorker(), await page.title()]).toEqual(['installed', 'Old']);
});
