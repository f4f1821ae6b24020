// The built client in Chromium, with real key events.
import { gzipSync } from 'node:zlib';
import { CLIENT_DIR, launchBrowser, serveFolder, serveTestPage } from '../tests/support/chromium.ts';
import { planGame, tap } from '../tests/support/hands.ts';
import { METER } from '../tests/support/meter.ts';
import { allocations } from './allocation.ts';
import { quantile, report } from './report.ts';

const browser = await launchBrowser();
const site = await serveFolder(CLIENT_DIR);
const steadySite = await serveTestPage('tests/pages/steady');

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

/** Sound may arrive later, so it is held back: the game must start without it. */
async function firstLoad(quality) {
  const bodies = [];
  await open(`#/sprint?quality=${quality}`, (page) =>
    page.route('**/*', async (request) => {
      const response = await request.fetch();
      const body = await response.body();
      if (body.includes('createDynamicsCompressor')) return;
      bodies.push(body);
      await request.fulfill({ response, body });
    }),
  );
  const bytes = bodies.reduce((sum, body) => sum + Math.min(body.length, gzipSync(body).length), 0);
  report(`Gzipped before the first piece, ${quality}`, bytes / 1000, 'kB', { atMost: 250 });
}

/** Plays at about three pieces a second, and returns the frames, sounds and shader links of that time. */
async function play(page, pieces) {
  const { turns } = planGame({ mode: 'marathon', seed: 1 }, { pieces });
  await page.evaluate(() => Object.assign(meter, { frames: [], sounds: [], links: 0 }));
  for (const moves of turns) {
    await tap(page, moves);
    await page.waitForTimeout(300);
  }
  return page.evaluate(() => meter);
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

/** Bytes a frame over 30 s of game time, once V8 has had two minutes of it to optimise the code. */
async function garbage(name, scene, { ours, three }) {
  const frames = 1800;
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  await page.goto(steadySite.url);
  await page.evaluate((options) => steady.start(options), scene);
  await page.evaluate((count) => steady.run(count), 4 * frames);
  const paths = await allocations(page, () => page.evaluate((count) => steady.run(count), frames));
  const under = (caller) =>
    paths.reduce(
      (sum, { stack, bytes }) => sum + (stack.some((call) => call.startsWith(caller)) ? bytes : 0),
      0,
    ) / frames;
  const inThree = under('WebGLRenderer');
  report(`Allocated a frame, ${name}: the scene's own code`, under('drawFrame') - inThree, 'bytes', {
    atMost: ours,
  });
  report('  inside three.js', inThree, 'bytes', { atMost: three });
  report('  in answering events, spread over the frames', under('hearEvents'), 'bytes');
}

const column = (rows, name) => rows.map((row) => row[name]);

try {
  await firstLoad('low');
  await firstLoad('high');

  const setup = { mode: 'versus', seed: 1 };
  const solo = {
    large: 1,
    small: 0,
    setup,
    moves: planGame(setup, { pieces: 100 }).turns.flat(),
  };
  const crowded = { ...solo, large: 3, small: 96 };
  await garbage('solo at low', { quality: 'low', wells: solo }, { ours: 64, three: 256 });
  await garbage('solo at high', { quality: 'high', wells: solo }, { ours: 64, three: 4096 });
  await garbage('99 wells at low', { quality: 'low', wells: crowded }, { ours: 64, three: 512 });
  await garbage('Jump at low', { quality: 'low' }, { ours: 1536, three: 256 });

  const low = await play(await open('#/marathon?quality=low&seed=1'), 100);
  report(
    `Script a frame at low, median of ${low.frames.length}`,
    quantile(column(low.frames, 'script'), 0.5),
    'ms',
    { atMost: 1 },
  );
  report('Script a frame at low, 95th percentile', quantile(column(low.frames, 'script'), 0.95), 'ms');
  report('Most draw calls at low', quantile(column(low.frames, 'draws'), 1));

  const high = await play(await open('#/marathon?quality=high&seed=1'), 30);
  report('Most draw calls at high', quantile(column(high.frames, 'draws'), 1), '', { atMost: 40 });
  report('Shaders linked during play', low.links + high.links, '', { atMost: 0 });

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
  steadySite.close();
}
