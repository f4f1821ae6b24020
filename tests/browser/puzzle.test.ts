import { expect } from 'vitest';
import { makeFumen } from '../../src/game/fumen.ts';
import { action, alerts, CLIPBOARD, copyBy, test, untilPhase, visit } from '../support/browser.ts';
import { solveByHints } from '../support/puzzle.ts';

const figure = (page, name) => page.locator(`[data-stat=${name}][data-value]`).getAttribute('data-value');

test("today's puzzle is that of the local date, and solving it starts a streak", async ({ open }) => {
  // It is already Monday in Auckland.
  const init = `Date = class extends Date { constructor(...time) { super(...(time.length ? time : [window.today ?? '2027-01-03T20:00Z'])); } }`;
  const page = await open('#/', { init, timezoneId: 'Pacific/Auckland' });
  await action(page, 'puzzle').click();
  await untilPhase(page, 'playing');
  expect(await page.locator('time').textContent()).toBe('Monday, January 4');
  await solveByHints(page);
  expect(await figure(page, 'streak')).toBe('1');
  await action(page, 'menu').click();
  await expect.poll(() => action(page, 'puzzle').textContent()).toContain('Your streak is 1 day');
  await page.goBack();
  await action(page, 'share-puzzle').waitFor();
  await visit(page, '#/puzzle/2027-01-05');
  await expect.poll(() => alerts(page)).toBe('The puzzle of Tuesday, January 5 is not out yet.');

  // A day later the same entry of the history is another puzzle, which is still to be solved.
  await page.evaluate("window.today = '2027-01-04T20:00Z'");
  await page.goBack();
  await untilPhase(page, 'playing');
  expect(await page.locator('time').textContent()).toBe('Tuesday, January 5');
});

test('Practice finds a perfect clear, and shares the position as a puzzle', async ({ open }) => {
  const fumen = makeFumen({ board: ['GGGG....GG', 'GGGG....GG'], queue: 'OOT', hold: null });
  const page = await open(`#/practice?fumen=${encodeURIComponent(fumen)}`, CLIPBOARD);
  await untilPhase(page, 'lobby');
  await page.keyboard.press('KeyG');
  expect([await figure(page, 'clear-pieces'), await figure(page, 'clear-chance')]).toEqual(['2', '100']);
  await action(page, 'tools').click();
  await action(page, 'make-puzzle').click();
  await page.getByText('It can be solved with 2 pieces.').waitFor();
  const link = await copyBy(page, 'copy-puzzle');
  await page.keyboard.press('Escape');
  await page.locator('.share-puzzle').waitFor({ state: 'detached' });
  expect(page.url()).toContain('#/practice');

  await visit(page, link.slice(0, -5));
  await expect.poll(() => alerts(page)).toContain('cut short');
  await visit(page, link);
  await untilPhase(page, 'playing');
  await action(page, 'show-move').waitFor();
  await solveByHints(page);
  await page.getByText('You did it with 2 pieces and some help.').waitFor();
});
