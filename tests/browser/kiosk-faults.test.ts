import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import fixture from '../fixtures/kiosk-v1.json';
import { phaseOf, stat, test, untilPhase } from '../support/browser.ts';
import { CLIENT_DIR, launchOptions, NO_BROWSER, serveFolder } from '../support/chromium.ts';
import { holdClock, startGame, stock, storedRows, topOut, untilTables, WARP } from '../support/kiosk.ts';

const SMALL = { viewport: { width: 320, height: 180 }, reducedMotion: 'reduce' };
const ROUTE = '#/kiosk?quality=low';

/** Killing a process leaves the system's cache alone, so what is asked of the disk is checked too. */
const NOTE_DURABILITY = `{
  const real = IDBDatabase.prototype.transaction;
  window.durabilities = new Set();
  IDBDatabase.prototype.transaction = function (...args) {
    const change = real.apply(this, args);
    if (change.mode === 'readwrite') durabilities.add(change.durability);
    return change;
  };
}`;

/** An init script. A timer of five seconds or more waits for `endLongWaits()` instead. */
const LONG_WAITS = `{
  const [set, clear] = [setTimeout, clearTimeout];
  const waits = new Map();
  let count = 0;
  window.setTimeout = (callback, ms, ...rest) => {
    if (!(ms >= 5000)) return set(callback, ms, ...rest);
    waits.set(--count, callback);
    return count;
  };
  window.clearTimeout = (id) => waits.delete(id) || clear(id);
  window.endLongWaits = () => {
    for (const callback of waits.values()) set(callback);
    waits.clear();
  };
}`;

test('after a killed browser, the kiosk starts without its server and has the half-signed score', async ({
  shared,
  skip,
}) => {
  if (!shared.browser) skip(NO_BROWSER);
  const profile = mkdtempSync(join(tmpdir(), 'stackglow-kiosk-'));
  const site = await serveFolder(CLIENT_DIR);
  let context = null;
  onTestFinished(async () => {
    site.close();
    await context?.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  const boot = async (route) => {
    context = await chromium.launchPersistentContext(profile, {
      ...launchOptions(),
      ...SMALL,
      locale: 'en-US',
    });
    const [page] = context.pages();
    page.setDefaultTimeout(60_000);
    for (const script of [WARP, LONG_WAITS, NOTE_DURABILITY]) await page.addInitScript(script);
    await page.goto(site.url + route);
    return page;
  };

  let page = await boot(ROUTE);
  let run = await holdClock(page);
  await startGame(page, run, ['one', 'marathon']);
  await topOut(page, run, () => page.keyboard.press('Space'));
  await page.evaluate('endLongWaits()');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  const mark = await page.locator('.fresh [data-value]').first().getAttribute('data-value');
  await page.keyboard.press('ArrowDown');
  expect(await storedRows(page, 'scores')).toHaveLength(1);
  expect(await page.evaluate('[...durabilities]')).toEqual(['strict']);

  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  // All at once, so that none can tidy up after another.
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
  await closed;
  site.close();

  page = await boot(ROUTE);
  run = await holdClock(page);
  await untilTables(page, run);
  for (const span of ['today', 'allTime'])
    expect(await page.locator(`[data-table=${span}] tr`).first().textContent()).toBe(`1BAA${mark}`);
  await startGame(page, run, ['one', 'versus', 'tough']);
  await run(3000);
  expect(await page.locator('[data-player="1"] [data-stat=pieces]').getAttribute('data-value')).not.toBe('0');
});

test('damaged rows are set aside, newer ones are left, and the rest is shown as text', async ({ open }) => {
  const page = await open(ROUTE, { ...SMALL, init: WARP });
  const damaged = { ...fixture.scores[0], id: 5, mark: 'fast' };
  const newer = { version: 2, id: 6 };
  await stock(page, {
    settings: [...fixture.settings, { version: 3 }],
    scores: [...fixture.scores, damaged, newer],
  });
  const run = await holdClock(page);
  expect((await page.getByRole('alert').allTextContents()).join()).toMatch(/(?=.*damaged)(?=.*newer)/);
  expect(await storedRows(page, 'damaged')).toEqual([{ store: 'scores', row: damaged }]);
  expect(await storedRows(page, 'scores')).toEqual([newer, ...fixture.scores]);
  expect(await page.locator('.kiosk-marquee').textContent()).toBe('Pier 9 <b>街机</b>');
  await untilTables(page, run);
  expect(await page.locator('[data-table=allTime] tr:not(.vacant)').allTextContents()).toEqual([
    '1K.T1:01.90',
    '2ADA1:23.25',
  ]);
});

test('it recovers from a lost context and from uncaught errors, and reloads where nothing else helps', async ({
  open,
}) => {
  const quiet = `for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault())`;
  const page = await open(ROUTE, { ...SMALL, init: [WARP, LONG_WAITS, quiet] });
  let run = await holdClock(page);
  const context = (call, event) =>
    page.evaluate(`new Promise((done) => {
      const canvas = document.querySelector('canvas');
      window.loser ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      canvas.addEventListener('${event}', () => setTimeout(done));
      loser.${call}();
    })`);
  await startGame(page, run, ['one', 'sprint']);
  await page.keyboard.press('Space');
  await context('loseContext', 'webglcontextlost');
  expect(await phaseOf(page)).toBe('paused');
  await context('restoreContext', 'webglcontextrestored');
  await page.evaluate('endLongWaits()');
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  await run(1);
  expect(await stat(page, 'pieces')).toBe(2);

  const reloads = () => Promise.all([page.waitForEvent('load'), page.evaluate('endLongWaits()')]);
  for (const fault of [
    `setTimeout(() => { throw new Error('A fault') })`,
    'void Promise.reject()',
    `reportError(new Error('A third'))`,
  ]) {
    await page.evaluate(fault);
    await untilPhase(page, 'attract');
    await startGame(page, run, ['one', 'jump']);
  }
  await reloads();

  run = await holdClock(page);
  await context('loseContext', 'webglcontextlost');
  await reloads();
  await page.waitForSelector('.kiosk-attract');
  expect(await page.evaluate(`document.querySelector('canvas').getContext('webgl2').isContextLost()`)).toBe(
    false,
  );
});
