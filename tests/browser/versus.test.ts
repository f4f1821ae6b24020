import { expect } from 'vitest';
import { makeFumen } from '../../src/game/fumen.ts';
import { readReplay, summarize } from '../../src/game/index.ts';
import {
  action,
  alerts,
  downloadBy,
  NO_COUNTDOWN,
  stat,
  test,
  untilPhase,
  visit,
  withSettings,
} from '../support/browser.ts';
import { tap } from '../support/hands.ts';
import { METER } from '../support/meter.ts';
import { FAKE_PADS, PAD, plugPad } from '../support/pad.ts';

const figure = async (page, seat, name) =>
  Number(await page.locator(`[data-player="${seat}"] [data-stat=${name}]`).getAttribute('data-value'));
const verdict = (page) => page.locator('.match-results h1').textContent();
const saved = async (page) => summarize(readReplay(Buffer.from(await downloadBy(page, 'save-replay'))));

/** Each well starts with a quad that is ready. */
const QUAD = makeFumen({ board: ['G.........', ...Array(4).fill('GGGGGGGGG.')], queue: 'I', hold: null });

test('a bot thinks in a worker, sends garbage, and wins a first to 2 that has one replay', async ({
  open,
}) => {
  const page = await open(`#/versus?level=9&first=2&rules=classic&seed=1&fumen=${QUAD}`, {
    init: NO_COUNTDOWN,
  });
  await expect.poll(() => alerts(page)).toContain('Classic rule set has no attack');
  await untilPhase(page, 'playing');
  await expect.poll(() => stat(page, 'garbage')).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await tap(page, Array(30).fill('hard'));
  await expect.poll(() => figure(page, 1, 'wins')).toBe(1);
  await page.waitForSelector('html[data-phase=playing]', { state: 'attached' });
  await tap(page, Array(30).fill('hard'));
  expect(await verdict(page)).toBe('You lose');
  expect(await saved(page)).toMatchObject({ names: ['You', 'Level 9 bot'], wins: [0, 2] });
  const sent = async () => Number(await page.textContent('.ranking [data-seat="1"] [data-column=sent]'));
  const sentInAll = await sent();
  let sentInRounds = 0;
  for (const round of ['Round 1', 'Round 2']) {
    await page.getByRole('spinbutton', { name: 'Figures' }).press('ArrowRight');
    await page.getByText(round).waitFor();
    sentInRounds += await sent();
  }
  expect([sentInAll > 0, sentInRounds]).toEqual([true, sentInAll]);
  await page.waitForSelector('.match-chart canvas');
  await visit(page, '#/replay');
  await expect
    .poll(() => page.locator('[data-record]').allTextContents())
    .toEqual([expect.stringContaining('#2')]);
});

test('98 bots take no more draw calls than 19, and the results rank everyone', async ({ open }) => {
  const page = await open('#/versus?bots=19&level=2', { init: [METER, NO_COUNTDOWN] });
  const draws = async (wells) => {
    await page.waitForSelector(`[data-player="${wells - 1}"]`);
    await expect.poll(() => stat(page, 'time')).toBeGreaterThan(1500);
    return page.evaluate(() => Math.min(...meter.frames.slice(-3).map((frame) => frame.draws)));
  };
  const few = await draws(20);
  await visit(page, '#/versus?bots=98&level=2');
  // A frame with sparks or loose cubes in it takes a few calls more.
  expect(await draws(99)).toBeLessThanOrEqual(few + 3);
  await tap(page, 'KeyT');
  await expect.poll(() => action(page, 'aim').textContent()).toContain('Attackers');

  await tap(page, Array(30).fill('hard'));
  await action(page, 'skip').click();
  await page.waitForSelector('.ranking');
  const places = await page
    .locator('.ranking [data-place]')
    .evaluateAll((rows) => rows.map((row) => Number(row.dataset.place)));
  expect([places.length, places[0], places]).toEqual([99, 1, places.toSorted((a, b) => a - b)]);
  expect((await saved(page)).rounds[0][0].place).toBe(await stat(page, 'place'));
});

test('two people share a keyboard with their own handling, or take a pad each', async ({ open }) => {
  const settings = withSettings({
    rules: { countdown: 0 },
    controls: { right: { handling: { softDrop: 'instant' } } },
  });
  const page = await open('#/versus/new', { init: [FAKE_PADS, settings] });
  await page.getByRole('spinbutton', { name: 'Players at this screen' }).press('ArrowRight');
  await action(page, 'start').click();
  await page.waitForSelector('[data-player="1"][data-self]');
  const { hash } = new URL(page.url());
  await visit(page, '#/');
  await untilPhase(page, 'menu');
  await visit(page, `${hash}&fumen=${QUAD}`);
  await untilPhase(page, 'playing');
  await tap(page, 'KeyV KeyD KeyD KeyD KeyD KeyW');
  await expect.poll(() => figure(page, 1, 'garbage')).toBe(4);
  const before = await figure(page, 0, 'score');
  await tap(page, 'KeyS ArrowDown');
  await expect.poll(() => figure(page, 0, 'score')).toBe(before + 1);
  expect(await figure(page, 1, 'score')).toBeGreaterThan(1);

  await visit(page, '#/versus?players=2&mode=duel');
  await page.waitForSelector('[data-mode=duel]');
  await untilPhase(page, 'playing');
  const pads = [await plugPad(page), await plugPad(page, { index: 1 })];
  await pads[1].tap(PAD.left, PAD.left, PAD.left, PAD.hard);
  await expect
    .poll(async () => [await figure(page, 0, 'pieces'), await figure(page, 1, 'pieces')])
    .toEqual([0, 1]);
  await tap(page, Array(30).fill(['KeyW', 'ArrowUp']).flat());
  await page.waitForSelector('.ranking');
  const { rounds, rules } = await saved(page);
  const [left, right] = rounds[0].map((well) => well.score);
  expect([rules, await verdict(page)]).toEqual([
    'classic',
    left === right ? 'Draw' : `\u2068Player ${left > right ? 1 : 2}\u2069 wins`,
  ]);
});
