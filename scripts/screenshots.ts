// Makes the pictures of the docs from the built client: all of scripts/shots, or those that are named.
import { mkdirSync, readdirSync } from 'node:fs';
import { CLIENT_DIR, launchBrowser, launchOnMesa, serveFolder, xvfbPath } from '../tests/support/chromium.ts';

const all = readdirSync('scripts/shots').map((file) => file.replace(/\.ts$/, ''));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const browser = await (xvfbPath ? launchOnMesa() : launchBrowser());
const site = await serveFolder(CLIENT_DIR);
mkdirSync('docs/images', { recursive: true });

async function open(route, { init = [], ...options } = {}) {
  const defaults = { viewport: { width: 1280, height: 720 }, locale: 'en-US', serviceWorkers: 'block' };
  const page = await (await browser.newContext({ ...defaults, ...options })).newPage();
  page.setDefaultTimeout(180_000);
  for (const script of [init].flat()) await page.addInitScript(script);
  await page.goto(new URL(route, site.url).href);
  return page;
}

async function save(page, name) {
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 82 });
  console.log(`docs/images/${name}.jpg`);
}

try {
  for (const name of names) {
    await (await import(`./shots/${name}.ts`)).default({ open, save });
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  site.close();
}
