import { expect } from 'vitest';
import { packRecording, recordingOf } from '../../src/jump/recording.ts';
import { OperatorClient } from '../../src/net/arcade/venue-client.ts';
import { climb } from '../jump/helpers.ts';
import { runCli } from '../server/cli-process.ts';
import { connect, creating, serveForTest, until } from '../server/live-client.ts';
import { scratchFolder } from '../server/services.ts';
import { topOut } from '../server/simulation.ts';
import { violations } from '../support/axe.ts';
import { action, test, untilPhase, visit } from '../support/browser.ts';
import { INSECURE_HOST } from '../support/chromium.ts';
import { marathon, pairedCabinet, pairPage, postedGame } from '../support/venue.ts';

async function startVenue() {
  const flags = ['--data', scratchFolder()];
  const { url } = await serveForTest(flags);
  const key = (await runCli(['key', ...flags]).exited).stdout.trim();
  const operator = new OperatorClient(url, key);
  return { url, key, operator, other: await pairedCabinet(url, operator, '<b>Door') };
}

async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
  expect(
    await page.$$eval('.scrolls', (lists) => lists.filter((list) => list.scrollWidth > list.clientWidth)),
  ).toEqual([]);
}

test('a cabinet takes up a challenge for a coin, and its winner takes the replay home', async ({ open }) => {
  const { url, operator, other } = await startVenue();
  const page = await open(`${url.replace('127.0.0.1', INSECURE_HOST)}#/kiosk?price=1&idle=600`);
  await pairPage(page, url, operator, 'Window');
  const rival = await connect(url, creating(false));
  other.link.offerChallenge(rival.player.code);
  await until(async () => (await other.link.sync()) ?? (await page.locator('.kiosk-challenge').count()));
  expect(await page.textContent('.kiosk-challenge')).toBe('<b>Door challenges you!');
  for (const key of ['Digit5', 'Enter', 'Enter']) await page.keyboard.press(key);
  await until(() => rival.state.members.length === 2);
  rival.request({ type: 'ready' });
  await untilPhase(page, 'playing');
  await until(
    async () => (await page.keyboard.press('Space', { delay: 200 })) ?? rival.round.wells[1].game.pieces > 0,
  );
  await until(() => rival.round.result ?? topOut(rival.round.own));

  await page.waitForSelector('.kiosk-wheels');
  for (const key of ['KeyJ', 'KeyO', 'KeyY', 'Enter']) await page.keyboard.press(key);
  await expect
    .poll(async () => (await operator.tables(0)).scores)
    .toMatchObject([{ mode: 'versus', name: 'JOY', seat: 1, cabinet: 'Window' }]);
  expect(await page.getAttribute('[data-stat=credits]', 'data-value')).toBe('0');
  expect(page.url()).toContain('#/kiosk');
  const [{ game }] = (await operator.tables(0)).scores;
  expect(await page.getAttribute('[data-link]', 'data-link')).toBe(
    new URL(`#/replay?entry=${game}`, page.url()).href,
  );
});

test('a phone runs the venue, and the television follows', async ({ open }) => {
  const { url, key, operator, other } = await startVenue();
  const run = recordingOf(climb(4, 300, undefined, true));
  for (const game of [
    marathon(1, 5, 'EVE'),
    marathon(2, 3, 'ADA'),
    postedGame('jump', packRecording(run), [run.score]),
  ])
    other.play(game);
  await other.link.sync();
  const page = await open(`${url}#/operator?key=${key}`, { viewport: { width: 360, height: 640 } });
  await page.click('[data-cabinet]');
  expect(page.url()).not.toContain(key);
  await expectAccessible(page);
  await page.click('[data-tab=settings]');
  for (let n = 0; n < 2; n++) await page.click('[aria-label="Next Price"]');
  await expect.poll(async () => (await other.link.sync()) ?? other.settings.price).toBe(2);
  await expectAccessible(page);
  await action(page, 'close').click();
  for (const tab of ['cabinets', 'players', 'server', 'scores']) {
    await page.click(`[data-tab=${tab}]`);
    await expectAccessible(page);
  }
  await page.reload();
  await page.click('[data-name=EVE] [data-action=remove-score]');
  await action(page, 'confirm').click();
  await page.waitForSelector('[data-name=EVE]', { state: 'detached' });

  await visit(page, '#/scores');
  await page.waitForSelector('[data-mode=marathon] header:has-text("ADA")');
  await page.waitForSelector('.venue-game [data-stat=score]', { state: 'attached' });
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await page.waitForSelector('.venue-game .jump-field');
  other.play(marathon(3, 6, 'NEW'));
  await page.waitForSelector('[data-as=newRecord]:has-text("NEW")');
  const { scores } = await operator.tables(0);
  const gameOf = (mode) => scores.find((score) => score.mode === mode).game;
  await visit(page, `#/jump?entry=${gameOf('jump')}`);
  await page.waitForSelector('.jump-transport');
  await visit(page, `#/replay?entry=${gameOf('marathon')}`);
  await action(page, 'save-replay').waitFor();

  // A restored database has a new key.
  await page.evaluate(() => localStorage.setItem('stackglow.operator-key', 'OLD'));
  await visit(page, '#/operator');
  expect(await page.textContent('.operator-sign-in [role=alert]')).toMatch(/changed/);
});
