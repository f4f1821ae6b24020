import { afterAll, beforeAll, expect } from 'vitest';
import { MAX_VOICES } from '../../src/audio/effects/voices.ts';
import { TRACKS } from '../../src/audio/index.ts';
import { CEILING } from '../../src/audio/mixer.ts';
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
    sound.setMusic({ track: 'lantern', transpose: 0, tempo: 1 });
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

test('the music keeps its beat through hard drops', async ({ open }) => {
  const page = await open(site.url);
  const { beats, bpm } = await page.evaluate(async () => {
    const { record, SCORES } = await studio();
    const beats = [];
    await record(
      2,
      { busy: true, music: { track: 'voltage', transpose: 0, tempo: 1 } },
      (engine, _, tick) => {
        if (tick % 3 === 0) engine.effects.play('hardDrop', {});
        if (tick >= 5) beats.push(engine.beat());
      },
    );
    return { beats, bpm: SCORES.voltage.bpm };
  });
  expect(beats).toEqual(beats.map((_, tick) => expect.closeTo(beats[0] + (tick * bpm) / 600, 1)));
  expect(beats.at(-1)).toBeGreaterThan(2);
});

test("another game's effects are prepared in mid-play, and their voices are bounded", async ({ open }) => {
  const page = await openRunning(open);
  await page.evaluate(() => {
    sound.setBusy(true);
    const patch = { root: 60, seconds: 10, layers: [{ wave: 'sine', decay: 5 }] };
    // Four octaves down it lasts longer than the test may wait, so only stealing can end it.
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
    sound.setMusic({ track: 'voltage', transpose: 0, tempo: 1 });
    return [...lengths, sources.last.seconds, sources.last.loop];
  });
  expect(heard).toEqual([0.5, 'silent', 'silent', expect.closeTo(0.06), 11, true]);
});

test('without Web Audio it says so, and every call is harmless', async ({ open }) => {
  const page = await open(`${site.url}#load`, { init: 'delete window.AudioContext' });
  await untilState(page, 'failed');
  const beat = await page.evaluate(() => {
    sound.unlock();
    sound.setMusic({ track: 'voltage', transpose: 0, tempo: 1 });
    sound.handleEvents([CLEAR]);
    return sound.beat();
  });
  expect(beat).toBeGreaterThan(0);
});

test('every effect is audible, in proportion, and all at once over music stay below full scale', async ({
  open,
}) => {
  const page = await open(site.url);
  const { peaks, together } = await page.evaluate(async () => {
    const { record, levels, EFFECTS } = await studio();
    const names = Object.keys(EFFECTS);
    // Without the hall, whose tail would be measured as the next effect.
    const apart = await record(2 * names.length + 1, { busy: true }, ({ effects }, _, tick) => {
      if (tick % 20 === 10 && names[(tick - 10) / 20]) effects.play(names[(tick - 10) / 20], {});
    });
    const music = { track: 'voltage', transpose: 0, tempo: 1 };
    const heap = await record(2, { music }, ({ effects }) => {
      for (const name of names) effects.play(name, { gain: 2 });
    });
    const peakOf = (name, index) => [name, levels(apart, 2 * index + 1, 2 * index + 2).peak];
    return { peaks: Object.fromEntries(names.map(peakOf)), together: levels(heap).peak };
  });
  expect(Object.entries(peaks).filter(([, peak]) => peak < 0.04)).toEqual([]);
  expect(peaks.normal).toBeLessThan(peaks.hardDrop);
  expect(peaks.hardDrop).toBeLessThan(peaks.special);
  expect(together).toBeGreaterThan(0.7);
  expect(together).toBeLessThanOrEqual(CEILING);
});

test('the pieces are in key and equally loud', async ({ open }) => {
  const page = await open(site.url);
  const pieces = await page.evaluate(async (tracks) => {
    const { record, levels, shareOn, SCORES } = await studio();
    const measured = [];
    for (const track of tracks) {
      const buffer = await record(5, { music: { track, transpose: 1, tempo: 1 } });
      const { tonic, mode } = SCORES[track].key;
      const triad = [0, mode === 'major' ? 4 : 3, 7];
      const shareAt = (shift) =>
        shareOn(
          buffer,
          triad.map((interval) => (tonic + shift + interval) % 12),
        );
      measured.push({ ...levels(buffer), written: shareAt(0), transposed: shareAt(1) });
    }
    return measured;
  }, TRACKS);
  for (const { decibels, written, transposed } of pieces) {
    expect(Math.abs(decibels + 22.5)).toBeLessThan(2.5);
    expect(transposed).toBeGreaterThan(0.4);
    expect(transposed).toBeGreaterThan(2 * written);
  }
});

test("effects follow a change of piece and key, and the music's volume is its own", async ({ open }) => {
  const page = await open(site.url);
  const { pitches, between } = await page.evaluate(async () => {
    const { record, levels, loudestPitch } = await studio();
    const wished = {
      busy: true,
      music: { track: 'afterglow', transpose: 0, tempo: 1 },
      volumes: { master: 1, music: 0, effects: 1 },
    };
    const buffer = await record(4, wished, ({ effects }, wishes, tick) => {
      if (tick === 10) wishes.music = { track: 'lantern', transpose: 3, tempo: 1 };
      if (tick === 5 || tick === 20) effects.play('count', {});
      if (tick === 30) effects.play('count', { steps: 2 });
    });
    return {
      pitches: [0.5, 2, 3].map((at) => loudestPitch(buffer, at, at + 0.2)),
      between: levels(buffer, 1.4, 1.9).peak,
    };
  });
  // A in A minor, then B flat and its major third.
  expect(pitches).toEqual([69, 70, 74]);
  expect(between).toBe(0);
});
