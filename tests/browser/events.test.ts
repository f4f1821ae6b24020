import { expect, onTestFinished } from 'vitest';
import { runCli, serveCli } from '../server/cli-process.ts';
import { violations } from '../support/axe.ts';
import { action, downloadBy, expectBriefly, test, untilPhase, uploadBy, visit } from '../support/browser.ts';
import { tap } from '../support/hands.ts';

const SMALL = { viewport: { width: 480, height: 270 } };
const texts = (page, selector) => page.locator(selector).allTextContents();
const onPodium = (page) => texts(page, '.podium-plate bdi');

/** Runs in the overlay: notes each match that goes on air, and each other segment. */
function noteCuts() {
  window.cuts = [];
  const note = () => {
    const cut =
      document.querySelector('.match-on-air')?.dataset.match ??
      document.querySelector('.air').dataset.segment;
    if (cut !== cuts.at(-1)) cuts.push(cut);
  };
  new MutationObserver(note).observe(document.querySelector('.air'), {
    attributes: true,
    childList: true,
    subtree: true,
  });
  note();
}

test('two browsers and two bots play an event from its desk to its podium, under one overlay', async ({
  open,
}) => {
  const server = await serveCli();
  onTestFinished(() => server.stop());
  const desk = await open(`${server.url}#/events/new?quality=low`);
  await desk.locator('input[aria-label=Name]:focus').fill('<i>Cup</i>');
  for (const name of ['Rounds to win', 'Final, first to', 'Seeds by'])
    await desk.getByRole('spinbutton', { name }).press('ArrowLeft');
  await action(desk, 'create-event').click();
  await action(desk, 'names').click();
  await uploadBy(desk, 'open-csv', 'names.csv', Buffer.from('\ufeffName\r\n小星\r\nAda\r\n', 'utf16le'));
  await desk.getByRole('button', { name: 'Move Ada up' }).click();
  await expect.poll(() => texts(desk, '.desk-entrants bdi')).toEqual(['Ada', '小星']);
  const joinLink = await desk.getAttribute('[data-stat=join]', 'data-value');
  const key = joinLink.split('/').at(-1);

  const bots = runCli(['bots', '--server', server.url, '--event', key, '--level', '1', '--pps', '8']);
  onTestFinished(() => bots.stop());
  const [air, ada, star] = await Promise.all(
    [`${server.url}#/onair/${key}`, joinLink, joinLink].map((link) => open(`${link}?quality=low`, SMALL)),
  );
  await expectBriefly(ada, '.sheet[inert]', 'Ada', () => ada.getByRole('button', { name: 'Ada' }).click());
  await star.getByRole('button', { name: '小星' }).click();
  await air.getByText('4 of 4 checked in').waitFor();
  expect(await violations(air)).toEqual([]);
  await air.evaluate(noteCuts);
  await desk.getByRole('button', { name: 'Start with 4' }).click();
  await action(desk, 'confirm-start').click();

  // The bots stack so badly that both players win by waiting.
  await Promise.all([ada, star].map((page) => action(page, 'confirm').click()));
  await expect.poll(() => desk.locator('.live-picture canvas[data-pieces]').count()).toBeGreaterThan(0);
  await air.waitForSelector('.match-board');
  expect(await texts(air, '[data-stat=round-name], .air-brand')).toEqual(['Semi-final', '<i>Cup</i>']);
  await air.waitForSelector('[data-stat=chance]:not([data-value="50"])');
  await Promise.all([ada, star].map((page) => action(page, 'confirm').click()));

  await air.waitForSelector('.match-on-air[data-match=F1-1]');
  expect(await texts(air, '.match-player bdi')).toEqual(['Ada', '小星']);
  expect(await texts(air, '[data-stat=seed]')).toEqual(['Seed1', 'Seed2']);
  await untilPhase(ada, 'playing');
  await tap(ada, Array(30).fill('hard'));
  await air.getByText('Champion').first().waitFor();
  await Promise.all([ada.close(), star.close()]);
  await desk.click('.bracket [data-match=F1-1][data-status=done]');
  expect(await violations(desk)).toEqual([]);
  await expect
    .poll(() => onPodium(air))
    .toEqual(['小星', 'Ada', expect.stringMatching(/^Bot/), expect.stringMatching(/^Bot/)]);
  expect((await air.evaluate('cuts')).join(' ')).toMatch(/^signup bracket W1-\d .*F1-1 podium$/);

  for (const name of ['Ada', '小星']) await desk.getByRole('spinbutton', { name }).press('Enter');
  await desk.getByRole('textbox').fill('Wrong machines');
  // The sheet, the score and the reason all outlast a reload.
  await desk.reload();
  await action(desk, 'correct').click();
  await expect.poll(async () => (await onPodium(air))[0]).toBe('Ada');
  await air.close();
  await desk.click('[data-tab=record]');
  expect(await desk.textContent('.rulings li')).toMatch(/Set F1-1 \(Ada vs 小星\) to 1–0.*Wrong machines/);
  // The question takes no press at first, so a double press of Undo does not answer it.
  await expectBriefly(desk, '.sheet[inert]', 'Set F1-1', () => action(desk, 'undo').press('Enter'));
  await action(desk, 'confirm-undo').click();
  await desk.waitForSelector('[data-undone=true]');
  const drafts = await desk.evaluate(() => Object.values(sessionStorage).join());
  expect(drafts).not.toContain('Wrong machines');

  await visit(desk, `#/event/${key}?tab=standings`);
  await desk.waitForSelector('.event-standings');
  expect(await violations(desk)).toEqual([]);
  expect((await downloadBy(desk, 'export-standings')).split('\n')[1]).toMatch(/^1,小星,/);
  await desk.click('[data-tab=bracket]');
  await desk.click('[data-match=F1-1]');
  await action(desk, 'watch-replay').click();
  await desk.waitForSelector('.transport');
});
