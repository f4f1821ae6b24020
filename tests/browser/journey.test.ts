import { expect } from 'vitest';
import { courseOf, journeySetup } from '../../src/game/rules/stages.ts';
import { violations } from '../support/axe.ts';
import { action, NO_COUNTDOWN, test, untilPhase } from '../support/browser.ts';
import { planGame, tap } from '../support/hands.ts';
import { METER } from '../support/meter.ts';

const PROGRESS = { format: 'stackglow-journey', version: 1, grades: { gentle: { warp: 'B' } } };

test('the last two worlds are played by keys to the finale, with no shader linked, and their grades are kept', async ({
  open,
}) => {
  const stored = `localStorage['stackglow.journey'] ??= '${JSON.stringify(PROGRESS)}'`;
  const page = await open('#/journey/blossom?quality=low&seed=4', { init: [stored, NO_COUNTDOWN, METER] });
  const { turns } = planGame(journeySetup(courseOf('gentle', 8), 4));
  await untilPhase(page, 'playing');
  const links = await page.evaluate('meter.links');
  await tap(page, turns.slice(0, -1).flat());
  await page.waitForSelector('html[data-theme=eclipse] .journey-card [data-stat=grade]');
  expect(await page.evaluate('meter.links')).toBe(links);

  await tap(page, turns.at(-1));
  await page.waitForSelector('.journey-finale', { state: 'attached' });
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await action(page, 'map').click();
  expect(await page.locator('.journey-chart [data-stat=grade]').count()).toBe(3);
  await page.keyboard.press('Escape');
  await action(page, 'menu').click();
  await page.waitForSelector('html[data-theme=nebula] .title');
});
