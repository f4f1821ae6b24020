import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { readReplay } from '../../src/game/index.ts';
import {
  action,
  downloadBy,
  NO_COUNTDOWN,
  phaseOf,
  stat,
  test,
  untilPhase,
  visit,
} from '../support/browser.ts';
import { CLIENT_DIR, serveFolder } from '../support/chromium.ts';
import { tap } from '../support/hands.ts';
import { FAKE_PADS, PAD, plugPad } from '../support/pad.ts';

const focused = (page) =>
  page.evaluate(() => {
    const { dataset, ariaLabel } = document.activeElement;
    return dataset.action ?? dataset.tab ?? dataset.bind ?? ariaLabel;
  });

/** Presses one direction until the control has the focus. */
async function steer(page, pad, direction, to) {
  for (let n = 0; n < 30 && (await focused(page)) !== to; n++) await pad.tap(PAD[direction]);
  expect(await focused(page)).toBe(to);
}

test('a pad alone binds an axis in the settings, plays, and pauses the game by coming out', async ({
  open,
}) => {
  const page = await open('#/', { init: [FAKE_PADS, NO_COUNTDOWN] });
  await page.waitForSelector('[data-action=sprint]:focus');
  const pad = await plugPad(page, { mapping: '', axes: [0, 0, -1, 0] });
  await pad.tap(PAD.down, PAD.down, PAD.down, PAD.down, PAD.down, PAD.down);
  await steer(page, pad, 'down', 'settings');
  await pad.tap(PAD.confirm);
  await page.waitForSelector('[data-tab=keys]:focus');
  await pad.tap(PAD.right, PAD.confirm);
  await page.waitForSelector('[data-tab=pad][aria-selected=true]');
  await steer(page, pad, 'down', 'hard');
  await pad.tap(PAD.confirm);
  await page.waitForSelector('.slot.waiting');
  await pad.push(2, 1);
  await pad.push(2, -1);
  await page.waitForSelector('[data-bind=hard]:has-text("A2+")');
  for (let n = 0; n < 12; n++) await pad.tap(PAD.down);
  await steer(page, pad, 'left', 'apply');
  await pad.tap(PAD.confirm, PAD.back);

  await page.waitForSelector('[data-action=settings]:focus');
  await steer(page, pad, 'up', 'sprint');
  await pad.tap(PAD.confirm);
  await untilPhase(page, 'playing');
  await pad.push(2, 1);
  await expect.poll(() => stat(page, 'pieces')).toBe(1);
  await pad.unplug();
  expect(await phaseOf(page)).toBe('paused');
  await page.waitForSelector('[data-action=resume]:focus');
  const again = await plugPad(page);
  await steer(page, again, 'right', 'menu');
  await again.tap(PAD.confirm);
  await untilPhase(page, 'menu');
});

test.for([
  ['upright', 390, 780],
  ['sideways', 780, 360],
])('touch buttons and gestures play on a phone held %s', async ([, width, height], { open }) => {
  const page = await open('#/marathon', {
    init: NO_COUNTDOWN,
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
  });
  await untilPhase(page, 'playing');
  const session = await page.context().newCDPSession(page);
  /** Each point has its own time in milliseconds, so the speed of the machine does not change the gesture. */
  const stroke = async (...points) => {
    const start = Date.now() - 300;
    const send = (type, [x, y, time]) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchEnd' ? [] : [{ x, y }],
        timestamp: (start + time) / 1000,
      });
    await send('touchStart', points[0]);
    for (const point of points.slice(1)) await send('touchMove', point);
    await send('touchEnd', points.at(-1));
  };
  const well = await page.locator('[data-self]').boundingBox();
  for (const name of ['hold', 'ccw', 'hard']) {
    const button = await action(page, name).boundingBox();
    expect(
      button.y >= well.y + well.height ||
        button.x >= well.x + well.width ||
        button.x + button.width <= well.x,
    ).toBe(true);
    await stroke([button.x + 10, button.y + 10, 0]);
  }
  const [x, y] = [width / 2 + 20, well.y + 40];
  await stroke([x, y, 0]);
  await stroke([x, y, 0], [x - 30, y, 200]);
  await stroke([x, y, 0], [x, y + 100, 40]);
  await expect.poll(() => stat(page, 'pieces')).toBe(2);

  await tap(page, Array(30).fill('hard'));
  const { log } = readReplay(Buffer.from(await downloadBy(page, 'save-replay'))).rounds[0].wells[0];
  const presses = log.map((command) => command.type).filter((type) => type !== 'soft');
  expect(presses.slice(0, 6)).toEqual(['hold', 'ccw', 'hard', 'cw', 'left', 'hard']);
});

/**
 * An init script. Every `evaluate` counts as a gesture, so this stands in for a browser that lets sound
 * start only within a real key or pointer event. It also notes the events within which sounds start.
 */
const STRICT_AUTOPLAY = `{
  window.AudioContext = class extends AudioContext {
    constructor(options) { super(options); window.speakers = this; this.suspend(); }
    resume() { return event?.isTrusted && event instanceof UIEvent ? super.resume() : new Promise(() => {}); }
  };
  window.soundedIn = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0, ...rest) {
    if (this.context === speakers && when <= speakers.currentTime) soundedIn.push(event?.code);
    start.call(this, when, ...rest);
  };
}`;

test('a pad plays on under the sound prompt, a touch or a key starts the sound, and a drop sounds within its press', async ({
  open,
}) => {
  const page = await open('#/sprint', { init: [FAKE_PADS, NO_COUNTDOWN, STRICT_AUTOPLAY], hasTouch: true });
  const prompt = page.locator('.sound-prompt');
  await untilPhase(page, 'playing');
  await prompt.waitFor();
  await (await plugPad(page)).tap(PAD.hard);
  await expect.poll(() => stat(page, 'pieces')).toBeGreaterThan(0);
  expect(await prompt.isVisible()).toBe(true);

  await page.touchscreen.tap(320, 200);
  await prompt.waitFor({ state: 'detached' });
  await page.evaluate('speakers.suspend()');
  await prompt.waitFor();
  await tap(page, 'left');
  await prompt.waitFor({ state: 'detached' });
  await tap(page, 'hard');
  expect(await page.evaluate('soundedIn')).toContain('Space');
});

/**
 * Gives what stops the worker that is now in charge. A browser does that by itself to a worker that has been
 * idle for 30 s, which lets in a new one that a stray request kept out, but never under a debugger.
 */
async function workerStopper(page) {
  const devtools = await page.context().newCDPSession(page);
  const versions = [];
  devtools.on('ServiceWorker.workerVersionUpdated', (update) => versions.push(...update.versions));
  await devtools.send('ServiceWorker.enable');
  await expect.poll(() => versions).not.toEqual([]);
  return () => devtools.send('ServiceWorker.stopWorker', { versionId: versions[0].versionId });
}

test('from a sub-path it installs, updates only between games, and plays offline', async ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  cpSync(CLIENT_DIR, join(folder, 'games'), { recursive: true });
  const site = await serveFolder(folder);
  onTestFinished(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  const page = await open(`${site.url}games/`, { serviceWorkers: 'allow', init: NO_COUNTDOWN });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const stopOldWorker = await workerStopper(page);

  await visit(page, '#/marathon');
  await untilPhase(page, 'playing');
  const edit = (name, change) =>
    writeFileSync(join(folder, 'games', name), change(readFileSync(join(folder, 'games', name), 'utf8')));
  edit('index.html', (text) => text.replace('<title>Stackglow', '<title>Next release'));
  edit('sw.js', (text) => text.replace(/(url:"index.html",revision:")/, '$1next'));
  // A browser that has just started puts off checks for updates, but not a registration with other options.
  await page.evaluate(() => void navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' }));
  const newWorker = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(newWorker).toBe('installed');
  const installedAt = await stat(page, 'time');
  await expect.poll(() => stat(page, 'time')).toBeGreaterThan(installedAt + 2500);
  expect([await newWorker(), await page.title()]).toEqual(['installed', 'Stackglow']);
  await tap(page, 'Escape');
  const titleAfterIdling = () => stopOldWorker().then(() => page.title());
  await expect.poll(titleAfterIdling, { interval: 1000, timeout: 60_000 }).toBe('Next release');

  site.close();
  const offline = await open(`${site.url}games/#/versus`, { context: page.context() });
  await page.close();
  await untilPhase(offline, 'playing');
  await expect
    .poll(() => offline.locator('[data-player="1"] [data-stat=pieces]').getAttribute('data-value'))
    .not.toBe('0');

  const { data, errors } = await (await offline.context().newCDPSession(offline)).send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.display]).toEqual([[], 'standalone']);
  expect(manifest.icons.map(({ src }) => existsSync(join(folder, 'games', src)))).toEqual(
    Array(4).fill(true),
  );
});
