import { expect } from 'vitest';
import { action, NO_COUNTDOWN, test, untilPhase } from '../support/browser.ts';
import { tap } from '../support/hands.ts';

test('a lost game is reviewed in one press, and its mistakes are played again from the deck', async ({
  open,
}) => {
  const page = await open('#/marathon?seed=1', { init: NO_COUNTDOWN, viewport: { width: 800, height: 500 } });
  await untilPhase(page, 'playing');
  await tap(page, 'hard '.repeat(13).trim());
  await action(page, 'review').click();

  await page.waitForSelector('[data-review=done]');
  const figure = async (name) =>
    Number(await page.getAttribute(`.review-panel [data-stat=${name}]`, 'data-value'));
  expect(await figure('accuracy')).toBeLessThan(40);
  const mistakes = (await figure('mistake')) + (await figure('blunder'));
  expect(await page.locator('[data-mark=mistake]').count()).toBe(mistakes);
  expect(await page.locator('[data-mark=turning-point]').count()).toBe(1);
  expect(await page.textContent('.mistake-steps')).toBe(`Mistake 1 of ${mistakes}`);
  expect(await page.textContent('[data-reason]')).toMatch(/covers/);

  await page.keyboard.press('Enter');
  await expect.poll(() => page.textContent('.mistake-steps')).toBe(`Mistake 2 of ${mistakes}`);
  await action(page, 'retry-move').click();
  await untilPhase(page, 'playing');
  await tap(page, 'hard');
  await page.waitForSelector('[data-miss=misplaced]');
  await action(page, 'back').click();
  await expect.poll(() => page.textContent('.mistake-steps')).toBe(`Mistake 2 of ${mistakes}`);

  await expect.poll(() => figure('cards')).toBeGreaterThanOrEqual(Math.min(10, mistakes));
  const cards = await figure('cards');
  await action(page, 'deck').click();
  await page.waitForSelector('[data-card]');
  expect(await page.locator('[data-card]').count()).toBe(cards);
  await page.keyboard.press('Escape');
  await page.waitForSelector('.review-panel');
  await page.keyboard.press('Escape');
  await page.waitForSelector('.results');
});
