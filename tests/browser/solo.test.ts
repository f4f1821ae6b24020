import { expect } from 'vitest';
import { makeFumen } from '../../src/game/fumen.ts';
import { readReplay, summarize } from '../../src/game/index.ts';
import {
  action,
  alerts,
  downloadBy,
  expectBriefly,
  NO_COUNTDOWN,
  phaseOf,
  stat,
  test,
  untilPhase,
  visit,
  withSettings,
} from '../support/browser.ts';
import { planGame, tap } from '../support/hands.ts';
import { WARP } from '../support/kiosk.ts';
import { METER } from '../support/meter.ts';
import { pixelsOf } from '../support/screenshot.ts';

const result = async (page, name) =>
  Number(await page.locator(`.results [data-stat=${name}]`).getAttribute('data-value'));
const movesOf = (text) => readReplay(Buffer.from(text)).rounds[0].wells[0].log.map((command) => command.type);

async function finishAndSave(page) {
  await tap(page, Array(30).fill('hard'));
  await untilPhase(page, 'over');
  return downloadBy(page, 'save-replay');
}

test('a 40-line sprint, by keyboard alone from the title to the results and back', async ({ open }) => {
  const page = await open('#/?quality=low', { init: METER });
  await expect.poll(() => page.locator('.title kbd').allTextContents()).toContain('Space');
  await page.waitForSelector('[data-action=sprint]:focus');
  await expectBriefly(page, '.first-keys', 'Hard drop', () => page.keyboard.press('Enter'));

  const { turns, game } = planGame({ mode: 'sprint', seed: 4 });
  const unseeded = await page.$('[data-self]');
  await visit(page, '#/sprint?seed=4');
  await unseeded.waitForElementState('hidden');
  await untilPhase(page, 'playing');
  const links = await page.evaluate(() => meter.links);
  for (let n = 0; n < turns.length; n += 4) await tap(page, turns.slice(n, n + 4).flat());
  await untilPhase(page, 'over');
  expect(await page.evaluate(() => meter.links)).toBe(links);
  expect(await page.evaluate(() => meter.sounds.length)).toBeGreaterThan(10);

  expect(await page.locator('.results h1').textContent()).toBe('Finished');
  expect([await result(page, 'lines'), await result(page, 'pieces'), await result(page, 'faults')]).toEqual([
    game.lines,
    game.pieces,
    game.stats.faults,
  ]);
  await page.waitForSelector('.chart canvas');
  const saved = summarize(readReplay(Buffer.from(await downloadBy(page, 'save-replay'))));
  expect(saved).toMatchObject({
    end: 'goal',
    time: await result(page, 'time'),
    score: await stat(page, 'score'),
  });

  await action(page, 'restart').focus();
  await expectBriefly(page, 'html[data-phase=countdown] .countdown', '', () => page.keyboard.press('Enter'));
  await page.keyboard.press('Escape');
  await untilPhase(page, 'menu');
});

test('pause stops the clock, leaving the window pauses and lets go of every key, and R starts again', async ({
  open,
}) => {
  const page = await open('#/marathon?queue=OO', { init: NO_COUNTDOWN });
  await untilPhase(page, 'playing');
  await page.keyboard.press('KeyP');
  await action(page, 'resume').waitFor();
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await frames();
  const time = await stat(page, 'time');
  await tap(page, 'left KeyC');
  await frames();
  expect(await stat(page, 'time')).toBe(time);

  await page.keyboard.press('KeyP');
  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await phaseOf(page)).toBe('paused');
  await frames();
  const [score, pausedAt] = [await stat(page, 'score'), await stat(page, 'time')];
  await page.keyboard.press('KeyP');
  await expect.poll(() => stat(page, 'time')).toBeGreaterThan(pausedAt + 300);
  expect(await stat(page, 'score')).toBe(score);

  await tap(page, 'hard');
  await expect.poll(() => stat(page, 'pieces')).toBeGreaterThan(0);
  await page.keyboard.press('KeyR');
  await expect.poll(() => stat(page, 'pieces')).toBe(0);
});

test('with ARR 0 the ghost is at the far wall in the frame in which DAS ends', async ({ open }) => {
  const settings = withSettings({
    rules: { countdown: 0 },
    controls: { solo: { handling: { das: 167, arr: 0 } } },
  });
  const page = await open('#/sprint?queue=O', { init: [WARP, settings] });
  await untilPhase(page, 'playing');
  await page.evaluate('warp.hold()');
  await page.keyboard.down('ArrowLeft');
  await page.evaluate('warp.run(1000, 250)');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  const { x, y, width, height } = await page.locator('[data-self]').boundingBox();
  /** The columns of the bottom row that show the yellow of an O. */
  const ghostAfter = async (ms) => {
    await page.evaluate(`warp.painting = true; warp.run(${ms})`);
    const { at } = await pixelsOf(page);
    return [...Array(10).keys()].filter((column) => {
      const [red, , blue] = at(x + ((column + 0.5) * width) / 10, y + height - width / 20);
      return red > blue;
    });
  };
  expect([await ghostAfter(164), await ghostAfter(4)]).toEqual([
    [1, 2],
    [8, 9],
  ]);
});

test('keys work under an IME, on AZERTY, with Caps Lock on or Shift down, and a lost game names its reason', async ({
  open,
}) => {
  const page = await open('#/blitz', { init: NO_COUNTDOWN });
  await untilPhase(page, 'playing');
  const session = await page.context().newCDPSession(page);
  const keys = [
    { code: 'KeyX', key: 'Process', windowsVirtualKeyCode: 229 },
    { code: 'KeyZ', key: 'w' },
    { code: 'KeyS', key: 'S' },
    { code: 'KeyA', key: 'Q', modifiers: 8 },
    { code: 'KeyS', key: 's', modifiers: 2 },
  ];
  for (const key of keys)
    for (const type of ['rawKeyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, ...key });
  await page.keyboard.press('KeyP');
  await expect
    .poll(() => page.locator('.pause div:has(> dt:text-is("Rotate left")) kbd').textContent())
    .toBe('W');
  await page.keyboard.press('KeyP');
  // Ctrl+S is the browser's.
  expect(movesOf(await finishAndSave(page)).slice(0, 5)).toEqual(['cw', 'ccw', 'cw180', 'ccw180', 'hard']);
  expect(await page.locator('.results h1').textContent()).toMatch(/^(Block|Lock) out$/);
});

test('a clear is captioned, and the HUD keeps the combo and back-to-back', async ({ open }) => {
  const fumen = makeFumen({ board: Array(8).fill('GGGGGGGGG.'), queue: 'II', hold: null });
  const page = await open(`#/marathon?fumen=${fumen}`, {
    init: withSettings({ rules: { countdown: 0, captionTime: 5000 } }),
  });
  await untilPhase(page, 'playing');
  await tap(page, 'cw right right right right hard cw right right right right hard');
  await expect.poll(() => page.locator('.captions').textContent()).toBe('Back-to-backQuadPerfect clear');
  await expect
    .poll(async () => [await stat(page, 'combo'), await stat(page, 'b2b'), await stat(page, 'lines')])
    .toEqual([1, 1, 8]);
});

test('a bad option is named, in the language of the browser, and the default is used', async ({ open }) => {
  const page = await open('#/sprint?lines=0&quality=ultra&fumen=nope', { locale: 'zh-CN' });
  await page.waitForSelector('[data-self]');
  const said = await alerts(page);
  for (const part of ['lines=0', '1 到 1000', 'quality=ultra', 'low, medium, high', 'fumen=nope'])
    expect(said).toContain(part);
  expect(await page.locator('[data-self] .stats').textContent()).toContain('/40');
  await visit(page, '#/constructor');
  await expect.poll(() => alerts(page)).toContain('constructor');
  await page.waitForSelector('.title');
});

test('without WebGL 2 the page says so, and without audio the game plays on', async ({ open }) => {
  const blind = await open('#/sprint', { init: 'HTMLCanvasElement.prototype.getContext = () => null' });
  await expect.poll(() => alerts(blind)).toContain('needs WebGL 2');

  const deaf = await open('#/dig', {
    init: [NO_COUNTDOWN, 'window.AudioContext = function () { throw new Error("No device") }'],
  });
  await untilPhase(deaf, 'playing');
  await tap(deaf, 'hard hard');
  await expect.poll(() => stat(deaf, 'pieces')).toBe(2);
  await expect.poll(() => alerts(deaf)).toContain('Sound could not start');
});

test('a browser below the floor is told so by the style sheet alone', async ({ open }) => {
  const page = await open('#/', { javaScriptEnabled: false });
  expect(await page.locator('.old-browser').isVisible()).toBe(false);
  // To such a browser, color-mix is a function like any other that it does not know.
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('color-mix', 'unknown-mix') });
  });
  await page.reload();
  expect(await page.locator('.old-browser').isVisible()).toBe(true);
});

test('the sound prompt covers no control or heading', async ({ open }) => {
  const page = await open('#/practice?quality=low', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await page.waitForSelector('.sound-prompt', { state: 'attached' });
  const covered = () => {
    const prompt = document.querySelector('.sound-prompt[data-corner]')?.getBoundingClientRect();
    const isCovered = ({ left, right, top, bottom }) =>
      prompt && left < prompt.right && right > prompt.left && top < prompt.bottom && bottom > prompt.top;
    const controls = [...document.querySelectorAll('a, button, input, h1')];
    return controls.filter((control) => isCovered(control.getBoundingClientRect())).length;
  };
  for (const [screen, selector] of Object.entries({
    practice: '.practice',
    settings: '.settings',
    'learn/tki': '.exercise-card',
    '': '.title',
  })) {
    await visit(page, `#/${screen}`);
    await page.waitForSelector(selector);
    await expect.poll(() => page.evaluate(covered), { message: screen }).toBe(0);
  }
});
