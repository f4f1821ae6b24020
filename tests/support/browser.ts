import { readFileSync } from 'node:fs';
import { test as base, expect } from 'vitest';
import { browserPath, CLIENT_DIR, launchBrowser, NO_BROWSER, serveFolder } from './chromium.ts';
import { UNPAINTED } from './painting.ts';

/**
 * `test` for the browser. `open('#/sprint', options)` gives a page of the built client (or of any
 * full URL) in a fresh profile, and fails the test if that page throws. Its canvas stays blank
 * until the page sets `window.painting`.
 */
export const test = base.extend({
  shared: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = browserPath ? await launchBrowser() : null;
      const site = await serveFolder(CLIENT_DIR);
      await use({ browser, url: site.url });
      await browser?.close();
      site.close();
    },
    { scope: 'file' },
  ],
  open: async ({ shared, skip }, use) => {
    if (!shared.browser) skip(NO_BROWSER);
    const contexts = new Set();
    const errors = [];
    await use(async (route, { init = [], context: sameProfile, ...options } = {}) => {
      const defaults = { viewport: { width: 640, height: 400 }, locale: 'en-US', serviceWorkers: 'block' };
      const context = sameProfile ?? (await shared.browser.newContext({ ...defaults, ...options }));
      contexts.add(context);
      const page = await context.newPage();
      page.setDefaultTimeout(60_000);
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      for (const script of [UNPAINTED, init].flat()) await page.addInitScript(script);
      await page.goto(new URL(route, shared.url).href);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export const phaseOf = (page) => page.evaluate(() => document.documentElement.dataset.phase);
export const untilPhase = (page, phase) =>
  page.waitForSelector(`html[data-phase=${phase}]`, { state: 'attached' });

/** A figure of the local player's panel. */
export async function stat(page, name) {
  return Number(await page.locator(`[data-self] [data-stat=${name}]`).first().getAttribute('data-value'));
}

/** An init script that stores settings for a new profile. It leaves alone what the page has saved since. */
export function withSettings(settings) {
  const text = JSON.stringify({ format: 'stackglow-settings', version: 1, ...settings });
  return `localStorage['stackglow.settings'] ??= ${JSON.stringify(text)}`;
}

export const NO_COUNTDOWN = withSettings({ rules: { countdown: 0 } });

export const action = (page, name) => page.locator(`[data-action="${name}"]`).first();
export const alerts = async (page) => (await page.locator('[role=alert]').allTextContents()).join('\n');

/** Goes to another screen without loading the page again. */
export const visit = (page, route) => page.evaluate((hash) => location.assign(hash), route);

/** Waits until `act` has made an element with this text appear. The page itself looks, so one that soon goes is not missed. */
export async function expectBriefly(page, selector, text, act) {
  await page.evaluate(
    ([selector, text]) => {
      window.appeared = false;
      const observer = new MutationObserver(() => {
        window.appeared = [...document.querySelectorAll(selector)].some((found) =>
          found.textContent.includes(text),
        );
        if (window.appeared) observer.disconnect();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    },
    [selector, text],
  );
  await act();
  await expect.poll(() => page.evaluate('appeared'), { message: `${selector} ${text}` }).toBe(true);
}

/** The text of the file that a button saves. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), action(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function uploadBy(page, name, fileName, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action(page, name).click()]);
  await chooser.setFiles({
    name: fileName,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(contents),
  });
}

/** What a button copies. The context needs the `clipboard-read` permission. */
export async function copyBy(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await action(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
