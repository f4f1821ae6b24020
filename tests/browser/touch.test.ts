import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { action, downloadBy, stat, test, untilPhase, uploadBy, visit } from '../support/browser.ts';

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** The controls in view that are too small for a finger. */
const smallTargets = (page) =>
  page
    .locator('button:visible, input:visible')
    .evaluateAll((controls) =>
      controls
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );

async function drag(page, from, right, down) {
  const devtools = await page.context().newCDPSession(page);
  const to = { x: from.x + right, y: from.y + down };
  for (const [type, touchPoints] of [
    ['touchStart', [from]],
    ['touchMove', [to]],
    ['touchEnd', []],
  ])
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test('on a phone, buttons are moved and tried, Practice is steered by gestures, and a record outlives a double tap', async ({
  open,
}) => {
  const page = await open('#/settings/general', PHONE);
  await page.waitForSelector('.tabs');
  expect(await page.$eval('.tabs', (tabs) => tabs.scrollWidth - tabs.clientWidth)).toBe(0);
  await action(page, 'arrange').tap();
  const before = await action(page, 'hard').boundingBox();
  await drag(page, { x: before.x + 20, y: before.y + 20 }, 200, -100);
  await page.getByRole('slider').fill('150');
  await action(page, 'arranged').click();
  await action(page, 'apply').tap();
  await page.tap('[data-tab=handling]');
  expect(page.url()).toContain('#/settings/handling');
  expect(await smallTargets(page)).toEqual([]);
  await action(page, 'try').tap();
  const { x, y, width } = await action(page, 'hard').boundingBox();
  expect(width / before.width).toBeCloseTo(1.5, 1);
  expect(Math.abs(x + width - 375)).toBeLessThan(3);
  expect(Math.abs(y + width / 2 - (before.y + before.width / 2 - 100))).toBeLessThan(3);
  await action(page, 'hard').tap();
  await expect.poll(() => stat(page, 'pieces')).toBe(1);

  await visit(page, '#/practice?queue=OO');
  await action(page, 'start').tap();
  await untilPhase(page, 'playing');
  await drag(page, { x: 190, y: 200 }, 0, 70);
  await expect.poll(() => stat(page, 'score')).toBeGreaterThan(0);
  await action(page, 'tools').tap();
  expect(await smallTargets(page)).toEqual([]);

  await visit(page, '#/replay');
  const rows = page.locator('[data-record]');
  await action(page, 'remove').dblclick();
  await page.waitForSelector('.export-advice');
  const backup = await downloadBy(page, 'export-records');
  expect([await rows.count(), await smallTargets(page)]).toEqual([1, []]);
  const remove = async () => {
    await action(page, 'remove').click();
    await action(page, 'remove').click();
    await rows.waitFor({ state: 'detached' });
  };
  await remove();
  await action(page, 'undo-remove').click();
  await remove();
  await uploadBy(page, 'import-records', 'records.json', backup);
  await rows.waitFor();
  await uploadBy(page, 'import-records', 'records.json', backup);
  await page.waitForSelector('text=0 new games');
  expect(await downloadBy(page, 'export-records')).toBe(backup);
});

test('a lesson lights the button to press, and an import of records shows its progress at once', async ({
  open,
}) => {
  const page = await open('#/learn/first?quality=low', PHONE);
  await page.waitForSelector('.touch-buttons [data-action=hard][data-selected]');
  const cardHeight = () => page.$eval('.exercise-card', (card) => card.offsetHeight);
  const before = await cardHeight();
  await action(page, 'left').tap();
  await page.waitForSelector('.touch-buttons [data-action=right][data-selected]');
  await action(page, 'hard').tap();
  await page.waitForSelector('[data-miss]');
  expect(await cardHeight()).toBe(before);

  await visit(page, '#/records');
  await uploadBy(page, 'import-records', 'records.json', readFileSync('tests/fixtures/records-v2.json'));
  await page.waitForSelector('[data-record]');
  await visit(page, '#/learn');
  await page.waitForSelector('[data-action="learn/turning"][data-state=done]');
});

test('the second click of a double click does not press what the first one has uncovered', async ({
  open,
}) => {
  const page = await open('#/?quality=low');
  await action(page, 'sprint').waitFor();
  await page.evaluate(() => {
    const [first, second] = [0, 1].map(() => document.createElement('button'));
    for (const button of [first, second])
      button.style = 'position: fixed; inset: 0; width: 50px; height: 50px; z-index: 99';
    window.presses = 0;
    first.onclick = () => first.replaceWith(second);
    second.onclick = () => window.presses++;
    document.body.append(first);
  });
  await page.mouse.dblclick(20, 20);
  expect(await page.evaluate('presses')).toBe(0);
  await page.mouse.dblclick(20, 20);
  expect(await page.evaluate('presses')).toBe(2);
  await page.evaluate(() => document.elementFromPoint(20, 20).setAttribute('data-once', 'true'));
  await page.mouse.dblclick(20, 20);
  expect(await page.evaluate('presses')).toBe(3);
});
