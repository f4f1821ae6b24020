import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { expect } from 'vitest';
import fixture from '../fixtures/kiosk-v1.json';
import { action, alerts, downloadBy, phaseOf, test } from '../support/browser.ts';
import { INSECURE_HOST } from '../support/chromium.ts';
import { holdClock, startGame, stock, storedRows, WARP } from '../support/kiosk.ts';

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });

test('a released cabinet on plain HTTP takes coins, refunds a lost game, keeps books and is branded', async ({
  open,
  shared,
}) => {
  const page = await open(`${shared.url.replace('127.0.0.1', INSECURE_HOST)}#/kiosk?quality=low&price=2`, {
    viewport: { width: 270, height: 480 },
    reducedMotion: 'reduce',
    init: WARP,
  });
  await stock(page, fixture);
  let run = await holdClock(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await run(100).then(() => page.keyboard.press(key));
  };
  const shown = () => page.locator('[data-stat=credits], .kiosk-prompt').allTextContents();
  expect(await storedRows(page, 'settings')).toMatchObject([
    { version: 2, title: fixture.settings[0].title },
  ]);
  expect(await shown()).toEqual(['Insert 2 coins', '0']);
  await press('Digit5 Enter');
  expect([await phaseOf(page), await shown()]).toEqual(['attract', ['Insert 1 more coin', '1']]);
  await press('Digit5');
  await startGame(page, run, ['one', 'sprint']);
  await press('Digit5');
  expect(await shown()).toEqual(['1']);
  await page.reload();
  run = await holdClock(page);
  expect(await shown()).toEqual(['Press any button', '3']);
  expect(await alerts(page)).toContain('2 credits have been given back');

  await page.keyboard.down('Enter');
  await run(4000, 2000);
  await page.keyboard.up('Enter');
  await press('Digit2 Digit5 Digit8 Digit0');
  await page.click('[data-tab=credits]');
  await page.click('[data-bind=service][data-device=keys]');
  await press('Digit9 Digit9');
  await page.click('[data-bind=coin2][data-device=keys]');
  await press('KeyX');
  expect(await alerts(page)).toContain('X steers the game');
  await page.click('[data-tab=books]');
  expect(parse(await downloadBy(page, 'export-books'), { bom: true, columns: true })).toMatchObject([
    { mode: '', coins: '3', service_credits: '1' },
    { mode: 'sprint', plays: '1', refunds: '1', credits_spent: '0' },
  ]);

  await page.click('[data-tab=branding]');
  const give = async (kind, files) => {
    const chosen = page.waitForEvent('filechooser');
    await action(page, `add-${kind}`).press('Enter');
    const list = Object.entries(files).map(([name, buffer]) => ({ name, mimeType: 'image/png', buffer }));
    await (await chosen).setFiles(list);
  };
  await give('logo', { 'logo.png': await picture(60, 20).png().toBuffer() });
  await give('slide', {
    'empty.png': Buffer.alloc(0),
    'heavy.png': Buffer.alloc(5 * 2 ** 20 + 1),
    'wide.png': await picture(4097, 1).png().toBuffer(),
    'misnamed.png': await picture(64, 36).jpeg().toBuffer(),
  });
  await action(page, 'remove-slide').waitFor();
  expect(await alerts(page)).toMatch(
    /empty.png is not a PNG.*heavy.png is larger than 5 MB.*wide.png is 4097 × 1/s,
  );
  await page.fill('[data-color=accent]', '#123456');

  await page.reload();
  run = await holdClock(page);
  const widthOf = (selector) =>
    page.locator(selector).evaluate((image) => image.decode().then(() => image.naturalWidth));
  expect(await widthOf('.kiosk-marquee img')).toBe(60);
  expect(await page.locator('.own').evaluate((title) => getComputedStyle(title).textShadow)).toContain(
    'rgb(18, 52, 86)',
  );
  for (let n = 0; n < 10 && !(await page.locator('.kiosk-slide').count()); n++) await run(5000, 5000);
  expect(await widthOf('.kiosk-slide')).toBe(64);
  expect(await storedRows(page, 'scores')).toEqual(fixture.scores);
});
