import { afterAll, test as base, expect } from 'vitest';
import { browserPath, launchBrowser, launchOnMesa, NO_BROWSER, serveTestPage, xvfbPath } from './chromium.ts';
import { METER } from './meter.ts';
import { UNPAINTED } from './painting.ts';

export const VIEWPORT = { width: 640, height: 416 };

/** Effects scatter in the same way on every run, and on every renderer. */
const SEEDED_RANDOM =
  '{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }';

/** Opens tests/pages/scene. Functions given to the page's `evaluate` use its global `scene`. */
export async function openScene(browser, url, viewport = VIEWPORT) {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID|could not be loaded/.test(message.text()))
      errors.push(message.text());
  });
  for (const script of [UNPAINTED, METER, SEEDED_RANDOM]) await page.addInitScript(script);
  await page.goto(url);
  await page.waitForFunction(() => window.scene, null, { timeout: 120_000 });
  return { page, errors };
}

/** A `test` whose `page` shows one well at rest. One page serves a whole file, since linking its shaders takes seconds. */
export async function sceneTest() {
  const site = await serveTestPage('tests/pages/scene');
  const browser = browserPath && (await (xvfbPath ? launchOnMesa() : launchBrowser()));
  afterAll(async () => {
    await browser?.close();
    site.close();
  });
  const tab = browser && (await openScene(browser, site.url));
  return base.extend({
    page: async ({ skip }, use) => {
      if (!tab) skip(NO_BROWSER);
      await use(tab.page);
      expect(tab.errors.splice(0)).toEqual([]);
    },
  });
}

export const brightness = ([red, green, blue]) => 0.21 * red + 0.72 * green + 0.07 * blue;

/** The mean distance between the numbers of two pictures. */
export const difference = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
