import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parseFumen } from '../../src/game/fumen.ts';
import { boardOf, readReplay, SeekableTape } from '../../src/game/index.ts';
import {
  action,
  alerts,
  CLIPBOARD,
  copyBy,
  NO_COUNTDOWN,
  phaseOf,
  stat,
  test,
  untilPhase,
  uploadBy,
  visit,
} from '../support/browser.ts';
import { planGame, tap } from '../support/hands.ts';
import { storeFirstVersion } from '../support/history.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const sprint = fixture('replays/sprint-v1.json');

function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

test('a dropped replay is stepped, sought, sped up, shared and taken over', async ({ open }) => {
  const page = await open('#/', { ...CLIPBOARD, viewport: { width: 900, height: 480 } });
  await page.waitForSelector('.title');
  await drop(page, 'cut.json', sprint.slice(0, 900));
  await expect.poll(() => alerts(page)).toContain('cut.json. The file is cut short');
  await action(page, 'replay').waitFor();
  await drop(page, 'sprint.json', sprint);

  const [{ setup, wells }] = readReplay(Buffer.from(sprint)).rounds;
  const tape = new SeekableTape(setup, wells[0]);
  await action(page, 'step-on').click();
  await page.getByRole('slider').fill('100');
  tape.seek(Math.round(wells[0].time / 2));
  await expect.poll(() => stat(page, 'pieces')).toBe(tape.game.pieces);
  await tap(page, 'Period Period Comma');
  tape.seek(tape.lockTimes[tape.game.pieces]);
  await expect.poll(() => stat(page, 'time')).toBe(tape.game.time);
  expect(await phaseOf(page)).toBe('paused');

  const link = await copyBy(page, 'share-replay');
  expect(link.length).toBeLessThan(2000);
  await action(page, 'take-over').click();
  const taken = parseFumen(await copyBy(page, 'copy-fumen'));
  expect(taken).toEqual({
    board: boardOf(tape.game.well),
    hold: tape.game.hold,
    queue: tape.game.piece.type + tape.game.queue.join(''),
  });

  await page.goto(link);
  await action(page, 'play').waitFor();
  await page.getByRole('slider').fill('160');
  await tap(page, 'BracketRight BracketRight BracketRight BracketRight');
  await expect.poll(() => page.getByRole('spinbutton', { name: 'speed' }).textContent()).toBe('8×');
  await untilPhase(page, 'over');
  await expect.poll(() => stat(page, 'time')).toBe(wells[0].time);

  await page.goto(link.slice(0, -40));
  await expect.poll(() => alerts(page)).toContain('Cannot open the link');
});

test('a match replay shows every well, and its clean view gives away neither length nor winner', async ({
  open,
}) => {
  const page = await open('#/replay');
  await uploadBy(page, 'open-replay', 'match.json', fixture('replays/versus-v1.json'));
  await action(page, 'step-on').click();
  expect(await page.locator('[data-player] bdi').allTextContents()).toEqual(['Bot 1', 'Bot 2', '电脑 3']);
  await page.getByRole('slider').fill('200');
  await expect.poll(() => page.locator('[data-stat=place]').count()).toBe(3);

  await page.getByRole('slider').fill('0');
  await action(page, 'clean').click();
  await expect.poll(() => page.locator('.transport, [data-stat=place], input').count()).toBe(0);
  expect(await page.locator('[data-stat=wins]').allTextContents()).toEqual(['0', '0', '0']);
  await page.keyboard.press('Escape');
  await page.waitForSelector('.transport');
});

/** Every unseeded game of the page then has the seed 0. */
const SEED_ZERO = 'Math.random = () => 0';

test('a best gives splits and a ghost, and two tabs keep each other’s records', async ({ open }) => {
  const { turns } = planGame({ mode: 'sprint', goal: 10, seed: 0 });
  const finish = async (page) => {
    await untilPhase(page, 'playing');
    await tap(page, turns.flat());
    await untilPhase(page, 'over');
  };
  const first = await open('#/sprint?lines=10', { init: [NO_COUNTDOWN, SEED_ZERO] });
  const second = await open('#/sprint?lines=10&seed=0', { context: first.context() });
  await finish(second);
  expect(await second.locator('.headline').textContent()).toContain('sets no best');
  await first.bringToFront();
  if ((await phaseOf(first)) === 'paused') await tap(first, 'KeyP');
  await tap(first, 'KeyR');
  await finish(first);
  expect(await first.locator('.badge').textContent()).toBe('New best');
  await second.close();

  const best = await stat(first, 'time');
  await action(first, 'race').click();
  await first.waitForSelector('[data-player="1"]:has-text("Your best")');
  await finish(first);
  await expect.poll(async () => (await stat(first, 'time')) - (await stat(first, 'split'))).toBe(best);

  await visit(first, '#/records');
  await first.waitForSelector('.records .chart canvas');
  expect(await first.locator('[data-record]').count()).toBe(2);
  await visit(first, '#/replay');
  await action(first, 'open-replay').waitFor();
  await expect.poll(() => first.locator('[data-record]:has-text("0:")').count()).toBe(3);
});

test('a database of version 1 opens whole, its damaged row is set aside, and a full one is a warning', async ({
  open,
}) => {
  const page = await open('manifest.webmanifest', { init: NO_COUNTDOWN });
  const record = JSON.parse(fixture('record-v1.json'));
  const earlier = (id, more) => ({ ...record, id, date: record.date - id, ...more });
  const records = [
    record,
    { ...record, id: 2, time: 'soon' },
    ...Array.from({ length: 40 }, (_, n) => earlier(n + 3, { time: record.time + 1 })),
    earlier(50, { time: 1, end: 'blockOut' }),
    earlier(51, { time: 1, ranked: false }),
    earlier(52, { time: 1, goal: 20 }),
    ...[700, 900, 800].map((score, n) => earlier(53 + n, { mode: 'marathon', goal: null, score })),
  ];
  await page.evaluate(storeFirstVersion, { records: JSON.stringify(records), replays: { 1: sprint } });
  await page.goto(new URL('./#/records', page.url()).href);
  expect(await page.locator('[data-stat=best]').getAttribute('data-value')).toBe(String(record.time));
  await expect.poll(() => alerts(page)).toContain('set aside');
  await action(page, 'more').click();
  await expect.poll(() => page.locator('[data-record]').count()).toBe(42);
  expect(await page.locator('tr.best').getAttribute('data-record')).toBe('1');
  await page.click('[data-tab=marathon]');
  await page.waitForSelector('[data-stat=best][data-value="900"]');
  await page.click('[data-tab=sprint]');
  const setAside = await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('stackglow').onsuccess = ({ target }) => {
          target.result.transaction('damaged').objectStore('damaged').getAll().onsuccess = (event) =>
            done(event.target.result);
        };
      }),
  );
  expect(setAside).toMatchObject([{ row: { time: 'soon' } }]);
  await action(page, 'watch-replay').first().click();
  await page.waitForSelector('.transport');

  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await visit(page, '#/blitz');
  await page.waitForSelector('[data-mode=blitz]');
  await untilPhase(page, 'playing');
  await tap(page, Array(30).fill('hard'));
  await expect.poll(() => alerts(page)).toContain('storage is full');
  await action(page, 'restart').waitFor();
});

test('a Marathon that is left by closing the page is kept, and sets a best', async ({ open }) => {
  const page = await open('#/marathon', { init: NO_COUNTDOWN });
  await untilPhase(page, 'playing');
  await tap(page, 'hard hard');
  await expect.poll(() => stat(page, 'pieces')).toBe(2);
  const score = await stat(page, 'score');
  await page.goto(new URL('?again#/', page.url()).href);
  await expect.poll(() => action(page, 'marathon').textContent()).toContain(`Best ${score}`);
});

test('on a phone, a replay outlasts a reload, its clean view has a way out, and Back returns to the results', async ({
  open,
}) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const page = await open('#/marathon?quality=low', { ...phone, init: NO_COUNTDOWN });
  await untilPhase(page, 'playing');
  await tap(page, Array(30).fill('hard'));
  await page.waitForSelector('.results:not([inert])');
  const results = await page.locator('.headline').textContent();
  await action(page, 'watch-replay').tap();
  await action(page, 'clean').tap();
  await page.waitForSelector('.transport', { state: 'detached' });
  await page.touchscreen.tap(100, 300);
  await action(page, 'back').tap();
  expect(await page.locator('.results .headline').textContent()).toBe(results);

  // With the tab's storage nearly full, a small replay takes the way of one that is too large for it.
  await page.evaluate(() => {
    sessionStorage.clear();
    sessionStorage.spare = 'x'.repeat(400);
    for (let size = 2 ** 23; size > 16; size /= 2) {
      try {
        sessionStorage[size] = 'x'.repeat(size);
      } catch {}
    }
    sessionStorage.removeItem('spare');
  });
  await drop(page, 'sprint.json', sprint);
  await action(page, 'step-on').tap();
  await expect.poll(() => page.evaluate(() => sessionStorage['stackglow.opened-replay'])).toBe('1');
  await page.getByRole('slider').fill('100');
  const moment = () => page.locator('.seek span').first().textContent();
  await expect.poll(() => stat(page, 'pieces')).toBeGreaterThan(10);
  const left = await moment();
  await page.reload();
  expect([await moment(), await phaseOf(page)]).toEqual([left, 'paused']);
});
