import { planGame } from '../tests/support/hands.ts';
import { METER } from '../tests/support/meter.ts';
import { UNPAINTED } from '../tests/support/painting.ts';

/** The keys of each piece of the Marathon that `MARATHON` opens. */
export const { turns } = planGame({ mode: 'marathon', seed: 1 }, { pieces: 80 });
export const MARATHON = '#/marathon?seed=1';

/** Opens a game at 1280 × 720 in either the first release or this build, and waits until it plays in its world. */
export async function openGame(
  browser,
  site,
  { route = MARATHON, theme, quality, painted, volume = 0, script = '' },
) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(180_000);
  const settings = {
    format: 'stackglow-settings',
    version: 1,
    rules: { countdown: 1000 },
    sound: { master: volume },
  };
  const store = `localStorage['stackglow.settings'] = '${JSON.stringify(settings)}'`;
  for (const source of [UNPAINTED, script, METER, store]) await page.addInitScript(source);
  await page.goto(`${site.url}#/?quality=${quality}&theme=${theme}`);
  if (site.hasWorlds) await page.waitForSelector(`html[data-world=${theme}]`, { state: 'attached' });
  await page.evaluate((hash) => location.assign(hash), route);
  await page.waitForSelector('html[data-phase=playing]', { state: 'attached' });
  await page.evaluate(`window.painting = ${painted}`);
  return page;
}
