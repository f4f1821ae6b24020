import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Playback, unpackRecording } from '../../src/jump/recording.ts';
import { JumpRun } from '../../src/jump/sim/run.ts';
import { JUMP_SOUNDS } from '../../src/jump/sounds.ts';
import { JUMP_RUNS_KEY } from '../../src/storage/jump-runs.ts';
import { phaseOf, stat, test, untilPhase } from '../support/browser.ts';
import { serveTestPage } from '../support/chromium.ts';
import { METER } from '../support/meter.ts';
import { FAKE_PADS, PAD, plugPad } from '../support/pad.ts';

/** On this course, holding right soon ends in a fall. */
const ROUTE = '#/jump?seed=1360&quality=low';
const viewport = { width: 400, height: 250 };

/** The page's frames, clock and event times move only when the test says so, whatever the machine's load. */
const HAND_CRANK = `{
  let now = 1000;
  let waiting = [];
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.crank = (ms) => {
    now += ms;
    for (const callback of waiting.splice(0)) callback(now);
  };
}`;

/** Lets time pass, in frames of at most half a second. */
async function wait(page, ms) {
  await page.evaluate((total) => {
    for (let done = 0; done < Math.max(1, total); done += 500) crank(Math.min(500, total - done));
  }, ms);
}

async function crankUntil(page, phase, ms) {
  await expect.poll(() => wait(page, ms).then(() => phaseOf(page)), { interval: 10 }).toBe(phase);
}

async function openJump(open, { init = [], ...options } = {}) {
  const page = await open(ROUTE, { viewport, init: [HAND_CRANK, ...init], ...options });
  await untilPhase(page, 'countdown');
  await crankUntil(page, 'playing', 0);
  return page;
}

const keptRuns = (page) => page.evaluate((key) => JSON.parse(localStorage[key]).runs, JUMP_RUNS_KEY);

/** Holds right until the run is over, and returns its recording. */
async function fall(page) {
  await page.keyboard.down('ArrowRight');
  await crankUntil(page, 'over', 500);
  await page.keyboard.up('ArrowRight');
  return unpackRecording((await keptRuns(page))[0].recording);
}

async function restart(page) {
  await page.keyboard.press('KeyR');
  await crankUntil(page, 'playing', 0);
}

/** The hero's x at each of these seconds. */
function placesAt(recording, ...seconds) {
  const run = new JumpRun(recording.seed);
  const playback = new Playback(recording);
  return seconds.map((second) => {
    run.playTo(second * 120, playback);
    return run.world.hero.x;
  });
}

const shotsIn = ({ log }) => log.filter(({ command }) => command.type === 'shoot').length;
const near = (...places) => places.map((x) => expect.closeTo(x, -1));

/** From the field's units to the window's pixels. */
async function ruler(page) {
  const { x, width } = await page.locator('[data-self]').boundingBox();
  return (units) => x + (units * width) / 390;
}

/** The x of each pixel of the hero's gold in a new frame. */
function goldPixels(page) {
  return page.evaluate(() => {
    window.painting = true;
    crank(0);
    window.painting = false;
    const picture = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
    picture.drawImage(document.querySelector('canvas'), 0, 0, innerWidth, innerHeight);
    const { data } = picture.getImageData(0, 0, innerWidth, innerHeight);
    const found = [];
    for (let at = 0; at < data.length; at += 4)
      if (data[at] > 190 && data[at + 1] > 140 && data[at + 2] < 90) found.push((at / 4) % innerWidth);
    return found;
  });
}

test('mouse, keys and pad steer and shoot, and neither a pause nor a resize changes the run', async ({
  open,
}) => {
  const page = await openJump(open, { init: [FAKE_PADS] });
  const at = await ruler(page);
  await page.mouse.move(at(100), 100);
  await wait(page, 1500);
  await page.mouse.click(at(390 + 160), 100);
  await wait(page, 1500);
  expect(await page.locator('.jump-surface').evaluate((surface) => getComputedStyle(surface).cursor)).toBe(
    'none',
  );
  const pointed = await fall(page);
  expect(placesAt(pointed, 1.5, 3)).toEqual(near(100, 160));
  expect(shotsIn(pointed)).toBe(1);

  const play = async (hold, shoot, meanwhile = async () => {}) => {
    await restart(page);
    await hold(true);
    await wait(page, 250);
    await hold(false);
    await shoot();
    await meanwhile();
    await wait(page, 750);
    return fall(page);
  };
  const holdKey = (down) => page.keyboard[down ? 'down' : 'up']('ArrowLeft');
  const keyed = await play(
    holdKey,
    () => page.keyboard.press('Space'),
    async () => {
      await page.keyboard.press('KeyP');
      expect(await phaseOf(page)).toBe('paused');
      await wait(page, 1000);
      await page.keyboard.press('KeyP');
      await page.setViewportSize({ width: 240, height: 300 });
    },
  );
  expect(placesAt(keyed, 1)).toEqual(near(195 - 320 / 4));
  expect(shotsIn(keyed)).toBe(1);

  const pad = await plugPad(page);
  expect(
    await play(
      (down) => pad.push(0, down ? -1 : 0),
      () => pad.tap(PAD.confirm),
    ),
  ).toEqual(keyed);
});

test('a finger steers, a tap and a second finger shoot, and the buttons work', async ({ open }) => {
  const page = await openJump(open, {
    viewport: { width: 240, height: 420 },
    hasTouch: true,
    isMobile: true,
  });
  const at = await ruler(page);
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: at(200), y: 200 });
  await touch('touchMove', { x: at(120), y: 200 });
  await wait(page, 1500);
  await touch('touchStart', { x: at(120), y: 200, id: 0 }, { x: at(330), y: 250, id: 1 });
  await touch('touchEnd');
  await wait(page, 250);
  await page.touchscreen.tap(at(120), 200);
  await wait(page, 250);
  const { x, y } = await page.locator('[data-action=right]').boundingBox();
  await touch('touchStart', { x: x + 10, y: y + 10 });
  await wait(page, 250);
  await touch('touchEnd');
  await wait(page, 750);
  const recording = await fall(page);
  expect(placesAt(recording, 1.5, 2, 3)).toEqual(near(120, 120, 200));
  expect(shotsIn(recording)).toBe(2);
});

test('a run is kept, marked and watched again, beside those of an earlier visit', async ({ open }) => {
  const earlier = readFileSync('tests/fixtures/jump-runs-v1.json', 'utf8');
  const [best] = JSON.parse(earlier).runs;
  const page = await openJump(open, {
    init: [`localStorage['${JUMP_RUNS_KEY}'] ??= ${JSON.stringify(earlier)}`],
  });
  expect(await stat(page, 'best')).toBe(best.score);
  expect(await page.locator('[data-mark="420"]').textContent()).toMatch(/^420 · Jan 1\d, 2026$/);
  const { score } = await fall(page);
  expect(await stat(page, 'score')).toBe(score);
  expect(await page.locator('.headline strong').textContent()).toBe(score.toLocaleString('en'));

  const press = (action, n = 0) => page.locator(`[data-action=${action}]`).nth(n).dispatchEvent('click');
  await press('watch-replay');
  expect(await stat(page, 'score')).toBe(0);
  await press('speed');
  await crankUntil(page, 'paused', 500);
  expect(await stat(page, 'score')).toBe(score);
  await page.keyboard.press('Escape');
  await untilPhase(page, 'over');

  await press('runs');
  await press('watch-run', 1);
  await page.locator('[type=range]').fill(String(Math.floor(best.time / 1000)));
  await crankUntil(page, 'paused', 500);
  expect(await stat(page, 'score')).toBe(best.score);
  expect(await keptRuns(page)).toHaveLength(3);

  await restart(page);
  expect(await page.locator(`[data-mark="${score}"]`).count()).toBe(1);
  await page.keyboard.press('Digit3');
  expect(await page.locator('html').getAttribute('data-theme')).not.toBe('nebula');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await phaseOf(page)).toBe('paused');
  await press('menu');
  await page.locator('[data-action=jump]', { hasText: best.score.toLocaleString('en') }).waitFor();
});

test('a hero on the seam shows on both sides, and switching games 100 times leaks no GL object', async ({
  open,
}) => {
  const page = await openJump(open, { init: [METER] });
  const at = await ruler(page);
  await page.mouse.move(at(0), 20);
  await wait(page, 1500);
  const gold = await goldPixels(page);
  const within = (from, to) => gold.filter((x) => x + 0.5 >= at(from) && x + 0.5 <= at(to)).length;
  expect(Math.min(within(0, 30), within(360, 390))).toBeGreaterThan(10);
  expect(within(-70, -1) + within(391, 460)).toBe(0);

  await page.setViewportSize({ width: 120, height: 80 });
  const switchGames = (times) =>
    page.evaluate(async (left) => {
      const task = () => new Promise((done) => setTimeout(done));
      for (; left > 0; left--) {
        const jumping = !document.querySelector('.jump-field');
        location.hash = jumping ? '#/jump' : '#/sprint';
        while (!document.querySelector(jumping ? '.jump-field' : '.panel')) await task();
        crank(16);
      }
      return { objects: meter.objects, links: meter.links, draws: meter.draws };
    }, times);
  const before = await switchGames(2);
  const after = await switchGames(100);
  expect(after).toMatchObject({ objects: before.objects, links: before.links });
  expect(after.draws - before.draws).toBeGreaterThan(300);
});

test('every sound is heard, and none clips', async ({ open, onTestFinished }) => {
  const site = await serveTestPage('tests/pages/audio');
  onTestFinished(() => site.close());
  const page = await open(site.url);
  const peaks = await page.evaluate(async (effects) => {
    const { record, peakOf } = await offline();
    const found = {};
    for (const [name, effect] of Object.entries(effects)) {
      const play = (engine, _, now) => now === 0 && engine.effects.playCustom(effect, {});
      found[name] = peakOf(await record(0.3, { customEffects: new Set([effect]) }, play));
    }
    return found;
  }, JUMP_SOUNDS);
  expect(Object.entries(peaks).filter(([, peak]) => !(peak > 0.04 && peak < 0.9))).toEqual([]);
});
