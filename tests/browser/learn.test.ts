import { encoder } from 'tetris-fumen';
import { expect } from 'vitest';
import { KEY_PRESETS } from '../../src/input/index.ts';
import { action, alerts, NO_COUNTDOWN, test, untilPhase, visit, withSettings } from '../support/browser.ts';
import { tap } from '../support/hands.ts';
import { FAKE_PADS, plugPad } from '../support/pad.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ', hard: 'KeyJ' };
const HARD_DROP_ON_J = withSettings({
  controls: { solo: { keys: { ...KEY_PRESETS.standard, hard: ['KeyJ'] } } },
  rules: { countdown: 0 },
});
const focused = (page) => page.evaluate(() => document.activeElement.dataset.action);

test('a newcomer takes the offered lesson with their own keys, and finds it finished after a reload', async ({
  open,
}) => {
  const page = await open('#/?quality=low', { init: [HARD_DROP_ON_J, FAKE_PADS] });
  await action(page, 'first-lesson').waitFor();
  expect(await focused(page)).toBe('sprint');
  await action(page, 'first-lesson').click();
  await untilPhase(page, 'playing');
  const hardDropKey = () => page.locator('[data-step] [data-control=hard]').textContent();
  expect(await hardDropKey()).toBe('J');
  await (await plugPad(page)).tap(14, 15);
  await expect.poll(hardDropKey).not.toBe('J');

  for (const step of ['firstDrop', 'firstLeft', 'firstRight', 'firstTurn', 'firstQuad']) {
    await page.waitForSelector(`[data-step=${step}]`);
    if (step === 'firstRight') {
      await page.goBack();
      await page.waitForSelector('.title');
      await page.goForward();
      await page.waitForSelector(`[data-step=${step}]`);
    }
    const moves = await page.locator('[data-moves]').getAttribute('data-moves');
    await untilPhase(page, 'playing');
    for (const move of moves.split(' ')) await page.keyboard.press(KEYS[move]);
  }
  await page.waitForSelector('.learn-result .primary:focus');
  await page.keyboard.down('Escape');
  await page.waitForSelector('.learn');
  // This is the held key's repeat, which must not close the list too.
  await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await page.reload();
  await page.waitForSelector('[data-action="learn/first"][data-state=done]');
  await expect.poll(() => focused(page)).toBe('learn/turning');

  const fumen = encoder.encode([
    { operation: { type: 'I', rotation: 'spawn', x: 4, y: 0 }, comment: '<b>flat</b>' },
  ]);
  await action(page, 'learn/fumen').click();
  await page.fill('.learn-fumen input', 'v115@');
  await page.keyboard.press('Enter');
  await expect.poll(() => alerts(page)).toContain('cut short');
  await page.fill('.learn-fumen input', `see https://example.org/?${fumen} for more`);
  await page.keyboard.press('Enter');
  await untilPhase(page, 'playing');
  expect(await page.textContent('.fumen-comment')).toBe('<b>flat</b>');
  await page.keyboard.press('KeyJ');
  await page.waitForSelector('.learn-result [data-stat=solved][data-value="1"]');

  await visit(page, '#/');
  await page.waitForSelector('.title');
  expect(await page.locator('.lesson-offer').count()).toBe(0);
});

test('a slow game has short results with a next step, and all figures explain themselves', async ({
  open,
}) => {
  const page = await open('#/marathon?quality=low&seed=1', { init: NO_COUNTDOWN });
  await untilPhase(page, 'playing');
  // A leap of the page's clock makes the game slow without making the test so.
  await page.evaluate(() => {
    const frame = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => frame((time) => callback(time + 15_000));
  });
  await page.waitForFunction(() => document.querySelector('[data-stat=time]').dataset.value > 15_000);
  await tap(page, Array(30).fill('hard'));
  await page.waitForSelector('.results:not([inert]) [data-advice=first]');
  expect(await page.locator('.results .figures > :not(.unseen)').count()).toBe(4);
  const stats = () =>
    page.$$eval('.results [data-stat]', (all) => all.map(({ dataset }) => ({ ...dataset })));
  const whileShort = await stats();
  await action(page, 'all-figures').click();
  await page.focus('[data-term=kpp]');
  expect(await page.textContent('[data-explains=kpp]')).toContain('presses');
  expect(await stats()).toEqual(whileShort);
});
