import { afterAll, beforeAll, expect } from 'vitest';
import { MAX_VOICES } from '../../src/audio/effects/voices.ts';
import { test } from '../support/browser.ts';
import { INSECURE_HOST, serveTestPage } from '../support/chromium.ts';

let site = null;
beforeAll(async () => {
  site = await serveTestPage('tests/pages/audio');
});
afterAll(() => site.close());

const untilState = (page, state) => page.waitForFunction((wanted) => states.at(-1) === wanted, state);

/** On plain HTTP, as a LAN guest is. */
async function openLocked(open, options) {
  const page = await open(`${site.url.replace('127.0.0.1', INSECURE_HOST)}#load`, options);
  await untilState(page, 'locked');
  return page;
}

async function openRunning(open) {
  const page = await openLocked(open);
  await page.keyboard.press('Space');
  await untilState(page, 'running');
  return page;
}

test('a fresh profile is locked, drops effects, and starts the remembered music at a touch', async ({
  open,
}) => {
  const page = await openLocked(open, { hasTouch: true });
  const before = await page.evaluate(() => {
    sound.setMusic({ track: 'lantern', isOn: true, plainEffects: false });
    sound.play('count');
    return [isSecureContext, sources.started];
  });
  expect(before).toEqual([false, 0]);
  await page.touchscreen.tap(50, 50);
  await page.waitForFunction(() => sources.started > 10);
  expect(await page.evaluate(() => states)).toEqual(['loading', 'locked', 'running']);
});

test('effects start at once, and a flood of events makes few sounds', async ({ open }) => {
  const page = await openRunning(open);
  await page.waitForFunction(() => {
    sound.play('hardDrop');
    return sources.started > 0;
  });
  const heard = await page.evaluate(() => {
    const { delay } = sources.last;
    const before = sources.started;
    sound.handleEvents([
      ...Array(9).fill({ type: 'move', piece: CLEAR.piece }),
      { ...CLEAR, lines: 0 },
      CLEAR,
    ]);
    for (let seat = 0; seat < 98; seat++) sound.handleEvents([{ ...CLEAR, lines: 4 }], { distant: true });
    sound.play('count', { pan: Number.NaN, gain: Infinity, semitones: Number.NaN });
    return { delay, started: sources.started - before };
  });
  expect(heard.delay).toBeLessThanOrEqual(0);
  expect(heard.started).toBeGreaterThan(2);
  expect(heard.started).toBeLessThan(40);
  await page.waitForFunction(() => sources.sounding === 0);
});

test("another game's effects are prepared in mid-play, and their voices are bounded", async ({ open }) => {
  const page = await openRunning(open);
  await page.evaluate(() => {
    sound.setBusy(true);
    const patch = { root: 60, seconds: 10, layers: [{ wave: 'sine', decay: 5 }] };
    // Four octaves down it lasts longer than the test may wait, so only the limit on voices can end it.
    window.play = sound.register({ drone: { notes: [{ patch, gain: 0.01, semitones: -48 }], gap: 0 } });
  });
  await page.waitForFunction(() => {
    for (let count = 0; count < 100; count++) play('drone');
    return sources.started >= 100;
  });
  await page.waitForFunction((most) => sources.sounding === most, MAX_VOICES);
});

test('a bad file is refused by cause and changes nothing; a good one, silence and null take effect', async ({
  open,
}) => {
  const page = await openLocked(open);
  const codes = await page.evaluate(async () => {
    await sound.replace('put', wav(0.5));
    const huge = new Blob([new Uint8Array(audio.SOUND_FILE_LIMITS.effect.bytes + 1)]);
    const bad = [new Blob([]), new Blob(['not a sound']), wav(1).slice(0, 20), huge, wav(11)];
    return Promise.all(
      bad.map((file) =>
        sound.replace('put', file).catch((error) => error instanceof audio.SoundFileError && error.code),
      ),
    );
  });
  expect(codes).toEqual(['empty', 'undecodable', 'undecodable', 'tooLarge', 'tooLong']);
  await page.keyboard.press('Space');
  await untilState(page, 'running');
  const heard = await page.evaluate(async () => {
    const lengthOf = (name) => {
      sources.last = null;
      sound.play(name);
      return sources.last?.seconds ?? 'silent';
    };
    await Promise.all([sound.replace('count', wav(1)), sound.replace('count', 'silence')]);
    await sound.replace('normal', wav(1));
    await sound.replace('normal', null);
    const lengths = ['put', 'hardDrop', 'count', 'normal'].map(lengthOf);
    await sound.replace('music', wav(11));
    sound.setMusic({ track: 'voltage', isOn: true, plainEffects: false });
    return [...lengths, sources.last.seconds, sources.last.loop];
  });
  expect(heard).toEqual([0.5, 'silent', 'silent', expect.closeTo(0.06), 11, true]);
});

test('without Web Audio it says so, and every call is harmless', async ({ open }) => {
  const page = await open(`${site.url}#load`, { init: 'delete window.AudioContext' });
  await untilState(page, 'failed');
  const beat = await page.evaluate(() => {
    sound.unlock();
    sound.setMusic({ track: 'voltage', isOn: true, plainEffects: false });
    sound.handleEvents([CLEAR]);
    return sound.beat();
  });
  expect(beat).toBeGreaterThan(0);
});

test('only the chosen and the preloaded scores are downloaded, and a failed download leaves the music playing', async ({
  open,
}) => {
  const page = await openRunning(open);
  const downloaded = () =>
    page.evaluate(() => {
      const files = performance.getEntriesByType('resource').map(({ name }) => name);
      return audio.TRACKS.filter((track) => files.some((file) => file.includes(`/${track}-`)));
    });
  expect(await downloaded()).toEqual([]);
  await page.evaluate(() => {
    sound.setMusic({ track: 'voltage', isOn: true, plainEffects: false });
    sound.preloadMusic('corona');
  });
  await page.waitForFunction(() => sources.started > 0);
  await expect.poll(downloaded).toEqual(['voltage', 'corona']);

  await page.route('**/hanami-*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }));
  const warning = page.waitForEvent('console', (message) => message.text().startsWith('Sound failed'));
  await page.evaluate(() => sound.overrideMusic({ track: 'hanami', movement: 'calm' }));
  await warning;
  const started = await page.evaluate(() => sources.started);
  await page.waitForFunction((before) => sources.started > before, started);
});
