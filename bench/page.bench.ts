// The built client in Chromium, with real key events.
import { gzipSync } from 'node:zlib';
import { CLIENT_DIR, launchBrowser, serveFolder } from '../tests/support/chromium.ts';
import { METER } from '../tests/support/meter.ts';
import { quantile, report } from './report.ts';

const browser = await launchBrowser();
const site = await serveFolder(CLIENT_DIR);

async function open(route, prepare = async () => {}) {
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  // tsx wraps named functions in __name, also those that are sent to the page.
  await page.addInitScript(`window.__name = (named) => named; ${METER}`);
  await prepare(page);
  await page.goto(site.url + route);
  await page.waitForSelector('html[data-phase=playing]', { state: 'attached' });
  return page;
}

/** The gzipped bytes that are fetched until play starts, while the files that `isHeldBack` picks never arrive. */
async function bytesBeforePlay(quality, isHeldBack) {
  let bytes = 0;
  await open(`#/sprint?quality=${quality}`, (page) =>
    page.route('**/*', async (request) => {
      const response = await request.fetch();
      const body = await response.body();
      if (isHeldBack(response.url(), body)) return;
      bytes += Math.min(body.length, gzipSync(body).length);
      await request.fulfill({ response, body });
    }),
  );
  return bytes;
}

/** A game waits neither for its sound nor for its world. Most first games have the world by the end of the countdown. */
async function firstLoad(quality) {
  const isSound = (_, body) => body.includes('createDynamicsCompressor');
  const isWorld = (url) => /\/(nebula|kit|cleared-cubes|\w+Geometry)-/.test(url);
  const needed = await bytesBeforePlay(quality, (url, body) => isSound(url, body) || isWorld(url));
  report(`Gzipped before the first piece can fall, ${quality}`, needed / 1000, 'kB', { atMost: 275 });
  report('  with the first world', (await bytesBeforePlay(quality, isSound)) / 1000, 'kB');
}

/** For each hard drop: whether the next frame drew a game with one more piece, and the delay of its sound. */
async function presses(page) {
  await page.evaluate(() => {
    window.drops = [];
    const pieces = () => document.querySelector('[data-stat=pieces]').dataset.value;
    let before = pieces();
    addEventListener('keydown', () => {
      const sounds = meter.sounds.filter(({ keyAt }) => keyAt === meter.sounds.at(-1).keyAt);
      const heard = performance.now() - sounds[0]?.keyAt < 50 ? sounds[0].afterKey : Infinity;
      const draws = meter.draws;
      // The game's own callback for the next frame was requested earlier, so it runs before this one.
      requestAnimationFrame(() => drops.push({ heard, shown: pieces() !== before && meter.draws > draws }));
      before = pieces();
    });
  });
  for (let n = 0; n < 40; n++) {
    await page.keyboard.press('Space');
    await page.waitForFunction((count) => drops.length > count, n);
    await page.waitForTimeout(150);
  }
  return page.evaluate(() => drops.map(({ heard, shown }) => ({ heard: Math.min(heard, 1e6), shown })));
}

const column = (rows, name) => rows.map((row) => row[name]);

try {
  await firstLoad('low');
  await firstLoad('high');

  const practice = await open('#/practice?quality=low', async (page) => {
    page.locator('[data-action=start]').click();
  });
  await practice.waitForFunction(() => meter.sounds.length > 20);
  const drops = await presses(practice);
  report('Hard drops of 40 that the next frame showed', drops.filter((drop) => drop.shown).length, '', {
    atLeast: 40,
  });
  report('From a key to its sound being due, median', quantile(column(drops, 'heard'), 0.5), 'ms');
  report('From a key to its sound being due, 95th percentile', quantile(column(drops, 'heard'), 0.95), 'ms', {
    atMost: 5,
  });

  const crowd = await open('#/versus?quality=low&bots=98&level=3');
  await crowd.waitForTimeout(3000);
  await crowd.evaluate(() => Object.assign(meter, { frames: [] }));
  await crowd.waitForTimeout(10_000);
  const frames = await crowd.evaluate(() => meter.frames);
  report('Script a frame against 98 bots, median', quantile(column(frames, 'script'), 0.5), 'ms');
  report('Most draw calls against 98 bots', quantile(column(frames, 'draws'), 1));
} finally {
  await browser.close();
  site.close();
}
