import { expect } from 'vitest';
import { connect, enqueue, serveForTest, until } from '../server/live-client.ts';
import { action, stat, test, untilPhase, visit } from '../support/browser.ts';

const readValue = (page, selector) => page.locator(selector).first().getAttribute('data-value');

test('a player practises in the queue, wins against a leaver, and then referees two teams', async ({
  open,
}) => {
  const server = await serveForTest();
  const page = await open(`${server.url}#/?quality=low`);
  expect(await action(page, 'ranked/dig').getAttribute('href')).toBe('#/ranked/dig');
  await action(page, 'queue').click();
  await action(page, 'close').click();
  await page.waitForSelector('.title');
  await page.goBack();
  expect(page.url()).not.toContain('queue');
  await action(page, 'queue').click();
  await page.waitForSelector('[data-stat=rating][data-value="1500"]');
  await action(page, 'practise').click();
  await untilPhase(page, 'playing');
  await page.keyboard.press('Space');
  await expect.poll(() => stat(page, 'pieces')).toBe(1);

  const rival = enqueue(server.url, '<b>Bo</b>', 'b'.repeat(32));
  await until(() => rival.match);
  const leaver = await connect(server.url, { type: 'join', name: 'Bo', ...rival.match });
  await page.locator('.panel .name', { hasText: '<b>Bo</b>' }).waitFor();
  leaver.leave();
  await page.waitForSelector('.new-rating [data-stat=rating][data-value="1600"]');
  expect(await page.textContent('.match-results h1')).toBe('You win');
  expect(await page.textContent('.new-rating')).toContain('Your opponent left');

  await visit(page, '#/room/new?teams=2&first=3');
  await action(page, 'sit-out').click();
  await page.locator('.badge', { hasText: 'Referee' }).waitFor();
  const code = await readValue(page, '[data-stat=room]');
  const ada = await connect(server.url, { type: 'join', name: 'Ada', code });
  await connect(server.url, { type: 'join', name: 'Cy', code });
  await connect(server.url, { type: 'join', name: 'Di', code });
  await action(page, 'start').click();
  await page.waitForSelector('.team-strip [data-team="0"] [data-stat=team-standing][data-value="2"]');
  expect(await page.locator('.panel[data-self]').count()).toBe(0);
  await page.keyboard.press('Escape');
  await action(page, 'players').click();
  await page.getByRole('button', { name: 'Options for Cy' }).click();
  await action(page, 'forfeit').click();
  await action(page, 'confirm').click();
  await page.locator('.match-results h1', { hasText: 'Blue team wins' }).waitFor();
  await until(() => ada.round.result);
  expect(ada.round.result).toMatchObject({ standings: [1, 2, 1], continues: false });
});
