import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { isPin } from '../../src/screens/kiosk/data/pin.ts';
import fixture from '../fixtures/kiosk-v1.json';
import { phaseOf, stat, test, untilPhase } from '../support/browser.ts';
import { INSECURE_HOST } from '../support/chromium.ts';
import { holdClock, startGame, stock, storedRows, takeCard, topOut, WARP } from '../support/kiosk.ts';
import { METER } from '../support/meter.ts';
import { FAKE_PADS, PAD, plugPad } from '../support/pad.ts';

const SMALL = { viewport: { width: 320, height: 180 }, reducedMotion: 'reduce', init: [WARP, FAKE_PADS] };
const { confirm, back, up, down, left, right, hard } = PAD;
const byPad = (pad) => (key) => pad.tap(key === 'Enter' ? confirm : right);
const table = (page, span) =>
  page.locator(`[data-table=${span}] tr:not(.vacant) td:nth-of-type(1)`).allTextContents();
const litCard = (page) => page.locator('.kiosk-cards [aria-current=true]').getAttribute('data-action');

/** An init script. `peak()` is the loudest sample that has just gone to the speakers. */
const EAR = `{
  const connect = AudioNode.prototype.connect;
  const samples = new Float32Array(32768);
  let ear;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode && to.context instanceof AudioContext)
      connect.call(this, (ear ??= new AnalyserNode(to.context, { fftSize: samples.length })));
    return connect.call(this, to, ...rest);
  };
  window.peak = () => (ear?.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs)));
}`;

async function pressKeys(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('the attract loop goes round, and a player by keys reaches the tables and is forgotten', async ({
  open,
}) => {
  const page = await open('#/kiosk?quality=low&idle=8', SMALL);
  const run = await holdClock(page);
  // The bots think in a worker, in real time.
  await run(3000);
  const pieces = page.locator('[data-stat=pieces]').first();
  await expect.poll(() => run(200).then(() => pieces.getAttribute('data-value'))).not.toBe('0');
  const slides = new Set();
  for (let n = 0; n < 38; n++) {
    slides.add(await page.locator('[data-slide]').getAttribute('data-slide'));
    expect(await phaseOf(page)).toBe('attract');
    await run(2500, 2500);
  }
  // A duel is replayed only if something happened in it.
  slides.delete('replay');
  expect([...slides]).toEqual(['match', 'scores', 'arena', 'how', 'jump', 'title']);

  await startGame(page, run, ['one', 'marathon']);
  await topOut(page, run, () => page.keyboard.press('Space'));
  await pressKeys(page, 'ArrowDown Space ArrowDown ArrowDown KeyZ KeyX');
  expect([await table(page, 'today'), await table(page, 'allTime')]).toEqual([['BCA'], ['BCA']]);

  // The same visitor finds their mode and their initials as they left them.
  await pressKeys(page, 'Enter Enter');
  expect(await litCard(page)).toBe('marathon');
  await startGame(page, run, ['marathon']);
  await topOut(page, run, () => page.keyboard.press('Space'));
  expect(await page.locator('[data-initials]').getAttribute('data-initials')).toBe('BCA');
  await pressKeys(page, 'Enter Enter Enter');

  await startGame(page, run, ['one', 'blitz']);
  await page.keyboard.press('Space');
  await run(7000, 3500);
  expect(await phaseOf(page)).toBe('playing');
  expect(await page.locator('.kiosk-idle b').textContent()).toBe('1');
  await run(1000);
  expect(await phaseOf(page)).toBe('attract');
  expect(await storedRows(page, 'scores')).toHaveLength(2);

  await pressKeys(page, 'KeyQ Enter');
  expect(await litCard(page)).toBe('beginner');
  await startGame(page, run, ['dig']);
  await topOut(page, run, () => page.keyboard.press('Space'));
  expect(await page.locator('.kiosk-player strong').textContent()).toBe('Unfinished');
  await startGame(page, run, ['one', 'marathon']);
  await topOut(page, run, () => page.keyboard.press('Space'));
  expect(await page.locator('[data-initials]').getAttribute('data-initials')).toBe('AAA');
  expect(await storedRows(page, 'games', 'stackglow')).toEqual([]);
});

test('an hour of attract leaves no GL object, DOM node or listener behind', async ({ open }) => {
  const page = await open('#/kiosk?quality=low', { ...SMALL, init: [WARP, METER] });
  const run = await holdClock(page);
  const devtools = await page.context().newCDPSession(page);
  /** Always on the title slide, so that only what has leaked differs. */
  const countAfter = async (ms) => {
    await run(ms, 13_000);
    while ((await page.locator('[data-slide=title]').count()) === 0) await run(5000, 5000);
    await devtools.send('HeapProfiler.collectGarbage');
    return {
      ...(await devtools.send('Memory.getDOMCounters')),
      objects: await page.evaluate('meter.objects'),
    };
  };
  const before = await countAfter(120_000);
  const after = await countAfter(3_600_000);
  expect(after.objects).toBe(before.objects);
  // The hour has some 40 laps, so one leak in each would show.
  expect(after.nodes - before.nodes).toBeLessThan(25);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(25);
});

test('two play and sign by pad at once, through an unplugged pad, and time limits end games', async ({
  open,
}) => {
  const page = await open('#/kiosk?quality=low&idle=600', { ...SMALL, init: [...SMALL.init, EAR] });
  await stock(page, { settings: fixture.settings });
  const run = await holdClock(page);
  const [first, second] = [await plugPad(page), await plugPad(page, { index: 1 })];
  await startGame(page, run, ['two'], byPad(first));
  await second.unplug();
  expect(await phaseOf(page)).toBe('paused');
  await plugPad(page, { index: 1 });
  await second.tap(confirm);
  await first.tap(hard);
  await second.tap(hard);
  await run(65_000, 10_000);
  await run(3000, 1500);
  expect(await page.locator('.kiosk-body').textContent()).toMatch(/Draw.*the stacks are level/);
  await first.tap(down, confirm);
  await second.tap(up, confirm, confirm);
  await first.tap(confirm, confirm, down, confirm);
  await second.tap(confirm);
  expect(await table(page, 'today')).toEqual(['BAA', '-AA']);

  await startGame(page, run, ['two'], byPad(first));
  await first.tap(hard);
  await topOut(page, run, () => second.tap(hard));
  expect(await page.locator('.kiosk h1').textContent()).toMatch(/Player 1.? wins/);
  await first.tap(confirm, confirm, confirm);
  expect((await table(page, 'today')).sort()).toEqual(['-AA', 'BAA', 'BAA']);

  for (const [cards, headline] of [
    [['one', 'marathon'], /Time’s up/],
    [['one', 'jump'], /Time’s up/],
  ]) {
    // A course on which a hero who is left alone does not fall.
    if (cards.includes('jump')) await page.evaluate('Math.random = () => 0.25');
    await startGame(page, run, cards, byPad(first));
    // Jump plays at most half a second in a frame.
    const step = cards.includes('jump') ? 500 : 10_000;
    await run(58_000, step);
    expect(await phaseOf(page)).toBe('playing');
    expect(await page.locator('.kiosk-limit b').textContent()).toMatch(/0:0[12]/);
    await run(5000);
    expect(await page.locator('.kiosk h1').textContent()).toMatch(headline);
    while (await page.locator('.kiosk-result .kiosk-wheels:not(.done)').count())
      await page.keyboard.press('Enter');
  }

  // These settings ask for a silent attract loop.
  await expect.poll(() => page.evaluate('peak()')).toBeGreaterThan(0.01);
  await run(600_000, 600_000);
  await expect.poll(() => run(100).then(() => page.evaluate('peak()'))).toBeLessThan(0.0001);
  expect(await phaseOf(page)).toBe('attract');
});

test('an operator sets it all up by pad alone, on plain HTTP', async ({ open, shared }) => {
  const page = await open(`${shared.url.replace('127.0.0.1', INSECURE_HOST)}#/kiosk?quality=low`, SMALL);
  let run = await holdClock(page);
  expect(await page.getByRole('alert').textContent()).toMatch(/display may sleep.*plain HTTP/);
  let pad = await plugPad(page);
  const focused = (selector) => page.waitForSelector(`${selector}:focus`);
  const steerTo = async (selector, button) => {
    for (let n = 0; (await page.locator(`${selector}:focus`).count()) === 0; n++) {
      expect(n, `presses toward ${selector}`).toBeLessThan(20);
      await pad.tap(button);
    }
  };
  const openGate = async () => {
    await pad.set(hard, true);
    await run(4000, 2000);
    await pad.set(hard, false);
    await focused('[data-key="1"]');
  };
  const typePin = () => pad.tap(confirm, right, confirm, down, confirm, left, confirm);
  const openTab = async (tab) => {
    await steerTo('[role=tab]', up);
    await pad.tap(...Array(9).fill(left));
    await steerTo(`[data-tab=${tab}]`, right);
    await pad.tap(confirm, down);
  };

  await openGate();
  await typePin();
  await pad.tap(up);
  await typePin();
  await focused('[data-tab=games]');
  await pad.tap(down, confirm, right, confirm, down, down, left, down, right);
  await openTab('branding');
  await pad.tap(confirm);
  await focused('[data-key=A]');
  await pad.tap(right, confirm, left, confirm, confirm, back);
  await focused('[data-action=title]');
  await openTab('sound');
  await pad.tap(left, left, down, down, down, confirm);
  await openTab('controls');
  await steerTo('[data-bind=cw]', down);
  await pad.tap(confirm, 7, back);
  expect(await page.locator('.kiosk-marquee').textContent()).toBe('BAA');
  const [settings] = await storedRows(page, 'settings');
  expect(settings).toMatchObject({
    timeLimit: 180,
    idle: 60,
    silentAttract: true,
    sound: { master: 0.7 },
  });
  expect(isPin('1254', settings.pinHash)).toBe(true);
  expect(JSON.stringify(settings)).not.toContain('"1254"');
  expect(settings.controls.solo.pad.cw).toContain('button7');
  expect(await page.evaluate('localStorage.length')).toBe(0);

  await stock(page, { scores: fixture.scores });
  run = await holdClock(page);
  pad = await plugPad(page);
  await pad.tap(confirm, confirm);
  expect(await litCard(page)).toBe('marathon');
  await pad.tap(back, back);
  await openGate();
  await pad.tap(confirm, confirm, confirm, confirm);
  expect(await page.locator('.kiosk-pin [role=alert]').textContent()).toBe('That is not the PIN.');
  await typePin();
  await focused('[data-tab=games]');
  await openTab('scores');
  await steerTo('[data-action=export]', down);
  const [download] = await Promise.all([page.waitForEvent('download'), pad.tap(confirm)]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).scores).toHaveLength(4);
  await pad.tap(down, down, confirm);
  await focused('[data-action=keep]');
  await pad.tap(right, confirm);
  expect(await storedRows(page, 'scores')).toEqual([]);

  await page.goto(`${page.url()}&pin=reset`);
  await page.waitForSelector('.kiosk-set-up');
  expect(await storedRows(page, 'settings')).toEqual([{ ...settings, pinHash: null }]);
  expect(page.url()).not.toContain('pin=');
  await openGate();
  await typePin();
  await pad.tap(up);
  await typePin();
  await focused('[data-tab=games]');
  await openTab('system');
  await pad.tap(confirm);
  await focused('[data-key="1"]');
  await page.keyboard.press('Escape');
  await focused('[data-tab=system]');
  await pad.tap(down);
  await pad.tap(down, confirm);
  await page.waitForSelector('.title');
});

test('nothing leads out, and the wake lock is retaken', async ({ open }) => {
  const watchLocks = `{
    window.locks = [];
    navigator.wakeLock.request = async () => {
      locks.push({ released: false, async release() { this.released = true; } });
      return locks.at(-1);
    };
  }`;
  const page = await open('#/?quality=low', { ...SMALL, init: [WARP, watchLocks] });
  await untilPhase(page, 'menu');
  await page.evaluate(`location.hash = '#/kiosk?idle=soon'`);
  const run = await holdClock(page);
  expect(await page.getByRole('alert').textContent()).toMatch(/idle=soon.*1 to 3600/);
  expect(await page.evaluate('getComputedStyle(document.elementFromPoint(160, 90)).cursor')).toBe('none');

  await startGame(page, run, ['one', 'sprint']);
  await page.waitForFunction(() => document.fullscreenElement, null, { polling: 50 });
  await page.evaluate(
    `addEventListener('keydown', (event) => event.defaultPrevented || (window.leaked = event.code))`,
  );
  await pressKeys(page, 'Space KeyR Digit2 KeyF F5 F11 Tab Control+KeyL Alt+ArrowLeft');
  const refused = await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{}'], 'replay.json'));
    const init = { bubbles: true, cancelable: true, dataTransfer };
    return [new DragEvent('drop', init), new MouseEvent('contextmenu', init)].map(
      (event) => !document.body.dispatchEvent(event),
    );
  });
  expect(refused).toEqual([true, true]);
  for (const [wayOut, heard] of [
    ['history.back()', 'popstate'],
    ['history.back()', 'popstate'],
    ['history.go(-2)', 'hashchange'],
    [`location.hash = '#/settings'`, 'hashchange'],
  ]) {
    await page.evaluate(`new Promise((done) => { addEventListener('${heard}', () => done()); ${wayOut}; })`);
    expect(page.url()).toContain('#/kiosk');
  }
  await run(1);
  expect([await phaseOf(page), await stat(page, 'pieces')]).toEqual(['playing', 1]);
  expect(
    await page.evaluate(
      '[window.leaked, document.documentElement.dataset.theme, !!document.fullscreenElement]',
    ),
  ).toEqual([undefined, 'nebula', true]);
  expect(await page.locator('a').count()).toBe(0);
  await page.keyboard.press('Escape');
  expect(await phaseOf(page)).toBe('paused');
  await pressKeys(page, 'ArrowRight Enter');
  await takeCard(page, 'one');

  await page.evaluate(`locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))`);
  expect(await page.evaluate('locks.map((lock) => lock.released)')).toEqual([true, false]);
});

test('a mouse that steers Jump keeps the kiosk from going idle', async ({ open }) => {
  const page = await open('#/kiosk?quality=low&idle=3', SMALL);
  const run = await holdClock(page);
  await startGame(page, run, ['one', 'jump']);
  for (let n = 0; n < 5; n++) {
    await page.mouse.move(160 + (n % 2), 90);
    await run(1000);
  }
  expect(await phaseOf(page)).toBe('playing');
  await run(3500);
  expect(await phaseOf(page)).toBe('attract');
});
