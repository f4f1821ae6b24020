import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  action,
  alerts,
  downloadBy,
  expectBriefly,
  NO_COUNTDOWN,
  stat,
  test,
  untilPhase,
  uploadBy,
  visit,
} from '../support/browser.ts';
import { tap } from '../support/hands.ts';
import { METER } from '../support/meter.ts';

const stored = (page) => page.evaluate(() => JSON.parse(localStorage['stackglow.settings'] ?? 'null'));
const slots = (page, name) => page.locator(`[data-bind=${name}]`);
const labels = async (page, name) => (await slots(page, name).allTextContents()).filter(Boolean);

test('keys are bound in a draft, which × discards and Apply keeps', async ({ open }) => {
  const page = await open('#/settings', { init: NO_COUNTDOWN });
  const rebind = async (name, slot, key) => {
    await slots(page, name).nth(slot).click();
    await page.waitForSelector('.slot.waiting');
    await page.keyboard.press(key);
    await page.waitForSelector('.slot.waiting', { state: 'detached' });
  };
  await rebind('hard', 0, 'Escape');
  expect([await labels(page, 'hard'), await labels(page, 'menu')]).toEqual([['Space'], ['Esc']]);
  await rebind('left', 1, 'ArrowRight');
  expect(await alerts(page)).toContain('Nothing is bound to “Move right”');
  await rebind('hold', 0, 'Space');
  expect([await labels(page, 'hold'), await labels(page, 'hard')]).toEqual([['Space'], ['C']]);
  await action(page, 'close').click();
  await action(page, 'settings').click();
  await expect.poll(() => labels(page, 'hard')).toEqual(['Space']);

  await rebind('hard', 1, 'ShiftLeft');
  expect(await page.locator('[role=note]').textContent()).toContain('Sticky Keys');
  await page.click('[data-unbind=hard]');
  await rebind('cw180', 0, 'KeyS');
  await action(page, 'apply').click();
  expect((await stored(page)).controls.solo.keys).toMatchObject({ hard: ['ShiftLeft'], cw180: [] });

  await action(page, 'preset-fourKey').click();
  await expect.poll(() => labels(page, 'cw180')).toEqual(['C']);
  await action(page, 'reset').click();
  await expect.poll(() => labels(page, 'cw180')).toEqual(['S']);
  await visit(page, '#/sprint');
  await untilPhase(page, 'playing');
  await tap(page, 'Space ShiftLeft');
  await expect.poll(() => stat(page, 'pieces')).toBe(1);
});

test('handling is set in frames and felt in the test well, and settings travel as a file', async ({
  open,
}) => {
  const page = await open('#/settings/handling');
  await page.getByLabel('DAS F').fill('5');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByLabel('DAS ms').inputValue()).toBe('83');
  await tap(page, 'hard');
  await expect.poll(() => stat(page, 'pieces')).toBe(1);
  await tap(page, 'KeyR');
  await page.getByRole('switch', { name: 'Instant soft drop' }).click();
  await tap(page, 'ArrowDown');
  await expect.poll(() => stat(page, 'score')).toBe(17);
  expect(JSON.parse(await downloadBy(page, 'export')).controls.solo.handling).toMatchObject({
    das: 83,
    softDrop: 'instant',
  });
  expect(await stored(page)).toBeNull();

  const fixture = readFileSync('tests/fixtures/settings-v1.json', 'utf8');
  await uploadBy(page, 'import', 'bad.json', fixture.replace('"arr": 0', '"arr": "fast"'));
  await expect.poll(() => alerts(page)).toMatch(/bad\.json.*controls\.solo\.handling\.arr/);
  await uploadBy(page, 'import', 'mine.json', Buffer.from(`\uFEFF${fixture}`, 'utf16le'));
  await expect.poll(() => page.locator('.settings h1').textContent()).toBe('设置');
  await action(page, 'apply').click();
  expect(await stored(page)).toMatchObject(JSON.parse(fixture));
});

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );

test('two tabs follow each other’s settings and player, and a dropped .ttc is a draft', async ({ open }) => {
  const first = await open('#/leaderboards');
  await first.click('[data-tab=player]');
  const second = await open('#/leaderboards', { context: first.context() });
  await second.click('[data-tab=player]');
  const player = readFileSync('tests/fixtures/player-v1.json', 'utf8');
  await uploadBy(first, 'import-player', 'me.json', player);
  await action(first, 'confirm-player').click();
  expect(JSON.parse(await downloadBy(second, 'export-player'))).toEqual(JSON.parse(player));
  expect(await second.getByRole('textbox').inputValue()).toBe(JSON.parse(player).name);

  await drop(first, 'config.ttc', JSON.stringify({ handling: { das: 6 }, video: { zoom: 1 } }));
  expect(await first.textContent('.import-report ul')).toBe('video.zoom');
  await action(first, 'close-report').click();
  expect(await stored(first)).toBeNull();
  await visit(second, '#/settings/handling');
  await second.getByLabel('ARR ms').fill('0');
  await action(second, 'apply').click();
  await first.click('[data-tab=handling]');
  await expect.poll(() => first.getByLabel('ARR ms').inputValue()).toBe('0');
  await action(first, 'apply').click();
  expect((await stored(second)).controls.solo.handling).toMatchObject({ das: 100, arr: 0 });
});

test('number keys switch the ten themes in play, with no shader linked', async ({ open }) => {
  const page = await open('#/marathon', { init: [METER, NO_COUNTDOWN] });
  await untilPhase(page, 'playing');
  const links = await page.evaluate(() => meter.links);
  const themes = new Set();
  for (const digit of '2345678901') {
    await page.keyboard.press(`Digit${digit}`);
    themes.add(
      await page.evaluate(
        () =>
          new Promise((done) => requestAnimationFrame(() => done(document.documentElement.dataset.theme))),
      ),
    );
  }
  expect([themes.size, await page.evaluate(() => meter.links)]).toEqual([10, links]);
});

/** Silence of a length that no built-in sound has. */
function wave(seconds) {
  const samples = 8000 * seconds;
  const header = Buffer.from(
    'RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data____',
    'latin1',
  );
  header.writeUInt32LE(36 + samples, 4);
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, Buffer.alloc(samples, 128)]);
}

test('a sound file replaces an effect and outlasts a reload, and a bad one changes nothing', async ({
  open,
}) => {
  const iPhone = `navigator.audioSession = { type: 'auto' };
    navigator.storage.persist = async () => { window.askedToPersist = true; return false; }`;
  const page = await open('#/settings/sound', { init: [METER, NO_COUNTDOWN, iPhone] });
  await uploadBy(page, 'file-hold', 'mine.wav', wave(7.125));
  await page.waitForSelector('text=mine.wav');
  await uploadBy(page, 'file-hold', 'notes.mp3', 'not audio');
  await expect.poll(() => alerts(page)).toMatch(/notes\.mp3.*decode/);
  await expectBriefly(page, '[role=status]', 'Settings applied', () => action(page, 'apply').click());
  expect(await page.evaluate('[navigator.audioSession.type, window.askedToPersist]')).toEqual([
    'playback',
    true,
  ]);

  await page.reload();
  await page.waitForSelector('text=mine.wav');
  await visit(page, '#/marathon');
  await untilPhase(page, 'playing');
  const holdAndListen = async () => {
    await tap(page, 'KeyR');
    await untilPhase(page, 'playing');
    await tap(page, 'hold');
    return page.evaluate(() => meter.sounds.some(({ seconds }) => Math.abs(seconds - 7.125) < 0.001));
  };
  await expect.poll(holdAndListen).toBe(true);
});

test('damaged storage is set aside, and blocked storage is only a warning', async ({ open }) => {
  const damaged = await open('#/', { init: `localStorage['stackglow.settings'] = '{"format":"stackg'` });
  await expect.poll(() => alerts(damaged)).toContain('set aside');
  expect(await damaged.evaluate(() => localStorage['stackglow.settings.damaged.1'])).toBe(
    '{"format":"stackg',
  );
  await damaged.close();

  const block = `for (const name of ['localStorage', 'indexedDB']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('No', 'SecurityError'); } });
  }`;
  const blocked = await open('#/sprint', { init: block });
  await expect.poll(() => alerts(blocked)).toContain('blocks storage');
  await untilPhase(blocked, 'playing');
  await tap(blocked, Array(30).fill('hard'));
  expect(await downloadBy(blocked, 'save-replay')).toContain('stackglow-replay');
});
